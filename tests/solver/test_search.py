import gc
import os
import subprocess
import sys
import weakref
from collections import Counter
from itertools import count, islice
from math import inf
from pathlib import Path

import pytest

import game
from game import Position, deal
from game.rules.cards import suit_of
from game.rules.moves import Refusal, parse_line
from game.rules.position import replay
from game.rules.variants import VARIANTS
from game.solver import walk
from game.solver.board import Board
from game.solver.model import holds_for
from game.solver.planner import Planner
from game.solver.search import Search, Verdict, solve
from game.solver.slices import finish
from game.solver.styles import natural_style
from tests.outside_data import rows
from tests.solver.samples import is_called_lost, near_misses, plain_verdict, small_position

ROOT = Path(__file__).resolve().parents[2]
NODES = 20_000
# Lost only because of which twin an earlier move had to choose, which the planner does not keep.
BEYOND_THE_PLANNER = Position.parse(
    "yukon | AC AS | 8H | QS JH | KS QD JC TH 9S 8D 7C | <9D> <TS> <KC> JS TD 9C QC | - "
    "| <KD> <KH> <4C> 2S AH 5S 4D 3S 2H AD 9H 8C 7H 6C 5H "
    "| <QH> <7S> <TC> <JD> 8S 7D 6S 5D 4S 3H 2C 3D 6H 3C 2D 6D 5C 4H"
)


def verdict_of(position):
    solution = solve(position, inf, NODES)
    if solution.verdict == "won":
        assert replay(position, solution.line)[-1].is_won
    else:
        assert solution.line is None
    return solution.verdict


@pytest.mark.parametrize("variant", VARIANTS)
def test_agrees_with_plain_exhaustion_on_small_positions(variant):
    seen = Counter()
    for seed in range(1500):
        position = small_position(variant, seed, 12)
        if (expected := plain_verdict(position)) != "unknown":
            assert verdict_of(position) == expected, position
            seen[expected, any(position.hidden)] += 1
    assert seen.total() > 1400
    assert seen["won", True] > 400
    assert seen["lost", True] > 100


@pytest.mark.parametrize("variant", VARIANTS)
def test_agrees_with_plain_exhaustion_around_the_move_that_loses(variant):
    seen = Counter()
    for position in islice((each for seed in range(3000) for each in near_misses(variant, seed)), 30):
        verdict = plain_verdict(position)
        assert verdict != "won", position
        seen[verdict] += 1
    assert seen["lost"] >= 20


def test_decides_every_labelled_position_as_labelled():
    for row in rows("labelled.jsonl"):
        verdict = verdict_of(Position.parse(row["position"]))
        assert verdict in (("won", "lost") if row["verdict"] == "unknown" else (row["verdict"],)), row


def test_no_position_on_a_labelled_winning_line_is_called_lost():
    for row in rows("labelled.jsonl"):
        if row["verdict"] == "won":
            for position in replay(Position.parse(row["position"]), parse_line(row["line"]))[5::16]:
                assert not is_called_lost(position), position


def test_no_style_proves_a_loss_where_another_wins():
    """On deals that take much learning, since a wrong lesson would show there."""
    tried = 0
    for number in range(1, 120):
        solution = solve(deal(number), inf, NODES)
        if solution.nodes > 200:
            board = Board(deal(number))
            for seed in range(1, 5):
                planner = Planner(board)
                steps = finish(planner.run(natural_style(board, seed), 2000))
                assert not planner.has_proved_loss if solution.line else steps is None
                tried += 1
    assert tried > 30


def test_the_walk_settles_what_the_planner_can_only_guess():
    board = Board(BEYOND_THE_PLANNER)
    planner = Planner(board)
    assert finish(planner.run(natural_style(board), 5000)) is None
    assert planner.is_exhausted
    assert not planner.has_proved_loss
    assert solve(BEYOND_THE_PLANNER, inf, 200_000).verdict == "lost"


def test_a_full_memory_gives_unknown_and_not_lost(monkeypatch):
    monkeypatch.setattr(walk, "MOST_POSITIONS", 200)
    solution = Search(BEYOND_THE_PLANNER).advance(inf, NODES)  # None if only the nodes ran out.
    assert solution[:2] == (Verdict.UNKNOWN, None)


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_walk_alone_agrees_with_plain_exhaustion(variant, monkeypatch):
    def guess_wrong(planner, style, rounds):
        planner.is_exhausted = planner.has_guessed = True
        yield 50

    monkeypatch.setattr(Planner, "run", guess_wrong)
    seen = Counter()
    for seed in range(300):
        position = small_position(variant, seed, 12)
        if (expected := plain_verdict(position)) != "unknown":
            assert verdict_of(position) == expected, position
            seen[expected] += 1
    assert min(seen["won"], seen["lost"]) > 20


def test_a_won_position_needs_no_move():
    assert solve(Position.parse("yukon | KC KD KH KS" + " | -" * 7))[:2] == ("won", ())


def test_slices_change_nothing_but_the_time():
    search = Search(deal(1), clock=count().__next__)
    slices = 1
    while (solution := search.advance(3)) is None:
        slices += 1
    assert slices > 20
    assert solution[:3] == solve(deal(1), inf)[:3]
    assert search.advance(3) == solution


def test_a_spent_budget_gives_unknown():
    solution = solve(deal(185), seconds=20, clock=count().__next__)
    assert solution[:2] == ("unknown", None)
    assert 0 < solution.nodes <= 20 <= solution.seconds


def test_a_win_found_in_time_is_reported_though_shortening_overruns():
    whole = solve(deal(2), inf)
    assert solve(deal(2), inf, nodes=whole.nodes - 10)[:3] == whole[:3]


def test_dropping_a_search_frees_it_without_the_collector():
    search = Search(deal(185))
    assert search.advance(inf, 20) is None
    work = weakref.ref(search._work)
    gc.disable()
    try:
        del search
        assert work() is None
    finally:
        gc.enable()


def run_python(code, hash_seed="0"):
    environment = os.environ | {"PYTHONHASHSEED": hash_seed}
    command = [sys.executable, "-c", code]
    return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, check=True).stdout


def test_the_search_is_the_same_whatever_the_hash_seed():
    code = "from game import *\nfor n in 1, 4, 78: print(solve(deal(n), float('inf'))[:3])"
    first = run_python(code, "1")
    assert first == run_python(code, "2")
    assert b"won" in first


def test_the_page_does_not_load_the_search():
    loaded = run_python("import sys, game, game.solver.blind; print(*sys.modules)").split()
    assert b"game.solver.blind" in loaded
    assert b"game.solver.planner" not in loaded


def test_the_public_function_gives_a_plain_word():
    assert str(game.solve(deal(1, "russian"), seconds=inf).verdict) == "lost"


def test_a_build_rule_outside_the_model_is_never_given_to_the_planner():
    def other_suit(card, host):
        return Refusal.WRONG_SUIT if suit_of(card) == suit_of(host) else None

    variant = VARIANTS["yukon"]._replace(suit_rule=other_suit)
    assert all(map(holds_for, VARIANTS.values())) and not holds_for(variant)
    wronged = 0
    for seed in range(900):
        position = small_position("yukon", seed, 12)._replace(variant=variant)
        if is_called_lost(position) and (expected := plain_verdict(position)) != "unknown":
            assert verdict_of(position) == expected, position
            wronged += expected == "won"
    assert wronged
