"""Pictures of every scene, for a person to look over: ``python -m tests.e2e.contact_sheet DIR``."""

import argparse
from base64 import b64encode
from pathlib import Path

from playwright.sync_api import sync_playwright

from game.cli.site.build import site_files
from harness.chromium import launch
from harness.host import Host
from tests.e2e.scenes import SCENES, show
from tests.e2e.visits import Visits

LOOKS = [
    "360x640-ru-classic",
    "390x844-en-light",
    "844x390-ru-dark",
    "820x1180-en-dark",
    "1366x768-en-classic",
    "1920x1080-ru-light",
]
_SHEET_WIDTH, _SHEET_HEIGHT = 2000, 1500
_CELL = '<div>{}<br><img width={} src="data:image/png;base64,{}"></div>'
_STYLE = (
    "body { margin: 0; display: flex; flex-wrap: wrap; gap: 8px; background: #777; font: 14px sans-serif }"
)


def pictures(visits, look, names):
    size, language, theme = look.split("-")
    size = tuple(map(int, size.split("x")))
    player = visits(size=size, locale=language, settings={"theme": theme}, reduced_motion="reduce")
    for name in names:
        show(player, name)
        yield name, player.page.screenshot()
    player.page.close()


def write_sheets(browser, look, taken, folder):
    width, height = map(int, look.split("-")[0].split("x"))
    scale = min(1, (_SHEET_WIDTH / 2 - 8) / width)
    count = _SHEET_WIDTH // int(width * scale + 8) * max(1, _SHEET_HEIGHT // int(height * scale))
    page = browser.new_page(viewport={"width": _SHEET_WIDTH, "height": 100})
    for number, first in enumerate(range(0, len(taken), count), 1):
        cells = (
            _CELL.format(name, width * scale, b64encode(png).decode())
            for name, png in taken[first : first + count]
        )
        page.set_content(f"<!doctype html><style>{_STYLE}</style>{''.join(cells)}")
        page.screenshot(path=(path := folder / f"{look}-{number}.png"), full_page=True)
        print(path)
    page.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--looks", nargs="+", default=LOOKS, metavar="WIDTHxHEIGHT-LANGUAGE-THEME")
    parser.add_argument("--scenes", nargs="+", default=list(SCENES), choices=SCENES)
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    with sync_playwright() as playwright, launch(playwright) as browser, Host(site_files()) as host:
        visits = Visits(browser, host)
        for look in arguments.looks:
            write_sheets(browser, look, list(pictures(visits, look, arguments.scenes)), arguments.folder)
        visits.end()


if __name__ == "__main__":
    main()
