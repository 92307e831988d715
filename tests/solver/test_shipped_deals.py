"""A sample of the lists in static/deals. ``catalogue --verify`` checks every deal."""

import json
from datetime import date, timedelta
from hashlib import sha256
from math import inf
from pathlib import Path

import pytest

from game import deal
from game.cli.catalogue import RATED_DAYS, WEEKS_LISTED
from game.cli.criteria import daily_rating, is_quick_win, starter_moves
from game.cli.fairness import coach_game, sound_games
from game.play.catalogue import FIRST_MONDAY, LUCK, Catalogue, week_of
from game.rules.variants import VARIANTS
from game.solver.blind import wins_blind
from game.solver.difficulty import GAMES, LEVELS, rate

FOLDER = Path(__file__).resolve().parents[2] / "static" / "deals"
CATALOGUE = Catalogue(lambda name: (FOLDER / name).read_bytes())
LEAST_A_LEVEL = {"yukon": 400, "russian": 100, "double": 100}
LEAST_SURVEYED = {"yukon": 2000, "russian": 5000, "double": 300}


def read(name):
    return json.loads((FOLDER / name).read_text(encoding="utf-8"))


def days_from(first, count):
    return [first + timedelta(day) for day in range(count)]


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_lists_are_long_enough_and_share_no_deal(variant):
    levels, weeks = read("catalogue.json")[variant], read("weeks.json")[variant]
    assert list(levels) == list(LEVELS)
    assert all(len(numbers) >= LEAST_A_LEVEL[variant] for numbers in levels.values())
    lists = (*levels.values(), *weeks.values(), read("daily.json")[variant])
    everything = [number for numbers in lists for number in numbers]
    assert len(set(everything)) == len(everything)


@pytest.mark.parametrize("name", ["catalogue.json", "weeks.json"])
@pytest.mark.parametrize("variant", VARIANTS)
def test_sampled_deals_are_quick_wins_at_their_level_and_won_soundly(variant, name):
    """New weights need new lists."""
    for level in set(week_of(variant)):
        start = deal(read(name)[variant][level][-1], variant)
        assert is_quick_win(start)
        assert rate(start)[0] == level
        assert all(sound_games(start, [0], sure_chance=0.99))


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_sampled_deal_of_each_level_is_won_by_the_coach(variant):
    for level, numbers in read("catalogue.json")[variant].items():
        start = deal(numbers[0], variant)
        assert is_quick_win(start) and coach_game(start).won
        assert rate(start)[0] == level


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_levels_differ_on_fresh_seeds(variant):
    easy, medium, hard = (
        sum(wins_blind(deal(numbers[game % len(numbers)], variant), GAMES + game) for game in range(40))
        for numbers in read("catalogue.json")[variant].values()
    )
    assert easy - 8 > medium > hard + 8


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_page_vouches_only_for_levels_that_are_measured_to_hold(variant):
    for level, numbers in read("catalogue.json")[variant].items():
        holds = read("sound.json")[variant][level] >= 0.95
        assert CATALOGUE.rating(variant, numbers[-1]) == (level if holds else None)
        assert CATALOGUE.level_of(variant, numbers[-1]) == level


def test_yukon_meets_its_targets_and_a_deal_that_has_left_has_no_promise():
    wins = read("sound.json")["yukon"]
    assert wins["easy"] >= 0.98 and min(wins.values()) >= 0.95
    assert (CATALOGUE.level_of("yukon", 4608), CATALOGUE.rating("yukon", 4608)) == ("any", None)


def test_the_starters_are_never_lost_by_the_simple_player_and_the_shortest_is_first():
    first, last = (starter_moves(deal(CATALOGUE.starters[index])) for index in (0, -1))
    assert first <= last < inf


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_days_before_february_keep_their_deals_and_have_ratings(variant):
    days = days_from(date(2026, 12, 1), RATED_DAYS)
    assert days[-1] == date(2027, 1, 31)
    assert [CATALOGUE.daily(variant, day) for day in days] == read("daily.json")[variant][:RATED_DAYS]
    assert all(CATALOGUE.daily_rating(variant, day) for day in days)
    assert all(is_quick_win(deal(CATALOGUE.daily(variant, day), variant)) for day in days[::20])


@pytest.mark.parametrize("rating", ["easy", LUCK])
def test_sampled_early_days_have_their_rating(rating):
    number = read("daily.json")["russian"][read("ratings.json")["russian"].index(rating[0])]
    assert daily_rating("russian", number) == CATALOGUE.rating("russian", number) == rating


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_week_goes_from_easy_to_hard_and_a_level_is_used_up_before_it_wraps(variant):
    days = days_from(FIRST_MONDAY, 1000)
    for level, numbers in read("weeks.json")[variant].items():
        dealt = [CATALOGUE.daily(variant, day) for day in days if week_of(variant)[day.weekday()] == level]
        assert dealt[: 2 * len(numbers)] == 2 * numbers
        assert len(numbers) >= WEEKS_LISTED * week_of(variant).count(level)
    promises = [level if read("sound.json")[variant][level] >= 0.95 else None for level in week_of(variant)]
    assert all(CATALOGUE.daily_rating(variant, day) == promises[day.weekday()] for day in days)


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_daily_deal_is_known_by_its_number_once_its_day_has_come(variant):
    for day in [*days_from(date(2027, 1, 25), 14), date(2031, 6, 1)]:
        number = CATALOGUE.daily(variant, day)
        assert CATALOGUE.day_of(variant, number, day) == day
        assert CATALOGUE.day_of(variant, number, day + timedelta(20)) == day
        assert CATALOGUE.day_of(variant, number, date(2027, 1, 24)) is None


def test_a_former_deal_of_a_later_day_is_no_daily_deal():
    assert CATALOGUE.day_of("yukon", CATALOGUE.former_daily("yukon", FIRST_MONDAY), date.max) is None
    assert CATALOGUE.day_of("yukon", CATALOGUE.daily("yukon", date(2027, 1, 1)), date.max) == date(2027, 1, 1)


@pytest.mark.parametrize(
    ("variant", "digest"),
    [
        ("yukon", "4192ff56479f344a3fa8ccc14e06f1abd1ac48a409ca8e71795a2787c911595e"),
        ("russian", "790d6fd947f561671a5e78aa8bde84e3757c5edb745bd42b4c1ad621771610c9"),
        ("double", "7acea28c3f8095f8460d1f07d936ddd0b5e28a8815595d5674f8a44518f6bf01"),
    ],
)
def test_the_listed_weeks_never_change(variant, digest):
    """Players' calendars depend on them. Do not update these hashes."""
    assert sha256(json.dumps(read("weeks.json")[variant], sort_keys=True).encode()).hexdigest() == digest


def test_the_daily_lists_never_change():
    """Players' calendars depend on them. Do not update this hash."""
    content = json.dumps(read("daily.json"), sort_keys=True).encode()
    assert sha256(content).hexdigest() == "6f36be80e1603de167479b35e96738ab4d0be5305c3530233d7f93580006f979"


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_survey_adds_up(variant):
    counts = read("survey.json")[variant]
    assert counts["won"] + counts["lost"] + counts["unknown"] == counts["deals"] >= LEAST_SURVEYED[variant]
