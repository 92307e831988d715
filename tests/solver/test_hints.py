import pytest

from game import Move, deal
from game.rules.moves import parse_line
from game.rules.position import replay
from game.solver.hints import Knowledge, purpose
from tests.games import WINS, table


def test_lines_that_cross_never_make_a_loop():
    start = table("KS QS JS TS 9S", "KH QH JH TH 9H 8S", "KD QD JD TD 9D")
    there, back = Move.parse("2.1-3"), Move.parse("3.1-2")
    ups = parse_line("2-F " + "1-F " * 5 + "2-F " * 5 + "3-F " * 5)
    knowledge = Knowledge()
    knowledge.learn_win(start.play(there), [back, *ups])
    knowledge.learn_win(start, [there, back, there, back, *ups])
    assert list(knowledge.line(start)) == ups
    assert list(knowledge.line(start.play(there))) == [back, *ups]


def test_a_line_that_does_not_win_is_not_believed():
    number, line = WINS["yukon"]
    knowledge = Knowledge()
    with pytest.raises(ValueError, match="does not win"):
        knowledge.learn_win(deal(number), line[:-1])
    assert knowledge.verdict(deal(number)) is None


def test_a_proof_outranks_unknown():
    knowledge = Knowledge()
    knowledge.learn(deal(1), "lost")
    knowledge.learn(deal(1), "unknown")
    assert knowledge.verdict(deal(1)) == "lost"


@pytest.mark.parametrize(
    ("columns", "line", "kind", "column"),
    [
        (("<2C> QS", "KH", "KS"), "1.1-2", "turn", 0),
        (("QS", "KS"), "1-F", "foundation", 0),
        (("QS", "KH", "<2C> KS"), "1.1-2 3.1-1", "clear_for_king", 0),
        (("JS QS", "KH", "KS"), "1.1-2 1-F", "free_up", 0),
        (("KD QS", "KH", "<2C> QC", "KS"), "1.1-2 3.1-1", "free_host", 0),
        (("2D QS", "KH", "<2C> JD", "KS"), "1.1-2 3.1-2", "plan_turn", 2),
    ],
)
def test_what_a_move_is_for(columns, line, kind, column):
    assert purpose(table(*columns), iter(parse_line(line)))[:2] == (kind, column)


@pytest.mark.parametrize("variant", WINS)
def test_a_purpose_names_only_cards_that_are_face_up(variant):
    number, line = WINS[variant]
    named = 0
    for index, position in enumerate(replay(deal(number, variant), line)[:-1]):
        aim = purpose(position, iter(line[index:]))
        face_up = [
            card
            for column, down in zip(position.columns, position.hidden, strict=True)
            for card in column[down:]
        ]
        if aim.kind in ("free_up", "free_host", "plan_up"):
            assert aim.card in face_up
            named += 1
    assert named >= 3
