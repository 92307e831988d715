"""Draws the icons, the previews and the README's picture: python -m harness.pictures"""

from base64 import b64decode, b64encode

from playwright.sync_api import Browser, ViewportSize, sync_playwright

from game import deal
from game.cli.site.build import PREVIEWS, site_files
from game.cli.site.sources import STATIC
from game.play.links import Opening
from game.solver.blind import best_visible_move
from harness.chromium import launch
from harness.host import Host
from harness.player import Player

_REVIEWED_DEAL = 4
_README_STYLE = """
  body { display: flex; justify-content: space-between; margin: 18px; background: #0a1715 }
  img { height: 688px; border-radius: 18px }
"""
_ICON_SIDES = (192, 512)
_FAN = {"TC": "10", "JD": "J", "QS": "Q", "KH": "K", "AS": "A"}
_LINK_STYLE = """
  body { height: 100vh; overflow: hidden; font: 700 40px/1.2 var(--display);
    background: url("ridge.svg") bottom / 100% auto no-repeat, var(--aurora), var(--felt-edge) }
  h1 { position: absolute; left: 64px; top: 150px; font-size: 132px; line-height: 1; color: var(--ink) }
  h1 small { display: block; margin-top: 20px; font-size: 50px; line-height: 1.3; color: var(--gold) }
  .card { --w: 220px; position: absolute; left: 760px; top: 150px; transform-origin: 50% 150%;
    rotate: calc(var(--turn) * 11deg); filter: drop-shadow(0 6px 12px #0007) }
"""


def draw_icons(browser: Browser) -> None:
    folder = STATIC / "icons"
    for side in _ICON_SIDES:
        page = browser.new_page(viewport={"width": side, "height": side})
        page.goto((folder / "icon.svg").as_uri())
        page.screenshot(path=folder / f"icon-{side}.png")


def draw_screenshots(browser: Browser, url: str) -> None:
    """Their sizes are in the manifest too."""
    player = Player(browser.new_page(locale="en-US", reduced_motion="reduce"), url).open()

    def take(name: str, width: int, height: int, scale: float) -> None:
        player.page.set_viewport_size({"width": width, "height": height})
        player.page.mouse.move(0, 0)
        player.page.wait_for_timeout(1000)  # The arrows and the court pictures follow the size.
        clip = {"x": 0, "y": 0, "width": width, "height": height, "scale": scale}
        # Playwright itself writes no WebP, which is half the size.
        shot = player.devtools.send("Page.captureScreenshot", {"format": "webp", "quality": 70, "clip": clip})
        (STATIC / PREVIEWS / f"{name}.webp").write_bytes(b64decode(shot["data"]))

    player.page.get_by_role("button", name="Not now").click()
    player.wait_for_body("offline")
    player.press("hint")
    player.wait_for_body("hint")
    take("wide", 1280, 720, 1)
    take("table", 390, 844, 1.5)
    player.page.click("#menu")
    take("home", 390, 844, 1.5)


def draw_link_preview(browser: Browser, url: str) -> None:
    """On the rules page, for its styles and its deck."""
    page = browser.new_page(viewport={"width": 1200, "height": 630}, bypass_csp=True)
    page.route("**/ridge.svg", lambda route: route.fulfill(path=STATIC / "art" / "ridge.svg"))
    page.goto(url + "rules-en.html")
    cards = "".join(
        f'<div class="card" data-face="{card}" style="--turn: {turn}">'
        f'<div class="face"><b>{index}</b><i></i></div></div>'
        for turn, (card, index) in enumerate(_FAN.items(), -2)
    )
    title = "<h1>Yukon<small>Solitaire<br>Пасьянс «Юкон»</small></h1>"
    page.evaluate("(markup) => (document.body.innerHTML = markup)", title + cards)
    page.add_style_tag(content=_LINK_STYLE)
    page.wait_for_timeout(1000)
    page.screenshot(path=STATIC / PREVIEWS / "link.jpg", quality=78)


def draw_readme(browser: Browser, url: str) -> None:
    def sit(width: int, height: int, locale: str, fragment: str) -> Player:
        size: ViewportSize = {"width": width, "height": height}
        page = browser.new_page(
            viewport=size, locale=locale, reduced_motion="reduce", device_scale_factor=1.5
        )
        player = Player(page, url).open(fragment)
        player.wait_for_body("offline")
        return player

    desktop = sit(1280, 780, "en-US", _game_of_the_simple_player(_REVIEWED_DEAL).fragment())
    desktop.press("review")
    desktop.page.wait_for_selector("#review-head:not(:has(progress))", timeout=0)
    desktop.page.click("[data-does=first]")
    desktop.page.keyboard.press("k")  # From the unlucky move to the mistake before it.
    desktop.page.wait_for_selector("[data-plan]")
    hint, home = (sit(390, 780, locale, "#deal=31") for locale in ("en-US", "ru-RU"))
    hint.press("hint")
    hint.wait_for_body("hint")
    home.page.click("#menu")
    pictures = ""
    for player in (desktop, hint, home):
        player.page.mouse.move(0, 0)
        pictures += f'<img src="data:image/png;base64,{b64encode(player.page.screenshot()).decode()}">'
    page = browser.new_page(viewport={"width": 1900, "height": 724})
    page.set_content(f"<style>{_README_STYLE}</style>{pictures}")
    page.screenshot(path=STATIC.parent / "docs" / "screenshot.jpg", quality=82)


def _game_of_the_simple_player(number: int) -> Opening:
    position = start = deal(number)
    seen, moves = {start}, []
    while move := best_visible_move(position, seen):
        moves.append(move)
        seen.add(position := position.play(move))
    return Opening(start, number, tuple(moves))


def main() -> None:
    with sync_playwright() as playwright, launch(playwright) as browser, Host(site_files()) as host:
        draw_icons(browser)
        draw_link_preview(browser, host.url)
        draw_screenshots(browser, host.url)
        draw_readme(browser, host.url)


if __name__ == "__main__":
    main()
