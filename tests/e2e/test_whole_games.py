"""A whole game by each kind of input."""

from functools import partial

import pytest
from playwright.sync_api import expect

from game import deal
from game.play.links import Opening
from game.rules.finish import finishing_line
from game.rules.position import replay
from harness.player import Player, pile_taking, piles_of
from tests.e2e.visits import DESKTOP, PHONE, assert_shows, expect_status
from tests.games import WINS


def by_finger(player, position, move):
    """Taps for single cards, and drags for groups."""
    if move.size == 1:
        player.tap(position, move, by_finger=True)
    else:
        player.swipe(player.grip(player.base(position, move)), player.top_of(pile_taking(position, move)))


def play_until_auto_finish(player, variant, make_move):
    number, line = WINS[variant]
    position = deal(number, variant)
    for move in line:
        is_ready = finishing_line(position) is not None
        expect(player.page.locator("#finish")).to_have_attribute("aria-disabled", str(not is_ready).lower())
        if is_ready:
            return
        make_move(position, move)
        position = position.play(move)
        assert player.piles() == piles_of(position), move


@pytest.mark.parametrize(
    ("variant", "size", "way"),
    [("yukon", DESKTOP, Player.drag), ("russian", DESKTOP, Player.tap), ("double", PHONE, by_finger)],
    ids=["drags", "clicks", "touch"],
)
def test_a_game_is_won_by_pointer(visit, variant, size, way):
    number, line = WINS[variant]
    player = visit(Opening.of_deal(variant, number), size=size, settings={"speed": "fast"})
    assert (player.body("variant"), player.body("deal")) == (variant, str(number))
    play_until_auto_finish(player, variant, partial(way, player))
    player.press("finish")
    assert player.body("state") == "won"
    expect_status(player, f"{len(line)} moves in")
    player.page.wait_for_selector("#table[data-cheering]")
    player.page.wait_for_selector("#table:not([data-cheering])")
    assert_shows(player, replay(deal(number, variant), line)[-1])


@pytest.mark.parametrize("variant", ["yukon", "double"])
def test_a_game_is_won_by_keys(visit, variant):
    player = visit(Opening.of_deal(variant, WINS[variant][0]), reduced_motion="reduce")
    play_until_auto_finish(player, variant, player.type)
    player.page.keyboard.press("a")
    assert player.body("state") == "won"


def test_a_game_is_won_by_names_and_announcements_alone(visit):
    player = visit(Opening.of_deal("yukon", WINS["yukon"][0]), reduced_motion="reduce")
    player.wait_for_body("offline")  # Which is announced too.
    page, said = player.page, []

    def from_the_list(position, move):
        page.keyboard.press("l")
        name = page.locator(f'[data-move="{move}"]').text_content()
        page.get_by_role("dialog", name="Legal moves").locator("button", has_text=name).press("Enter")
        said.append(player.status)

    play_until_auto_finish(player, "yukon", from_the_list)
    assert said[0] == "The ace of diamonds to its foundation."
    assert sum("Turned over the" in text for text in said) == 21
    assert said[-1].endswith("Auto-finish is available.")
    page.get_by_role("button", name="Auto-finish").press("Enter")
    expect_status(player, "You won!")
