"""Drags and taps, with the faults that other solitaires have shipped."""

from contextlib import contextmanager
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from game import Move, deal
from game.play.links import Opening
from game.rules.position import replay
from harness.player import piles_of
from tests.e2e.visits import (
    PHONE,
    assert_shows,
    expect_status,
    follow_link,
    resize,
    set_hidden,
)
from tests.games import NEARLY_WON, TRAP, WINS, table, with_long_column
from tests.ui.games import CHOICE, ONTO_NINE, PLAIN


def targets(player):
    return [slot.get_attribute("data-slot") for slot in player.page.locator("[data-target]").all()]


def shifted(point, across, down=0):
    return point[0] + across, point[1] + down


def test_a_held_card_carries_its_passengers_and_lights_its_targets(sit):
    player = sit(CHOICE)
    before = player.card("2C").bounding_box()
    start = player.grip(player.card("8S"))
    player.hold(start, shifted(start, 60, 200))
    assert targets(player) == ["2", "3"]
    player.page.evaluate("() => new Promise(requestAnimationFrame)")
    after = player.card("2C").bounding_box()
    assert (after["x"] - before["x"], after["y"] - before["y"]) == pytest.approx((60, 200), abs=1)


def test_a_drop_needs_no_exact_aim(sit):
    player = sit(PLAIN)
    width = player.card("8S").bounding_box()["width"]
    for across, down in [(width * 2 / 3, 0), (-width * 2 / 3, 0), (0, 400)]:
        player.hold(player.grip(player.card("8S")), shifted(player.top_of("2"), across, down))
        player.page.mouse.up()
        assert_shows(player, PLAIN.play(ONTO_NINE))
        player.press("undo")


def test_a_drop_between_two_targets_takes_the_one_more_overlapped(sit):
    player = sit(CHOICE)
    (left, y), (right, _) = player.top_of("2"), player.top_of("3")
    for share, move in [(0.45, "1.3-2"), (0.55, "1.3-3")]:
        player.hold(player.grip(player.card("8S")), (left + (right - left) * share, y))
        player.page.mouse.up()
        assert_shows(player, CHOICE.play(Move.parse(move)))
        player.press("undo")


def test_a_dropped_card_settles_from_where_it_was_released(sit):
    player = sit(PLAIN, speed="slow")
    player.hold(player.grip(player.card("8S")), shifted(player.top_of("2"), 20, 250))
    player.page.evaluate("() => new Promise(requestAnimationFrame)")
    held = player.card("8S").bounding_box()
    player.page.evaluate(
        """() => addEventListener("pointerup", () => {
          for (const glide of document.getAnimations()) glide.pause(), (glide.currentTime = 0);
        }, { once: true })"""
    )
    player.page.mouse.up()
    assert player.card("8S").get_attribute("data-pile") == "2"
    assert player.card("8S").bounding_box() == pytest.approx(held, abs=1)
    player.page.evaluate("() => document.getAnimations().forEach((glide) => glide.finish())")


def test_a_refused_drop_glides_back_and_says_why(sit):
    player = sit(PLAIN)
    for pile, reason in [
        ("3", "The black 8 needs a red 9, not a black 9. Passengers don’t matter."),
        ("4", "The black 8 needs a red 9, not a red 5."),
        ("6", "An empty column takes only a king, not the 8 of spades."),
    ]:
        player.hold(player.grip(player.card("8S")), player.top_of(pile))
        player.page.mouse.up()
        expect_status(player, reason)
        assert_shows(player, PLAIN)


def test_a_drop_on_any_foundation_finds_the_right_one(sit):
    player = sit(TRAP)
    player.hold(player.grip(player.card("9H")), player.top_of("F1"))
    player.page.mouse.up()
    assert_shows(player, TRAP.play(Move.parse("1-F")))


def test_no_interruption_strands_a_card_held_by_the_mouse(sit):
    player = sit(PLAIN)
    page = player.page
    for interrupt in [
        lambda: page.keyboard.press("Escape"),
        lambda: page.mouse.move(-40, 300),
        lambda: (page.mouse.down(button="right"), page.mouse.up(button="right")),
        lambda: page.evaluate("() => dispatchEvent(new Event('blur'))"),
        lambda: (set_hidden(player, True), set_hidden(player, False)),
        lambda: page.keyboard.press("m"),
        lambda: (resize(player, (1200, 700)), page.mouse.move(*player.top_of("2"))),
    ]:
        player.hold(player.grip(player.card("8S")), player.top_of("2"))
        expect(page.locator("[data-held]")).to_have_count(3)
        interrupt()
        page.mouse.up()
        assert_shows(player, PLAIN)
        assert targets(player) == []
        page.keyboard.press("Escape")


def test_no_interruption_strands_a_card_held_by_a_finger(sit):
    player = sit(PLAIN, size=PHONE)
    for has_second_finger in (False, True):
        end = player.top_of("2")
        player.touch("Start", player.grip(player.card("8S")))
        player.touch("Move", end)
        expect(player.page.locator("[data-held]")).to_have_count(3)
        if has_second_finger:
            player.touch("Start", end, (200, 500))
        player.touch("End" if has_second_finger else "Cancel")
        assert_shows(player, PLAIN)


def test_a_pen_drags(sit):
    player = sit(PLAIN)
    start, end = player.grip(player.card("8S")), player.top_of("2")
    for kind, (x, y), buttons in [("Pressed", start, 1), ("Moved", end, 1), ("Released", end, 0)]:
        pen = {"pointerType": "pen", "button": "left", "buttons": buttons, "clickCount": 1}
        player.devtools.send("Input.dispatchMouseEvent", {"type": f"mouse{kind}", "x": x, "y": y, **pen})
    assert_shows(player, PLAIN.play(ONTO_NINE))


def test_a_finger_never_scrolls_or_zooms_the_page(sit):
    player = sit(PLAIN, size=PHONE)
    player.swipe((200, 300), (200, 700))
    player.swipe((200, 700), (200, 200))
    player.touch("Start", (180, 400), (220, 400))
    player.touch("Move", (60, 400), (340, 400))
    player.touch("End")
    assert player.page.evaluate("() => [scrollX, scrollY, visualViewport.scale]") == [0, 0, 1]


def test_no_swipe_goes_back(visit):
    player = visit(has_touch=True)
    for part in ("#heading", "#controls", "#table", "#notice", "#dialog"):
        if part == "#dialog":
            player.page.keyboard.press("?")
        box = player.page.locator(part).bounding_box()
        start = (box["x"] + 8, box["y"] + box["height"] / 2)
        player.touch("Start", start)
        for across in range(100, 900, 100):
            player.touch("Move", shifted(start, across))
        player.touch("End")
    player.page.keyboard.press("Escape")
    player.wait_for_body("verdict")
    assert player.page.url == player.url


def test_a_shaky_tap_is_a_tap(sit):
    player = sit(PLAIN, size=PHONE)
    start = player.grip(player.card("8S"))
    player.swipe(start, shifted(start, 6))
    assert_shows(player, PLAIN.play(ONTO_NINE))


def test_a_tap_lets_the_player_choose_between_targets_that_differ(sit):
    player = sit(CHOICE)
    player.tap_at(player.grip(player.card("8S")))
    assert targets(player) == ["2", "3"]
    assert_shows(player, CHOICE)
    player.tap_at(player.top_of("3"))
    assert_shows(player, CHOICE.play(Move.parse("1.3-3")))
    assert targets(player) == []


def test_a_double_click_and_a_right_click_send_up(sit):
    player = sit(CHOICE)
    for send_up in (player.page.mouse.dblclick, lambda x, y: player.page.mouse.click(x, y, button="right")):
        send_up(*player.grip(player.card("9H")))
        assert_shows(player, CHOICE.play(Move.parse("2-F")))
        player.press("undo")


def test_a_long_press_only_lights_the_cards_partners(sit):
    player = sit(CHOICE, size=PHONE)
    player.touch("Start", player.grip(player.card("9H")))
    expect(player.card("TS")).to_have_attribute("data-lit", "host")
    expect(player.card("8S")).to_have_attribute("data-lit", "guest")
    player.touch("End")
    assert_shows(player, CHOICE)


def test_pointing_lights_partners_however_deeply_covered(sit):
    player = sit(table("<7S> 9D KD 2C", "7H 3C 4C", "8S"))
    player.page.mouse.move(*player.grip(player.card("8S")))
    expect(player.page.locator("[data-lit]")).to_have_count(2)
    assert [player.card(name).get_attribute("data-lit") for name in ("9D", "7H")] == ["host", "guest"]
    paper = "(faces) => new Set(faces.map((face) => getComputedStyle(face).backgroundColor)).size"
    assert player.page.locator("[data-card] > .face").evaluate_all(paper) == 1


def test_repeat_clicks_move_one_card(sit):
    position = table("KS QS JS TS 9S")
    player = sit(position)
    # Where the top card and the one under it both lie.
    box = player.card("9S").bounding_box()
    player.page.mouse.click(box["x"] + 30, box["y"] + 10, click_count=3)
    assert_shows(player, position.play(Move.parse("1-F")))


def test_fast_undo_and_redo_strand_nothing(sit):
    number, line = WINS["yukon"]
    positions = replay(deal(number), line)
    player = sit(Opening(positions[0], number), speed="slow")
    follow_link(player, Opening(positions[0], number, tuple(line[:20])))
    for key in "z" * 20 + "y" * 20 + "zy" * 20:
        player.page.keyboard.press(key)
    assert_shows(player, positions[20])
    player.drag(positions[20], line[20])
    assert_shows(player, positions[21])


@contextmanager
def time_stopped(player):
    """Cards in flight hang where they are, and the game's own clock stands."""
    player.devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    player.page.evaluate("() => { const now = performance.now(); performance.now = () => now; }")
    try:
        yield
    finally:
        player.page.evaluate("() => delete performance.now")
        player.devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})


def test_a_tap_during_a_glide_means_the_card_that_will_rest_there(sit):
    player = sit(PLAIN, speed="slow")
    home = player.grip(player.card("8S"))
    player.drag(PLAIN, ONTO_NINE)
    player.wait_until_still()
    with time_stopped(player):
        player.page.keyboard.press("z")
        assert player.piles() == piles_of(PLAIN)
        seen = player.page.evaluate("(point) => document.elementFromPoint(...point).dataset.card", list(home))
        assert seen != "8S", "it has yet to come back"
        player.page.mouse.click(*home)
    assert_shows(player, PLAIN.play(ONTO_NINE))


def test_grabbing_during_the_auto_finish_or_the_deal_loses_no_card(sit):
    player = sit(NEARLY_WON, speed="slow")
    player.tap_at(player.grip(player.card("QS")))
    player.wait_until_still()
    spot = player.top_of("2")
    player.press("finish")
    player.hold(spot, (600, 300))
    player.page.mouse.up()
    assert player.body("state") == "won"
    follow_link(player, "#deal=404")
    player.hold(spot, (600, 730))
    player.page.keyboard.press("Escape")
    player.page.mouse.up()
    assert_shows(player, deal(404))


def test_holding_a_squeezed_column_fans_it_out(sit):
    position = with_long_column("yukon", 35)
    move = next(move for move in position.moves() if move.source == 3 and move.size > 5)
    player = sit(position, size=(640, 360))
    player.touch("Start", player.grip(player.base(position, move)))
    fanned = player.page.locator("[data-card][data-fanned]")
    expect(fanned).to_have_count(32)
    player.touch("End")
    assert min(player.strip_heights()) >= 24
    boxes = fanned.evaluate_all("(cards) => cards.map((card) => card.getBoundingClientRect().toJSON())")
    lanes = sorted({(box["left"], box["right"]) for box in boxes})
    assert len(lanes) > 1 and all(one[1] < other[0] for one, other in pairwise(lanes))
    player.tap(position, move, by_finger=True)
    assert_shows(player, position.play(move))


def test_a_screen_readers_press_at_the_centre_of_a_covered_card_picks_that_card(sit):
    player = sit(PLAIN, speed="slow")
    player.drag(PLAIN, ONTO_NINE)
    player.page.keyboard.press("z")  # While cards fly, a real press goes by its point.
    player.card("8S").evaluate(
        """(card) => {
          const box = card.getBoundingClientRect();
          const at = { bubbles: true, clientX: box.x + box.width / 2, clientY: box.y + box.height / 2 };
          for (const type of ["pointerdown", "pointerup", "click"]) {
            card.dispatchEvent(new PointerEvent(type, { ...at, isPrimary: true, pointerType: "mouse" }));
          }
        }"""
    )
    assert_shows(player, PLAIN.play(ONTO_NINE))
