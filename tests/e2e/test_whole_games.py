"""Whole games, by every kind of input in turn."""

from itertools import cycle

import pytest

from game import deal
from game.play.links import Opening
from game.rules.finish import finishing_line
from game.rules.position import replay
from harness.player import Player, pile_taking, piles_of
from tests.e2e.visits import DESKTOP, PHONE, assert_shows, expect_status
from tests.games import WINS


def by_mouse(player, position, move):
    """Clicks for single cards, and drags for groups."""
    (player.tap if move.size == 1 else player.drag)(position, move)


def by_finger(player, position, move):
    if move.size == 1:
        player.tap(position, move, by_finger=True)
    else:
        player.swipe(player.grip(player.base(position, move)), player.top_of(pile_taking(position, move)))


def by_list(player, position, move):
    player.page.keyboard.press("l")
    player.page.locator(f'[data-move="{move}"]').press("Enter")


@pytest.mark.parametrize(
    ("variant", "size", "speed", "ways"),
    [
        ("yukon", DESKTOP, "fast", [by_mouse, by_mouse, Player.type, by_list]),
        ("double", PHONE, "none", [by_finger, Player.type]),
    ],
    ids=["mouse and keys", "finger and keys"],
)
def test_a_game_is_won(sit, variant, size, speed, ways):
    number, line = WINS[variant]
    player = sit(Opening.of_deal(variant, number), size=size, speed=speed)
    assert (player.body("variant"), player.body("deal")) == (variant, str(number))
    position = deal(number, variant)
    for move, way in zip(line, cycle(ways)):
        if finishing_line(position):
            break
        way(player, position, move)
        position = position.play(move)
        assert player.piles() == piles_of(position), move
    player.press("finish")
    assert player.body("state") == "won"
    expect_status(player, f"{len(line)} moves")
    if speed != "none":
        player.page.wait_for_selector("#table[data-cheering]")
        player.page.wait_for_selector("#table:not([data-cheering])")
    assert_shows(player, replay(deal(number, variant), line)[-1])
