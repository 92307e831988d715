from game import Move, Position, solve
from game.rules.finish import finishing_line
from game.rules.position import replay
from game.ui.core.spots import Spot, distinct_moves, movable_spots, moves_from, relatives
from game.ui.modes.tutorial import START, WIN
from tests.games import table


def choices(position, pile, depth):
    return [str(move) for move in distinct_moves(position, moves_from(position, Spot(pile, depth)))]


def test_empty_columns_are_one_choice_and_an_idle_move_is_none():
    position = table("<2S> KS", "KH 3D", "QD")
    assert choices(position, 0, 1) == ["1.1-4"]
    assert choices(position, 1, 0) == []
    assert Spot(1, 0) not in movable_spots(position)


def test_a_foundation_and_two_columns_really_differ():
    assert choices(table("7H", "8S", "8C"), 0, 0) == ["1-F", "1.1-2", "1.1-3"]


def test_relatives_are_face_up_however_deeply_covered():
    position = table("7H", "<8C> 8S 2D 6C KD", "6D", "KS")
    assert relatives(position, Spot(0, 0)) == ([Spot(1, 1)], [Spot(1, 3)])
    assert relatives(position, Spot(1, 0)) == ([], [])


def test_the_tutorial_tells_the_truth():
    positions = replay(Position.parse(START), WIN)
    assert [finishing_line(position) is not None for position in positions] == [False] * 4 + [True]
    assert solve(positions[3].play(Move.parse("5-F"))).verdict == "lost"
