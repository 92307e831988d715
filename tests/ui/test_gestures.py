"""Taps, drags and holds, with the faults that solitaires have shipped."""

import pytest

from game import Move, deal
from game.ui.core.effects import Buzz, Shake, Sound
from game.ui.core.intents import Choose, Look, Open, Signal, VisibilityChanged
from game.ui.core.names import ScreenName
from game.ui.core.spots import Spot
from game.ui.input.gestures import Touch
from game.ui.table.ids import ids_from
from tests.games import TRAP, table, with_long_column
from tests.ui.games import CHOICE, ONTO_NINE, PLAIN, shows
from tests.ui.world import Tab

RUN = table("KS QS JS TS 9S 8S")


def drag(tab, card, pile):
    end = tab.point_at(Spot(pile, -1))
    return tab.down(tab.point_at(card)).drag_to(end).up(end)


def test_a_held_card_carries_its_passengers_and_lights_its_targets():
    tab = Tab(CHOICE)
    x, y = tab.point_at("8S")
    tab.down((x, y)).drag_to((x + 60, y + 200))
    assert (set(tab.marked("data-held")), set(tab.marked("data-target"))) == ({"8S", "KD", "2C"}, {"2", "3"})
    assert tab.gestures.shift == (60, 200)


@pytest.mark.parametrize(
    ("pile", "reason"),
    [
        (2, "The black 8 needs a red 9, not a black 9. Passengers don’t matter."),
        (3, "The black 8 needs a red 9, not a red 5."),
        (5, "An empty column takes only a king, not the 8 of spades."),
    ],
)
def test_a_refused_drop_says_why(pile, reason):
    tab = drag(Tab(PLAIN), "8S", pile)
    assert reason in tab.status
    assert shows(tab, PLAIN) and not tab.marked("data-held")


def test_a_foundation_takes_no_group_and_gives_nothing_back():
    position = table("9H KS", "TS", "9S")
    tab = Tab(position)
    assert "move the passengers off the 9 of hearts first" in drag(tab, "9H", 9).status
    assert "Only Undo takes it back" in drag(tab, "8H", 2).status
    assert shows(tab, position)


def test_a_drop_on_any_foundation_finds_the_right_one():
    assert shows(drag(Tab(TRAP), "9H", 7), TRAP.play(Move.parse("1-F")))


@pytest.mark.parametrize("lift", [4, 25])
def test_a_king_dropped_on_itself_is_no_move(lift):
    tab = Tab(PLAIN)
    x, y = tab.point_at("KH")
    tab.down((x, y)).drag_to((x, y + lift)).up((x, y + lift))
    assert shows(tab, PLAIN) and tab.text("move-count") == "0 moves"


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda tab, end: tab.keys("Escape"),
        lambda tab, end: tab.send(VisibilityChanged(False), VisibilityChanged(True)),
        lambda tab, end: tab.send(Signal.RESIZED),
        lambda tab, end: tab.send(Open(ScreenName.HOME)),
        lambda tab, end: tab.press("hint"),
        lambda tab, end: tab.drag_to(end, buttons=0),
        lambda tab, end: tab.drag_to(end, button=2, buttons=3),
        lambda tab, end: tab.send(*tab.gestures.down(Touch(2, end, 0, is_primary=False), None)),
    ],
    ids=[
        "Escape",
        "hidden",
        "resized",
        "a screen",
        "a control",
        "released unseen",
        "right button",
        "second finger",
    ],
)
def test_an_interrupted_drag_plays_nothing_and_strands_no_card(interrupt):
    tab = Tab(PLAIN)
    end = tab.point_at("9H")
    tab.down(tab.point_at("8S")).drag_to(end)
    assert len(tab.marked("data-held")) == 3
    interrupt(tab, end)
    tab.up(end)
    assert shows(tab, PLAIN)
    assert tab.marked("data-held") == tab.marked("data-target") == {}


def test_a_drop_outside_the_window_is_no_move():
    tab = Tab(PLAIN)
    x, _ = tab.point_at("9H")
    assert shows(tab.down(tab.point_at("8S")).drag_to((x, -5)).up((x, -5)), PLAIN)


def test_a_shaky_tap_is_a_tap():
    tab = Tab(PLAIN)
    x, y = tab.point_at("8S")
    assert shows(tab.down((x, y)).drag_to((x + 6, y)).up((x + 6, y)), PLAIN.play(ONTO_NINE))


def test_a_tap_lets_the_player_choose_between_targets_that_differ():
    tab = Tab(CHOICE).click("8S")
    assert set(tab.marked("data-target")) == {"2", "3"} and shows(tab, CHOICE)
    assert shows(tab.click("9D"), CHOICE.play(Move.parse("1.3-3")))
    assert tab.marked("data-target") == {}


def test_a_tap_picks_the_foundation_over_a_column_only_where_that_is_provably_safe():
    tab = Tab(CHOICE).click("9H")
    assert set(tab.marked("data-target")) == {"4", "F3"} and shows(tab, CHOICE)
    ace = table("AS", "2H", "KS")
    assert shows(Tab(ace).click("AS"), ace.play(Move.parse("1-F")))


def test_with_a_card_chosen_no_other_card_moves():
    position = table("<7S> 8S KD 2C", "9H", "9D", "3H", "KS")
    tab = Tab(position).click("8S").click("3H")
    assert shows(tab, position) and set(tab.marked("data-chosen")) == {"3H"}
    tab.click("8S").click("2C")
    assert shows(tab, position) and set(tab.marked("data-chosen")) == {"2C"}


def test_a_double_click_and_a_right_click_send_up():
    tab = Tab(CHOICE)
    point, up = tab.point_at("9H"), CHOICE.play(Move.parse("2-F"))
    assert shows(tab.click_at(point).wait(200).click_at(point), up)
    assert shows(tab.press("undo").click("9H", button=2), up)


@pytest.mark.parametrize(
    ("clicks", "gap_ms", "moved"), [(2, 450, 1), (3, 60, 1), (3, 200, 2), (6, 330, 3), (3, 600, 3)]
)
def test_only_a_double_clicks_second_click_is_ignored(clicks, gap_ms, moved):
    tab = Tab(RUN)
    point = tab.point_at("8S")
    for _ in range(clicks):
        tab.click_at(point).wait(gap_ms)
    assert len(tab.piles()["1"]) == 6 - moved


def test_a_fingers_hold_only_lights_the_cards_partners():
    tab = Tab(CHOICE)
    point = tab.point_at("9H")
    tab.down(point, is_mouse=False).hold()
    assert tab.marked("data-lit") == {"TS": "host", "8S": "guest"}
    tab.up(point, is_mouse=False)
    assert shows(tab, CHOICE) and tab.marked("data-lit") == tab.marked("data-chosen") == {}


def test_pointing_lights_partners_however_deeply_covered():
    tab = Tab(table("<7S> 9D KD 2C", "7H 3C 4C", "8S"))
    assert tab.send(Look(tab.spot("8S"))).marked("data-lit") == {"9D": "host", "7H": "guest"}


def test_holding_a_squeezed_column_fans_it_out_until_a_press_elsewhere():
    tab = Tab(with_long_column("yukon", 35))
    tab.ruler.step = 10
    point = tab.point_at(Spot(3, 10))
    tab.down(point, is_mouse=False).hold().up(point, is_mouse=False)
    assert len(tab.marked("data-fanned").keys() - {"<??>"}) == 32
    before = tab.piles()
    assert tab.click(Spot(0, 2)).marked("data-fanned") == {} and tab.piles() == before


def test_the_fan_is_told_of_once_when_a_column_first_needs_it():
    tab = Tab(with_long_column("yukon", 35)).wait(40)
    move = tab.position.moves()[0]
    assert tab.text("message") == ""
    tab.ruler.step = 10
    assert "hold a long column" in tab.play(move).press("undo").wait(40).text("message")
    assert len(tab.take_offer().marked("data-fanned").keys() - {"<??>"}) == 32
    assert tab.play(move).wait(40).text("message") == ""


def test_a_tap_with_nowhere_to_go_says_what_is_needed():
    tab = Tab(PLAIN).click("9C")
    assert tab.status == "The black 9 needs a red 10 on top of another column."
    assert Shake(ids_from(tab.state.table.frame, tab.spot("9C"))) in tab.effects
    assert "cannot go up until the cards on it have moved" in Tab("#deal=4").click("AS").status


def test_a_screen_readers_press_means_the_card_that_it_names():
    tab = Tab(PLAIN)
    x, y = tab.point_at("8S")
    tab.down((x, y + 65), named=tab.spot("8S")).up((x, y + 65))
    assert shows(tab, PLAIN.play(ONTO_NINE))
    # The click that follows the press is part of it, and one that comes alone is a tap.
    assert list(tab.gestures.click(tab.spot("KH"), tab.device.ms)) == []
    assert len(list(tab.gestures.click(tab.spot("KH"), tab.device.ms + 500))) == 1


def test_after_an_undo_exactly_the_cards_on_top_come_along():
    position = table("8S KD 2C", "9H", "KH", "KS")
    tab = Tab(position).play(ONTO_NINE).press("undo")
    for move in map(Move.parse, ["1.2-5", "1.1-2", "5.2-1"]):
        position = position.play(move)
        assert shows(tab.play(move), position)


def test_sounds_and_haptics_are_off_until_chosen():
    tab = Tab("#deal=4")

    def cues():
        tab.effects.clear()
        tab.play(deal(4).moves()[0]).press("undo")
        return [type(effect) for effect in tab.effects if isinstance(effect, Sound | Buzz)]

    assert cues() == []
    tab.send(Choose("sound", True), Choose("haptics", True))
    assert cues() == [Buzz, Sound]
