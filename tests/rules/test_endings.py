from functools import cache
from random import Random

import pytest

from game import Move, Position
from game.rules.cards import DECK, rank_of
from game.rules.finish import finishing_line, safe_move
from game.rules.moves import FOUNDATION
from game.rules.position import replay
from game.rules.stuck import ProgressSearch, is_stuck
from game.rules.variants import VARIANTS
from tests.games import NEARLY_WON, SHUTTLE, TRAP, table
from tests.outside_data import rows


def small_ending(random, variant, ranks, suits=4, disorder=99, columns=None):
    """The top ``ranks`` of some suits, face up, in columns that are sorted give or take ``disorder``."""
    row = VARIANTS[variant]
    cards = [card for card in DECK[: suits * 13] if rank_of(card) > 13 - ranks] * row.decks
    cards.sort(key=lambda card: random.uniform(0, disorder) - rank_of(card))
    piles = [[] for _ in row.column_sizes]
    for card in cards:
        random.choice(piles[:columns]).append(card)
    foundations = tuple(13 - ranks if suit < suits else 13 for suit in range(4) for _ in range(row.decks))
    return Position(row, foundations, tuple(map(tuple, piles)), (0,) * len(piles))


def can_win(start, is_allowed=lambda move: True):
    seen, waiting = {tuple(sorted(start.columns))}, [start]
    while waiting:
        position = waiting.pop()
        if position.is_won:
            return True
        for after in map(position.play, filter(is_allowed, reversed(position.moves()))):
            if (key := tuple(sorted(after.columns))) not in seen:
                seen.add(key)
                waiting.append(after)
    return False


@pytest.mark.parametrize("variant", VARIANTS)
def test_auto_finish_is_exact(variant):
    random, outcomes = Random(1), []
    for _ in range(700):
        position = small_ending(random, variant, ranks=4, suits=2, disorder=random.uniform(1, 5), columns=4)
        line = finishing_line(position)
        outcomes.append(line is not None)
        assert outcomes[-1] == can_win(position, lambda move: move.target == FOUNDATION)
        assert line is None or replay(position, line)[-1].is_won
    assert 100 < sum(outcomes) < 600


def test_the_choice_between_equal_cards_decides_auto_finish():
    # The lone queen must wait, or the other one could not get off its jack.
    position = table("KH QH", "KH JH QH", variant="double")
    assert finishing_line(position)[0] == Move.parse("2-F")


def test_no_auto_finish_over_a_face_down_card():
    assert finishing_line(NEARLY_WON) is None


def test_labelled_endings():
    for row in rows("labelled.jsonl"):
        position = Position.parse(row["position"])
        if row["kind"] in ("the copy matters to auto-finish", "face up, no auto-finish"):
            assert (finishing_line(position) is not None) == row["kind"].startswith("the copy")
        if row["kind"] in ("stuck with legal moves", "lost, not yet stuck") or row["verdict"] == "won":
            assert is_stuck(position) == row["kind"].startswith("stuck")


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_safe_move_never_loses(variant):
    random, tried = Random(2), 0
    winnable = cache(can_win)
    while tried < 150:
        position = small_ending(random, variant, ranks=3, suits=2 if variant == "double" else 4, columns=3)
        # With no empty column to spare, wins are scarce enough to be lost.
        position = position._replace(columns=position.columns[:3], hidden=(0,) * 3)
        if (move := safe_move(position)) and winnable(position):
            tried += 1
            assert winnable(position.play(move))


def test_a_card_still_needed_as_a_landing_place_is_not_safe():
    assert safe_move(TRAP) is None
    assert safe_move(table("2H", "<2S> AS KD", "KH")) is None


def test_only_a_shuttle_is_stuck():
    assert SHUTTLE.moves() == [Move.parse("1.1-2")]
    assert is_stuck(SHUTTLE)


def test_a_king_to_an_empty_column_is_progress():
    assert not is_stuck(table("<QS> KS"))


def test_progress_after_a_sideways_move_counts():
    position = table("<7S> 9H 8S", "<8D> 9D")
    assert position.moves() == [Move.parse("1.1-2")]
    assert not is_stuck(position)


def test_undecided_is_not_stuck_and_neither_is_won():
    search = ProgressSearch(SHUTTLE, budget=1)
    assert search.advance() and not search.is_stuck
    assert not is_stuck(table("KS").play(Move.parse("1-F")))
