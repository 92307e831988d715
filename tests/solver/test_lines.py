"""Lines are shown to players, so they must be short, natural and steady."""

from functools import cache
from math import inf
from random import Random

import pytest

from game import Move, Position, deal
from game.rules.finish import finishing_line, safe_move
from game.rules.moves import FOUNDATION, parse_line
from game.rules.position import replay
from game.rules.variants import VARIANTS
from game.solver.blind import is_shuttle
from game.solver.board import Board
from game.solver.search import Search, solve
from game.solver.shorten import shorten, without_loops
from game.solver.slices import finish
from game.solver.tableau import Tableau
from tests.outside_data import rows
from tests.solver.samples import stirred

TWINS = Position.parse("yukon | JC JD QH JS | KC QD | KS | <QC> KH | <QS> KD | - | - | -")


@cache
def won_deals(variant):
    numbers = range(1, {"yukon": 30, "russian": 200, "double": 7}[variant])
    solved = [(deal(number, variant), solve(deal(number, variant), inf, 5000).line) for number in numbers]
    return [(position, line) for position, line in solved if line]


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_line_repeats_nothing_takes_safe_cards_at_once_and_ends_with_the_auto_finish(variant):
    assert len(won_deals(variant)) > 5
    for start, line in won_deals(variant):
        positions = replay(start, line)
        assert len(set(positions)) == len(positions)
        end = next(index for index, position in enumerate(positions) if finishing_line(position))
        assert list(line[end:]) == finishing_line(positions[end])
        for position, move in zip(positions[:end], line, strict=False):
            assert not position.is_idle(move)
            assert safe_move(position) in (None, move)


@pytest.mark.parametrize("variant", VARIANTS)
def test_lines_hardly_shuttle(variant):
    made = [
        pair for start, line in won_deals(variant) for pair in zip(replay(start, line), line, strict=False)
    ]
    assert sum(is_shuttle(*pair) for pair in made) < len(made) / 40


def test_long_lines_from_another_solver_lose_most_of_their_table_moves():
    before = after = 0
    for row in [row for row in rows("labelled.jsonl") if row["verdict"] == "won"][:15]:
        board, line = Board(Position.parse(row["position"])), parse_line(row["line"])
        shorter = finish(shorten(board, Tableau(board).follow(line)))
        assert replay(board.position, shorter)[-1].is_won
        before += sum(move.target != FOUNDATION for move in line)
        after += sum(move.target != FOUNDATION for move in shorter)
    assert after < before / 2


def test_a_loop_is_cut_out():
    line = solve(TWINS, inf, 1000).line
    assert finish(without_loops(TWINS, [*parse_line("1.1-2 2.1-1"), *line])) == line


def test_a_line_that_does_not_win_is_never_passed_on():
    with pytest.raises(AssertionError, match="does not win"):
        finish(without_loops(TWINS, solve(TWINS, inf, 1000).line[:-1]))


def test_steps_follow_a_king_into_any_empty_column():
    table = Tableau(Board(TWINS))
    table.follow(parse_line("3.1-7"))
    assert [len(column) - 1 for column in table.columns] == [2, 1, 1, 2, 0, 0, 1]


def test_a_position_on_the_guide_gets_the_rest_of_it():
    start, line = won_deals("yukon")[0]
    solution = Search(replay(start, line)[7], (start, line)).advance(inf)
    assert solution.line == line[7:]
    assert solution.nodes == 1


def first_cards_moved(position, line):
    moved = [each.base_of(move) for each, move in zip(replay(position, line), line, strict=False)]
    return set(moved[:5])


@pytest.mark.parametrize("variant", ["yukon", "double"])
def test_a_guide_keeps_hints_steady_and_never_changes_the_verdict(variant):
    random = Random(1)
    kept_guided = kept_fresh = 0
    for start, line in won_deals(variant)[:15]:
        guide = (replay(start, line)[6], line[6:])
        position = stirred(guide[0], random, 1)
        guided, fresh = Search(position, guide).advance(inf), solve(position, inf)
        assert guided.verdict == fresh.verdict
        if guided.line:
            assert replay(position, guided.line)[-1].is_won
            kept_guided += len(first_cards_moved(*guide) & first_cards_moved(position, guided.line))
            kept_fresh += len(first_cards_moved(*guide) & first_cards_moved(position, fresh.line))
    assert kept_guided > kept_fresh


def test_a_guide_from_later_in_the_game_serves_after_an_undo():
    for start, line in won_deals("double")[:3]:
        solution = Search(start, (replay(start, line)[40], line[40:])).advance(inf)
        assert replay(start, solution.line)[-1].is_won


def test_a_useless_guide_is_ignored():
    start, line = won_deals("yukon")[0]
    for guide in [(start, line[:3]), (start, [Move(0, 9, 1)]), won_deals("double")[0]]:
        assert Search(start, guide).advance(inf).line == line
