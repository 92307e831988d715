import json
from collections import Counter

import pytest

from game import deal
from game.cli import catalogue, criteria, parallel
from game.play.catalogue import week_of
from game.solver.difficulty import nearest_level, rate
from tests.cli.refusals import assert_refused
from tests.ui.world import CATALOGUE

LEVEL_BY_REMAINDER = {1: "easy", 2: "medium", 4: "hard"}
NO_DEALS = {"easy": [], "medium": [], "hard": []}


def level_by_number(variant, number, levels):
    level = LEVEL_BY_REMAINDER.get(number % 5)
    return level if level in levels else None


@pytest.fixture
def quick_levels(monkeypatch):
    """The players' games are slow, and test_criteria.py plays them."""
    monkeypatch.setattr(catalogue, "passed_level", level_by_number)
    monkeypatch.setattr(catalogue, "starter_moves", lambda start: 0)


@pytest.fixture
def make(run, tmp_path):
    return lambda *arguments: run("catalogue", "--variant", "yukon", "--folder", tmp_path, *arguments)


def deals_in(folder, name="catalogue.json"):
    return json.loads((folder / name).read_text())["yukon"]


def write(folder, name, value):
    (folder / name).write_text(json.dumps({"yukon": value}))


def test_the_catalogue_is_made_on_several_processes_and_verified(make, tmp_path, monkeypatch):
    monkeypatch.setattr(criteria, "SOUND_GAMES", 0)
    monkeypatch.setattr(parallel, "_SECONDS_BETWEEN_REPORTS", 0)
    write(tmp_path, "daily.json", [1, 2, 3, 4])
    status, _, err = make("--per-level", 1, "--jobs", 2)
    assert status == 0
    assert "easy 1/1, medium 1/1, hard 1/1" in err
    for level, (number,) in deals_in(tmp_path).items():
        assert rate(deal(number))[0] == level
        assert number > 4
    assert deals_in(tmp_path, "daily.json") == [1, 2, 3, 4]
    assert not (tmp_path / "weeks.json").exists()
    assert make("--verify", "--jobs", 1)[:2] == (0, "yukon: verified 1 easy, 1 medium, 1 hard, 4 daily\n")


@pytest.mark.usefixtures("quick_levels")
def test_one_command_makes_the_levels_and_whole_weeks(make, tmp_path, monkeypatch):
    monkeypatch.setitem(catalogue.DEALS_A_LEVEL, "yukon", 2)
    monkeypatch.setattr(catalogue, "WEEKS_LISTED", 2)
    assert make("--jobs", 1)[0] == 0
    assert deals_in(tmp_path) == {"easy": [1, 6], "medium": [2, 7], "hard": [4, 9]}
    weeks = deals_in(tmp_path, "weeks.json")
    assert {level: len(numbers) for level, numbers in weeks.items()} == Counter(week_of("yukon") * 2)
    assert weeks["hard"] == [10_000_004, 10_000_009, 10_000_014, 10_000_019]

    monkeypatch.setattr(catalogue, "WEEKS_LISTED", 1)
    assert make("--jobs", 1)[0] == 0
    assert deals_in(tmp_path, "weeks.json") == weeks


@pytest.mark.usefixtures("quick_levels")
def test_a_run_goes_on_from_the_deals_that_are_saved(make, tmp_path, monkeypatch):
    tried = []

    def interrupt_once(variant, number, levels):
        tried.append(number)
        if len(tried) == 9:
            raise KeyboardInterrupt
        return level_by_number(variant, number, levels)

    monkeypatch.setattr(catalogue, "passed_level", interrupt_once)
    assert make("--per-level", 3, "--jobs", 1)[0] == 130
    assert deals_in(tmp_path) == {"easy": [1, 6], "medium": [2, 7], "hard": [4]}
    assert make("--per-level", 3, "--jobs", 1)[0] == 0
    assert min(tried[9:]) == 5
    assert deals_in(tmp_path) == {"easy": [1, 6, 11], "medium": [2, 7, 12], "hard": [4, 9, 14]}
    assert make("--per-level", 1, "--jobs", 1)[0] == 0
    assert deals_in(tmp_path) == {"easy": [1], "medium": [2], "hard": [4]}


@pytest.mark.usefixtures("quick_levels")
def test_the_shortest_easy_deals_come_first(make, tmp_path, monkeypatch):
    moves = {deal(1): 50, deal(6): 40, deal(11): 30, deal(16): 20}
    monkeypatch.setattr(catalogue, "starter_moves", moves.get)
    monkeypatch.setattr(catalogue, "STARTERS", 2)
    make("--per-level", 4, "--jobs", 1)
    assert deals_in(tmp_path)["easy"] == [16, 11, 1, 6]


@pytest.mark.parametrize(
    ("levels", "weeks", "daily", "cause"),
    [
        ({"hard": [10]}, {}, [], "deal 10 (hard) is not won"),
        ({}, {}, [10], "deal 10 (daily) is not won"),
        ({"easy": [4]}, {}, [], "deal 4 is not easy, or not fair"),
        ({}, {"hard": [15]}, [], "deal 15 is not hard, or not fair"),
        ({"easy": [2]}, {}, [2], "deal 2 is listed 2 times"),
        ({"easy": [2]}, {"easy": [2]}, [], "deal 2 is listed 2 times"),
        ({"easy": ["2"]}, {}, [], "not a list of deal numbers"),
    ],
)
def test_verify_finds_each_fault(make, tmp_path, levels, weeks, daily, cause):
    write(tmp_path, "catalogue.json", NO_DEALS | levels)
    write(tmp_path, "weeks.json", NO_DEALS | weeks)
    write(tmp_path, "daily.json", daily)
    assert_refused(make("--verify", "--jobs", 1), cause)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{", "is not JSON"),
        ('{"yukon": 3}', "not a table of levels"),
        ('{"yukon": {}}', "not a list of deal"),
    ],
)
def test_catalogue_overwrites_no_file_that_it_cannot_read(make, tmp_path, text, cause):
    (tmp_path / "catalogue.json").write_text(text)
    assert_refused(make("--per-level", 1), cause)
    assert (tmp_path / "catalogue.json").read_text() == text


def test_the_early_daily_deals_are_rated_in_their_order(make, tmp_path, monkeypatch):
    monkeypatch.setattr(criteria, "_is_fair", lambda start: start != deal(2))
    monkeypatch.setattr(catalogue, "RATED_DAYS", 3)
    write(tmp_path, "daily.json", [1, 2, 3, 4])
    (tmp_path / "ratings.json").write_text('{"double": "e"}')
    status, out, _ = make("--rate-daily", "--jobs", 1)
    assert (status, out.endswith("1 luck\n")) == (0, True)
    ratings = json.loads((tmp_path / "ratings.json").read_text())
    assert ratings == {"double": "e", "yukon": f"hl{nearest_level(deal(3))[0]}"}


@pytest.mark.parametrize(
    ("letters", "cause"),
    [
        ("e", "deal 4 (daily) is wrongly rated"),
        ("hh", "one letter for each"),
        ("x", "not a row of the letters"),
    ],
)
def test_verify_checks_the_daily_ratings(make, tmp_path, letters, cause):
    write(tmp_path, "catalogue.json", NO_DEALS)
    write(tmp_path, "daily.json", [4])
    write(tmp_path, "ratings.json", letters)
    assert_refused(make("--verify", "--jobs", 1), cause)


@pytest.mark.parametrize(("options", "variant"), [((), "yukon"), (("--variant", "double"), "double")])
def test_the_list_gives_the_shipped_deals_from_any_folder(run, monkeypatch, tmp_path, options, variant):
    monkeypatch.chdir(tmp_path)
    status, out, _ = run("catalogue", "--list", *options)
    entries = [line.split() for line in out.splitlines()]
    assert status == 0
    assert {level for _, level in entries} == set(NO_DEALS)
    assert all(CATALOGUE.level_of(variant, int(number)) == level for number, level in entries)
