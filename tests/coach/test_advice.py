from functools import cache
from random import Random

import pytest

from game import Position, advise, deal
from game.coach import advice
from game.coach.playout import play_out, wins
from game.coach.sight import Sight
from game.rules.position import replay
from game.rules.variants import VARIANTS

GAMES = {"yukon": range(1, 7), "russian": range(1, 21), "double": range(1, 2)}


@cache
def positions(variant):
    """Every fifth position of a few of the coach's games."""
    games = (replay(deal(n, variant), play_out(deal(n, variant)).moves) for n in GAMES[variant])
    return [position for game in games for position in game[::5]]


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_plan_is_legal_and_ends_with_the_first_card_turned_or_with_the_win(variant):
    for position in positions(variant):
        chance, plan = advise(position)
        assert 0 <= chance <= 1
        if plan is None:
            assert chance == 0
        elif any(position.hidden):
            *before, last = (sum(each.hidden) for each in replay(position, plan))
            assert set(before) == {last + 1}
        else:
            assert replay(position, plan)[-1].is_won
            assert chance == 1


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_answer_is_the_same_whatever_the_face_down_cards_are(variant):
    for position in positions(variant)[:8]:
        sight = Sight.of(position)
        shuffled = sight.filled(Random(1).sample(sight.unseen(), sum(sight.hidden)))
        assert advise(position) == advise(shuffled) == advise(str(sight))


def test_the_ranked_plans_start_with_the_advice_and_differ():
    for position in positions("yukon")[:6]:
        sight = Sight.of(position)
        ranked = advice.plans(sight, 5)
        assert ranked[0] == tuple(reversed(advice.advise(sight)))
        assert len({replay(position, plan.moves)[-1] for plan in ranked}) == len(ranked)


def test_a_won_game_needs_no_move_and_a_lost_one_has_no_plan():
    assert advise("yukon | KC KD KH KS | - | - | - | - | - | - | -") == (1, ())
    assert advise(Position.parse("russian | KC KD KH 9S | KS QS TS JS | - | - | - | - | - | -")) == (0, None)


@pytest.mark.parametrize("seed", [None, 1])
def test_the_quick_play_out_has_the_result_of_the_whole_one(seed):
    starts = [deal(number, "russian") for number in range(30, 46)]
    results = [play_out(start, seed).won for start in starts]
    assert len(set(results)) == 2
    assert [wins(start, seed) for start in starts] == results


def test_a_seed_changes_the_game_but_the_same_seed_does_not():
    assert (
        play_out(deal(2), 1, effort=10) == play_out(deal(2), 1, effort=10) != play_out(deal(2), 2, effort=10)
    )


def test_digging_finds_a_plan_when_the_search_has_no_patience(monkeypatch):
    monkeypatch.setitem(advice.PATIENCE, 1, 0)
    for position in positions("yukon")[:4]:
        assert sum(replay(position, advise(position).plan)[-1].hidden) == sum(position.hidden) - 1
