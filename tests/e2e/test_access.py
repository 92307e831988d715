"""Keys, screen readers and forced colours at the table. test_scenes.py checks every screen."""

from playwright.sync_api import expect

from game import Move
from tests.e2e.visits import assert_shows, expect_status
from tests.games import TRAP, table

CHOICE = table("<7S> 8S KD 2C", "9H", "9D", "KS")


def test_a_screen_reader_finds_each_card_in_its_pile(sit):
    player = sit(CHOICE)
    nodes = {node["nodeId"]: node for node in player.devtools.send("Accessibility.getFullAXTree")["nodes"]}
    named = {node.get("name", {}).get("value"): node for node in nodes.values()}
    pile = nodes[named["8 of spades, column 1, 2 passengers"]["parentId"]]
    assert pile["name"]["value"] == "Column 1: 1 face down, 3 face up"


def test_a_screen_readers_click_moves_a_card(sit):
    player = sit(TRAP)
    player.wait_for_body("offline")  # Which is announced too.
    player.page.get_by_role("button", name="8 of spades").evaluate("(card) => card.click()")
    expect_status(player, "The 8 of spades onto the 9 of hearts in column 1. Turned over the 7 of spades.")


def test_arrows_and_enter_move_with_a_focus_unlike_any_mark(visit):
    """On a page of its own, as a game that another test has played keeps its focus where it was."""
    player = visit(CHOICE)
    keys, focused = player.page.keyboard, player.page.locator(":focus-visible")
    player.card("2C").focus()
    for key in ("ArrowUp", "ArrowUp"):
        keys.press(key)
    expect(focused).to_have_attribute("data-card", "8S")
    ring = "(card, name) => getComputedStyle(card, '::after')[name]"
    assert focused.evaluate(ring, "borderTop").endswith("solid rgb(0, 0, 0)")
    assert focused.evaluate(ring, "visibility") == "visible"
    for key in ("Enter", "ArrowRight", "Enter"):
        keys.press(key)
    assert_shows(player, CHOICE.play(Move.parse("1.3-3")))
    expect(focused).to_have_attribute("data-card", "9D")


def test_shortcuts_work_on_a_russian_layout(sit):
    player = sit(TRAP)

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


def test_a_dialog_gives_the_focus_back(sit):
    player = sit(TRAP)
    player.page.locator("#menu").press("Enter")
    player.page.locator("#open-settings").press("Enter")
    player.page.keyboard.press("Escape")
    expect(player.page.locator("#menu")).to_be_focused()


def test_a_calendar_arrow_keeps_the_focus_when_it_turns_itself_off(sit):
    player = sit(TRAP)
    player.open_screen("daily")
    player.page.get_by_role("button", name="Previous month").press("Enter")
    later = player.page.get_by_role("button", name="Next month")
    later.press("Enter")
    expect(later).to_be_disabled()
    expect(later).to_be_focused()


def test_with_forced_colours_the_suits_keep_theirs(sit):
    player = sit(TRAP)
    player.page.emulate_media(forced_colors="active")
    inks = [
        player.card(card).locator("b").evaluate("(b) => getComputedStyle(b).color") for card in ("9H", "8S")
    ]
    player.page.emulate_media(forced_colors="none")
    assert inks == ["rgb(192, 24, 47)", "rgb(27, 28, 34)"]
