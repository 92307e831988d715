"""Draws the PNG icons from static/icons/icon.svg: python -m harness.app_icons"""

from playwright.sync_api import sync_playwright

from game.cli.site.sources import STATIC
from harness.chromium import launch

SIDES = (192, 512)


def main() -> None:
    folder = STATIC / "icons"
    with sync_playwright() as playwright, launch(playwright) as browser:
        for side in SIDES:
            page = browser.new_page(viewport={"width": side, "height": side})
            page.goto((folder / "icon.svg").as_uri())
            page.screenshot(path=folder / f"icon-{side}.png")


if __name__ == "__main__":
    main()
