"""Playing by keys."""

import pytest

from game import Move, deal
from game.play.links import Opening
from game.rules.finish import finishing_line
from game.ui.input.keys import Key
from tests.games import TRAP, WINS, table
from tests.ui.games import CHOICE, DEAL, LINE, POSITIONS, TO_FINISH, shows
from tests.ui.world import Tab


@pytest.mark.parametrize("variant", WINS)
def test_a_game_is_won_by_keys(variant):
    number, line = WINS[variant]
    tab, position = Tab(Opening.of_deal(variant, number)), deal(number, variant)
    for move in line:
        assert tab.can("finish") == (finishing_line(position) is not None)
        if not tab.can("finish"):
            position = position.play(move)
            assert shows(tab.type(move), position)
    assert tab.keys("a").body("state") == "won"
    assert f"{len(line)} moves in" in tab.status


def test_a_game_is_won_by_the_list_of_moves_and_its_announcements_alone():
    tab, said = Tab(DEAL), []
    for move in TO_FINISH:
        (button,) = (
            each for each in tab.keys("l").elements() if each.attributes.get("data-move") == str(move)
        )
        said.append(tab.use(button).status)
    assert said[0] == "The ace of diamonds to its foundation."
    assert sum("Turned over the" in text for text in said) == 21
    assert said[-1].endswith("Auto-finish is available.")
    assert "You won!" in tab.press("finish").status


def test_keys_pair_up_even_when_the_first_column_has_no_move():
    tab = Tab("#deal=4").keys("5", "2")
    assert tab.status == "No card in column 5 fits column 2."
    (move,) = (move for move in deal(4).moves() if (move.source, move.target) == (3, 5))
    assert shows(tab.keys("4", "6"), deal(4).play(move))


def test_an_empty_column_as_the_source_is_refused():
    for target in "1f":
        assert Tab(CHOICE).keys("6", target).status == "No card in column 6 can move now."


def test_where_several_cards_fit_the_arrows_choose():
    position = table("8S KD 8C", "9H", "KS")
    tab = Tab(position).keys("1", "2")
    assert "Several cards fit" in tab.status and set(tab.marked("data-chosen")) == {"8S", "8C"}
    assert shows(tab.keys("Home", "2"), position.play(Move.parse("1.3-2")))


def test_arrows_and_enter_move_and_the_focus_stays_with_a_card():
    tab = Tab(CHOICE).keys("ArrowUp", "ArrowUp")
    assert tab.marked("tabindex") == {"8S": 0}
    assert shows(tab.keys("Enter", "ArrowRight", "Enter"), CHOICE.play(Move.parse("1.3-3")))
    assert tab.marked("tabindex") == {"9D": 0}


def test_shortcuts_work_on_a_russian_layout():
    move = Move.parse("2.1-1")
    tab = Tab(TRAP).type(move)
    assert shows(tab.keys("я", code="KeyZ", has_control=True), TRAP)
    assert shows(tab.keys("Я", code="KeyZ", has_control=True, has_shift=True), TRAP.play(move))
    assert tab.keys("р", code="KeyH").settle().body("hint")
    assert tab.keys(",", code="Slash", has_shift=True).body("screen") == "keys"


def test_a_held_undo_stops_at_the_start_of_the_game():
    tab = Tab("#deal=77").play(deal(77).moves()[0]).follow(DEAL._replace(moves=tuple(LINE[:3])))
    assert shows(tab.keys(*"z" * 6, is_repeat=True), POSITIONS[0])


def test_single_keys_can_be_kept_to_the_table_and_a_slider_keeps_its_arrows():
    read_key = Tab(TRAP, settings={"letter_keys": False}).loop.read_key
    assert [read_key(Key(key)) for key in "n1"] == [None, None]
    assert read_key(Key("n", is_on_table=True))
    assert read_key(Key("ArrowLeft", is_on_slider=True)) is None
