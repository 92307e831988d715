"""A sample of the lists in static/deals. ``catalogue --verify`` checks every deal."""

import json
from hashlib import sha256
from pathlib import Path

import pytest

from game import deal
from game.cli.catalogue import is_quick_win
from game.rules.variants import VARIANTS
from game.solver.blind import wins_blind
from game.solver.difficulty import GAMES, LEVELS, rate

FOLDER = Path(__file__).resolve().parents[2] / "static" / "deals"
LEAST_LISTED = {"yukon": 3000, "russian": 600, "double": 300}
LEAST_SURVEYED = {"yukon": 2000, "russian": 5000, "double": 300}


def read(name):
    return json.loads((FOLDER / name).read_text(encoding="utf-8"))


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_lists_are_long_enough_and_share_no_deal(variant):
    levels, daily = read("catalogue.json")[variant], read("daily.json")[variant]
    assert list(levels) == list(LEVELS)
    assert all(len(numbers) >= LEAST_LISTED[variant] / 3 for numbers in levels.values())
    assert len(daily) >= 366
    everything = [number for numbers in (*levels.values(), daily) for number in numbers]
    assert len(set(everything)) == len(everything)


@pytest.mark.parametrize("variant", VARIANTS)
def test_sampled_deals_are_quick_wins_at_their_level(variant):
    for level, numbers in read("catalogue.json")[variant].items():
        for number in numbers[::100]:
            assert is_quick_win(variant, number)
            assert rate(deal(number, variant))[0] == level
    assert all(is_quick_win(variant, number) for number in read("daily.json")[variant][::75])


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_levels_differ_on_fresh_seeds(variant):
    easy, medium, hard = (
        sum(wins_blind(deal(number, variant), GAMES + number) for number in numbers[:50])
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
