"""A sample of the lists in static/deals. ``catalogue --verify`` checks every deal."""

import json
from hashlib import sha256
from pathlib import Path

import pytest

from game import deal
from game.cli.catalogue import daily_rating, is_quick_win
from game.cli.fairness import SEEDS
from game.coach.playout import wins
from game.play.catalogue import RATINGS
from game.rules.variants import VARIANTS
from game.solver.blind import wins_blind
from game.solver.difficulty import GAMES, LEVELS, rate

FOLDER = Path(__file__).resolve().parents[2] / "static" / "deals"
LEAST_A_LEVEL = {"yukon": 600, "russian": 100, "double": 100}
LEAST_SURVEYED = {"yukon": 2000, "russian": 5000, "double": 300}


def read(name):
    return json.loads((FOLDER / name).read_text(encoding="utf-8"))


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_lists_are_long_enough_and_share_no_deal(variant):
    levels, daily = read("catalogue.json")[variant], read("daily.json")[variant]
    assert list(levels) == list(LEVELS)
    assert all(len(numbers) >= LEAST_A_LEVEL[variant] for numbers in levels.values())
    assert len(daily) >= 366
    everything = [number for numbers in (*levels.values(), daily) for number in numbers]
    assert len(set(everything)) == len(everything)


@pytest.mark.parametrize("variant", VARIANTS)
def test_sampled_deals_are_quick_wins_at_their_level(variant):
    for level, numbers in read("catalogue.json")[variant].items():
        for number in numbers[1::200]:
            assert is_quick_win(variant, number)
            assert rate(deal(number, variant))[0] == level
    assert all(is_quick_win(variant, number) for number in read("daily.json")[variant][::150])


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("variant", VARIANTS)
def test_sampled_deals_are_won_by_the_coach(variant, level):
    """New weights need a new catalogue."""
    numbers = read("catalogue.json")[variant][level]
    assert all(wins(deal(number, variant)) for number in numbers[::200])
    if variant != "double":
        start = deal(numbers[-1], variant)
        assert sum(wins(start, seed) for seed in SEEDS) >= 4


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_daily_deal_has_a_rating(variant):
    letters = read("ratings.json")[variant]
    assert len(letters) == len(read("daily.json")[variant])
    assert set(letters) == set(RATINGS)


@pytest.mark.parametrize("letter", RATINGS)
@pytest.mark.parametrize("variant", ["yukon", "russian"])
def test_sampled_daily_deals_have_their_rating(variant, letter):
    number = read("daily.json")[variant][read("ratings.json")[variant].index(letter)]
    assert daily_rating(variant, number) == RATINGS[letter]


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_levels_differ_on_fresh_seeds(variant):
    easy, medium, hard = (
        sum(wins_blind(deal(number, variant), GAMES + number) for number in numbers[:40])
        for numbers in read("catalogue.json")[variant].values()
    )
    assert easy - 8 > medium > hard + 8


def test_a_newcomers_first_deal_is_one_that_the_blind_player_never_lost():
    assert rate(deal(read("catalogue.json")["yukon"]["easy"][0])) == ("easy", GAMES)


def test_the_daily_lists_never_change():
    """Players' calendars depend on them. Do not update this hash."""
    content = json.dumps(read("daily.json"), sort_keys=True).encode()
    assert sha256(content).hexdigest() == "6f36be80e1603de167479b35e96738ab4d0be5305c3530233d7f93580006f979"


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_survey_adds_up(variant):
    counts = read("survey.json")[variant]
    assert counts["won"] + counts["lost"] + counts["unknown"] == counts["deals"] >= LEAST_SURVEYED[variant]
