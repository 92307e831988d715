"""The companion with a real finger, real keys and the real coach in the worker."""

from game import advise
from game.coach.sight import Sight
from game.rules.cards import card_text
from game.rules.deals import deal
from tests.e2e.visits import assert_shows, expect_status, stored


def test_cards_are_tapped_and_typed_in_and_a_turned_one_is_named_across_a_reload(visit):
    position = deal(4)
    names = [card_text(card) for column in Sight.of(position).columns for card in column]
    player = visit("#companion=1", size=(360, 640), settings={"speed": "none"})
    player.page.tap("#companion-deal")
    for rank, suit in names[:3]:
        player.page.tap(f"#rank-{rank}")
        player.page.tap(f"#suit-{suit}")
    player.page.keyboard.type("".join(names[3:]))
    assert_shows(player, position)
    player.page.keyboard.press("Enter")  # The focus has gone from the last key to the button that starts.

    for move in advise(position).plan:
        player.wait_for_body("hint", str(move))
        box = player.page.locator("#companion-move").bounding_box()
        player.tap_at((box["x"] + 30, box["y"] + 20), by_finger=True)
        position = position.play(move)
    stored(player)
    player.reload()
    expect_status(player, f"Which card turned over in column {move.source + 1}?")
    player.page.tap(f"#name-{card_text(position.columns[move.source][-1])}")
    assert_shows(player, position)
    assert player.body("mode") == "companion"
