from importlib.util import find_spec
from math import inf

import pytest

from game import advise, deal
from game.cli import criteria, fairness, ranking
from game.cli.fairness import CoachGame, coach_game, sound_games, sound_plans
from game.cli.ranking import best_plans
from game.coach.advice import Plan
from game.coach.playout import play_out
from game.coach.sight import Sight
from game.rules.position import replay
from game.rules.variants import VARIANTS

EASY, NEEDS_LUCK, LOST = 15, 4, 10


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_first_plan_is_the_coachs_own_and_every_plan_turns_one_card(variant):
    start = deal(2, variant)
    plans = best_plans(Sight.of(start), 10)
    assert (plans[0].chance, plans[0].moves) == advise(start)
    assert {sum(start.hidden) - sum(replay(start, plan.moves)[-1].hidden) for plan in plans} == {1}


@pytest.mark.skipif(find_spec("numba") is None, reason="Numba is not installed")
@pytest.mark.parametrize("variant", VARIANTS)
def test_numba_changes_no_plan(variant, monkeypatch):
    sights = [Sight.of(deal(number, variant)) for number in range(1, 20)]
    compiled = [best_plans(sight, 10) for sight in sights]
    monkeypatch.setattr(ranking, "_HAS_NUMBA", False)
    assert [best_plans(sight, 10) for sight in sights] == compiled


@pytest.mark.parametrize("number", [EASY, LOST])
def test_the_coachs_game_ends_as_its_play_out_does(number):
    assert coach_game(deal(number)).won == play_out(deal(number)).won == (number == EASY)


def test_the_sound_player_may_take_any_of_ten_plans_within_five_points(monkeypatch):
    chances = [0.6, 0.65, 0.55, 0.5499, 0.1, *[0.58] * 9]
    monkeypatch.setattr(fairness, "best_plans", lambda _, most: [Plan((), each) for each in chances[:most]])
    assert [plan.chance for plan in sound_plans(deal(1))] == [0.6, 0.65, 0.55, *[0.58] * 5]


def test_the_seed_decides_a_deal_that_needs_luck():
    results = list(sound_games(deal(NEEDS_LUCK), range(6)))
    assert set(results) == {True, False}
    assert next(sound_games(deal(NEEDS_LUCK), [results.index(True)]))


def test_a_game_counts_as_won_early_only_when_asked():
    assert list(sound_games(deal(LOST), [0], sure_chance=0.0)) == [True]
    assert list(sound_games(deal(LOST), [0])) == [False]


@pytest.mark.parametrize("lost", [None, 0, 3, criteria.SOUND_GAMES - 1])
def test_one_loss_of_the_sound_player_refuses_a_deal_at_once(monkeypatch, lost):
    played = []

    def games(start, seeds, sure_chance):
        for seed in seeds:
            played.append(seed)
            yield seed != lost

    monkeypatch.setattr(criteria, "sound_games", games)
    monkeypatch.setattr(criteria, "coach_game", lambda start: CoachGame(True, []))
    assert criteria.passed_level("yukon", EASY, ["easy"]) == ("easy" if lost is None else None)
    assert len(played) == (criteria.SOUND_GAMES if lost is None else lost + 1)


def test_a_deal_that_the_coach_loses_is_refused(monkeypatch):
    monkeypatch.setattr(criteria, "SOUND_GAMES", 0)
    monkeypatch.setattr(criteria, "coach_game", lambda start: CoachGame(False, []))
    assert criteria.passed_level("yukon", EASY, ["easy"]) is None
    assert criteria.daily_rating("yukon", EASY) == "luck"


def test_a_deal_that_the_simple_player_can_lose_is_no_starter():
    assert criteria.starter_moves(deal(NEEDS_LUCK)) == inf
