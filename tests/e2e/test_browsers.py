"""Other browsers and their settings, modelled in Chromium. tests/other_browsers runs real ones."""

from threading import Event

import pytest
from playwright.sync_api import expect

from game import Move, deal
from game.text.words import words_for
from tests.e2e.visits import IPHONE, PHONE, assert_shows
from tests.games import WINS

NUMBER, LINE = WINS["yukon"]
TOO_OLD = {
    "Chromium 107": "CSS.supports = (...query) => !String(query).includes('dvh')",
    "Firefox 113": "window.Worker = class {}",
    "Safari 16.3": """window.RegExp = new Proxy(RegExp, {
      construct: (real, [pattern, flags]) => new real(String(pattern).replace("(?<=", "(?"), flags),
    })""",
}
WITHOUT_LATER_SCRIPT = """for (const [owner, names] of [
  [globalThis, "Iterator scheduler navigation CloseWatcher requestIdleCallback Float16Array SuppressedError"],
  [Promise, "withResolvers try"], [Object, "groupBy"], [Map, "groupBy"], [Array, "fromAsync"],
  [Set.prototype, "union intersection difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom"],
  [Object.getPrototypeOf(Object.getPrototypeOf([].keys())), "map filter find some every toArray forEach"],
  [ArrayBuffer.prototype, "transfer resize"], [Uint8Array, "fromBase64 fromHex"], [RegExp, "escape"],
  [Response.prototype, "bytes"], [Blob.prototype, "bytes"], [URL, "canParse parse"], [AbortSignal, "any"],
  [WebAssembly, "Suspending promising JSTag"], [String.prototype, "isWellFormed toWellFormed"],
  [globalThis.Element?.prototype, "checkVisibility moveBefore"],
  [globalThis.StorageManager?.prototype, "estimate"],
  [globalThis.Document?.prototype, "startViewTransition"], [globalThis.HTMLElement?.prototype, "showPopover"],
]) for (const name of names.split(" ")) delete owner?.[name];
"""
"""What one of Chromium 108, Firefox 115 and Safari 16.4 lacks."""
AS_AN_IPAD = """Object.defineProperty(navigator, "platform", { value: "MacIntel" });
if (globalThis.document) Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
WebAssembly.compile = () => Promise.reject(new Error("iOS 18 crashes on Pyodide's module of wasm-GC"));
"""


def with_prelude(site, script):
    """``script`` then runs first in the page, and first in the worker."""
    firsts = ("/floor.js", "/pyodide.asm.js")
    prelude = f"if (!globalThis.isModel) {{ globalThis.isModel = true; {script} }}\n".encode()
    return site | {path: prelude + site[path] for path in site if path.endswith(firsts)}


@pytest.mark.parametrize(
    ("browser_name", "locale", "address", "language"),
    [
        ("Chromium 107", "ru-RU", "", "ru"),
        ("Firefox 113", "en-US", "ru.html", "ru"),
        ("Safari 16.3", "ru-RU", "ru.html#deal=5&lang=en", "en"),
        ("Chromium 107", "de-DE", "", "en"),
    ],
)
def test_a_browser_that_is_too_old_is_told_so_before_the_download(
    visit, host, browser_name, locale, address, language
):
    player = visit.prepare(size=PHONE, locale=locale)
    player.page.add_init_script(TOO_OLD[browser_name])
    player.page.goto(host.url + address)
    assert (player.body("state"), player.status) == ("error", words_for(language).too_old)
    expect(player.page.get_by_role("status")).to_be_in_viewport(ratio=1)
    player.page.locator("#about a").first.click()
    expect(player.page.locator("h1")).to_be_visible()
    assert [path for path in host.sent if path.endswith((".wasm", ".zip", ".mjs"))] == []


def test_it_is_told_so_even_if_it_cannot_parse_the_other_scripts(visit, host, site):
    host.publish(site | {path: b"?" for path in site if path.endswith("/all.js")})
    player = visit.prepare()
    player.expect_errors("Unexpected token")
    player.page.add_init_script("delete window.CSS")
    player.page.goto(host.url)
    assert (player.body("state"), player.status) == ("error", words_for("en").too_old)


def test_an_ipad_at_the_floor_plays_and_hints_with_no_wasm_gc(visit, host, site):
    host.publish(with_prelude(site, WITHOUT_LATER_SCRIPT + AS_AN_IPAD))
    player = visit(f"#deal={NUMBER}", size=(820, 1180), has_touch=True)
    player.tap(deal(NUMBER), LINE[0], by_finger=True)
    position = deal(NUMBER).play(LINE[0])
    assert_shows(player, position)
    player.wait_for("() => !['loading', undefined].includes(document.body.dataset.solver)")
    assert player.body("solver") == "ready"
    player.press("hint")
    assert Move.parse(player.wait_for_body("hint")) in position.moves()


def test_a_browser_that_darkens_pages_leaves_the_themes_alone(visit, host):
    host.held[".wasm"] = Event()  # The first paint is enough.
    player = visit.prepare(size=PHONE, color_scheme="dark")
    player.page.goto(host.url)
    for theme in ("light", "classic"):
        player.page.evaluate("(theme) => (document.documentElement.dataset.theme = theme)", theme)
        pictures = []
        for is_forced in (True, False):
            player.devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": is_forced})
            pictures.append(player.page.locator('[data-pile="1"]').screenshot())
        assert pictures[0] == pictures[1], theme


def test_the_night_that_a_laptop_sleeps_is_not_on_the_clock(visit):
    player = visit(f"#deal={NUMBER}")
    player.type(deal(NUMBER), LINE[0])
    player.page.evaluate(
        """() => {
          const [steady, wall, night] = [performance.now.bind(performance), Date.now, 8 * 3600e3];
          [performance.now, Date.now] = [() => steady() + night, () => wall() + night];
        }"""
    )
    clock = player.page.locator("#clock")
    expect(clock).not_to_have_text(clock.text_content())
    assert clock.text_content().startswith("0:")


def test_safari_in_another_sites_frame_says_that_games_may_not_be_kept(visit, host, tmp_path):
    (other_site := tmp_path / "other.html").write_text(f'<iframe src="{host.url}" width=900 height=700>')
    player = visit.prepare(user_agent=IPHONE)
    player.expect_errors("Blocked autofocusing")
    player.page.goto(other_site.as_uri())
    game, words = player.page.frame_locator("iframe"), words_for("en")
    expect(game.locator("body")).to_have_attribute("data-offline", "unsupported")
    expect(game.get_by_role("status")).to_contain_text(words.framed)
    game.get_by_role("button", name=words.erasing_offer).click()
    expect(game.locator("#dialog")).to_contain_text(words.framed_note)
