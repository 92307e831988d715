"""Keys, screen readers and WCAG."""

import pytest
from playwright.sync_api import expect

from game import Move
from game.cli.site.npm import Package, files_of
from tests.e2e.visits import DESKTOP, SMALL_PHONE, assert_shows, expect_status, follow_link, win_nearly_won
from tests.games import NEARLY_WON, SHUTTLE, TRAP, table

AXE = Package(
    "axe-core",
    "4.14.1",
    "sha512-FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ==",
)
SCREENS = ("games", "daily", "statistics", "share", "settings", "backup", "moves", "keys")
CHOICE = table("<7S> 8S KD 2C", "9H", "9D", "KS")


@pytest.fixture(scope="module")
def axe():
    source = files_of(AXE)["axe.min.js"].decode()

    def findings(page):
        if not page.evaluate("() => 'axe' in window"):
            page.context.new_cdp_session(page).send("Runtime.evaluate", {"expression": source})
        found = page.evaluate("() => axe.run({ rules: { 'target-size': { enabled: true } } })")["violations"]
        return [(rule["id"], [node["html"][:120] for node in rule["nodes"][:3]]) for rule in found]

    return findings


@pytest.mark.parametrize(
    ("theme", "size", "locale"),
    [
        ("classic", DESKTOP, "en-US"),
        ("light", SMALL_PHONE, "ru-RU"),
        ("dark", (683, 384), "en-US"),  # A laptop at 200% zoom.
        ("contrast", DESKTOP, "ru-RU"),
    ],
)
def test_axe_finds_nothing_on_any_screen(visit, axe, theme, size, locale):
    player = visit(settings={"theme": theme}, size=size, locale=locale, reduced_motion="reduce")
    page, found = player.page, {}
    found["first visit"] = axe(page)
    page.locator("#notice button").first.click()
    found["tutorial"] = axe(page)
    follow_link(player, "#variant=double&deal=1")
    player.press("hint")
    player.wait_for_body("hint")
    found["hint"] = axe(page)
    follow_link(player, SHUTTLE)
    player.wait_for_body("state", "stuck")
    found["stuck"] = axe(page)
    follow_link(player, NEARLY_WON)
    win_nearly_won(player)
    found["won"] = axe(page)
    player.press("new")
    page.click("#menu")
    found["menu"] = axe(page)
    for screen in SCREENS:
        page.keyboard.press("Escape")
        player.open_screen(screen)
        found[screen] = axe(page)
    assert not any(found.values()), str(found)


@pytest.mark.parametrize(("language", "scheme"), [("en", "light"), ("ru", "dark")])
def test_axe_finds_nothing_in_the_rules_or_a_failed_start(visit, host, axe, language, scheme):
    player = visit.prepare(size=SMALL_PHONE, color_scheme=scheme, locale=language)
    player.page.goto(f"{host.url}rules-{language}.html")
    assert axe(player.page) == []
    assert player.page.evaluate("() => document.documentElement.scrollWidth") == SMALL_PHONE[0]
    player.page.add_init_script("delete window.WebAssembly")
    player.page.goto(host.url)
    assert axe(player.page) == []


@pytest.mark.parametrize(
    ("locale", "names"),
    [
        ("en-US", ["Column 1: 1 face down, 3 face up", "8 of spades, column 1, 2 passengers"]),
        ("ru-RU", ["Столбец 1: закрытых карт 1, открытых 3", "8 пик, столбец 1, 2 пассажира"]),
    ],
)
def test_a_screen_reader_finds_each_card_in_its_pile(visit, locale, names):
    player = visit(CHOICE, locale=locale)
    nodes = {node["nodeId"]: node for node in player.devtools.send("Accessibility.getFullAXTree")["nodes"]}
    named = {node.get("name", {}).get("value"): node for node in nodes.values()}
    pile, card = names
    assert nodes[named[card]["parentId"]]["name"]["value"] == pile


def test_a_screen_readers_click_moves_a_card(visit):
    player = visit(TRAP)
    player.wait_for_body("offline")  # Which is announced too.
    player.page.get_by_role("button", name="8 of spades").evaluate("(card) => card.click()")
    expect_status(player, "The 8 of spades onto the 9 of hearts in column 1. Turned over the 7 of spades.")


def test_arrows_and_enter_move_with_a_visible_focus(visit):
    player = visit(CHOICE)
    keys, focused = player.page.keyboard, player.page.locator(":focus-visible")
    for key in ("Tab", "ArrowUp", "ArrowUp"):
        keys.press(key)
    expect(focused).to_have_attribute("data-card", "8S")
    expect(focused).to_have_css("outline-style", "solid")
    for key in ("Enter", "ArrowRight", "Enter"):
        keys.press(key)
    assert_shows(player, CHOICE.play(Move.parse("1.3-3")))
    expect(focused).to_have_attribute("data-card", "9D")


def test_shortcuts_work_on_a_russian_layout(visit):
    player = visit(TRAP)

    def press(key, code, modifiers=0):
        event = {"type": "keyDown", "key": key, "code": code, "modifiers": modifiers}
        player.devtools.send("Input.dispatchKeyEvent", event)

    control, shift = 2, 8
    player.type(TRAP, Move.parse("2.1-1"))
    press("я", "KeyZ", control)
    assert_shows(player, TRAP)
    press("Я", "KeyZ", control + shift)
    assert_shows(player, TRAP.play(Move.parse("2.1-1")))
    press("р", "KeyH")
    player.wait_for_body("hint")
    press(",", "Slash", shift)
    expect(player.page.get_by_role("dialog", name="Keyboard")).to_contain_text("Where did I lose it?")


def test_a_dialog_gives_the_focus_back(visit):
    player = visit(TRAP)
    player.page.locator("#menu").press("Enter")
    player.page.locator("#open-settings").press("Enter")
    player.page.keyboard.press("Escape")
    expect(player.page.locator("#menu")).to_be_focused()


def test_with_reduced_motion_nothing_moves(visit):
    player = visit(NEARLY_WON, reduced_motion="reduce")
    player.page.evaluate(
        """() => {
          window.longest = 0;
          (function watch() {
            const durations = document.getAnimations().map(({ effect }) => effect.getTiming().duration);
            longest = Math.max(longest, ...durations);
            requestAnimationFrame(watch);
          })();
        }"""
    )
    win_nearly_won(player)
    player.press("new")
    player.wait_for_body("verdict")
    assert player.page.evaluate("() => longest") == 0


def test_with_forced_colours_the_suits_keep_theirs(visit):
    player = visit(TRAP, forced_colors="active")
    expect(player.card("9H").locator("b").first).to_have_css("color", "rgb(192, 24, 47)")
    expect(player.card("8S").locator("b").first).to_have_css("color", "rgb(27, 28, 34)")
