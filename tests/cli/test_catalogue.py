import json

import pytest

from game import deal
from game.cli import catalogue, parallel
from game.solver.difficulty import nearest_level, rate
from tests.cli.refusals import assert_refused
from tests.ui.world import CATALOGUE

UNFAIR = (2, 5, 31)


@pytest.fixture(autouse=True)
def quick_fairness(monkeypatch):
    """The coach's own games are slow, and test_shipped_deals.py plays them."""
    monkeypatch.setattr(catalogue, "is_fair", lambda start: start not in map(deal, UNFAIR))


@pytest.fixture
def make(run, tmp_path):
    def make(*arguments, folder=tmp_path):
        work = tmp_path / "work.json"
        return run("catalogue", "--variant", "yukon", "--folder", folder, "--work", work, *arguments)

    return make


def levels_in(folder):
    return json.loads((folder / "catalogue.json").read_text())["yukon"]


def test_catalogue_fills_each_level_and_leaves_the_daily_deals_alone(make, tmp_path, monkeypatch):
    monkeypatch.setattr(parallel, "_SECONDS_BETWEEN_REPORTS", 0)
    daily = '{"yukon": [1, 2, 3, 4]}'
    (tmp_path / "daily.json").write_text(daily)
    status, _, err = make("--per-level", 2, "--jobs", 2)
    assert status == 0
    assert "easy 2/2, medium 2/2, hard 2/2" in err
    for level, numbers in levels_in(tmp_path).items():
        assert [rate(deal(number))[0] for number in numbers] == [level] * 2
        assert min(numbers) > 4
        assert not set(numbers) & set(UNFAIR)
    assert (tmp_path / "daily.json").read_text() == daily
    assert make("--verify", "--jobs", 1)[:2] == (0, "yukon: verified 2 easy, 2 medium, 2 hard, 4 daily\n")


def test_catalogue_resumes_after_an_interruption(make, tmp_path, monkeypatch):
    monkeypatch.setattr(catalogue, "_BATCH", 3)
    make("--per-level", 2, "--jobs", 1, folder=tmp_path / "whole")
    rating, rated = catalogue._rating, []

    def interrupt_once(variant, wanted, number):
        rated.append(number)
        if len(rated) == 5:
            raise KeyboardInterrupt
        return rating(variant, wanted, number)

    monkeypatch.setattr(catalogue, "_rating", interrupt_once)
    assert make("--per-level", 2, "--jobs", 1)[0] == 130
    assert not (tmp_path / "catalogue.json").exists()
    assert make("--per-level", 2, "--jobs", 1)[0] == 0
    assert rated[:8] == [1, 2, 3, 4, 5, 4, 5, 6]
    assert levels_in(tmp_path) == levels_in(tmp_path / "whole")
    assert not (tmp_path / "work.json").exists()


@pytest.mark.parametrize(
    ("changes", "daily", "cause"),
    [
        ({"hard": [10]}, [], "deal 10 (hard) is not won"),
        ({}, [10], "deal 10 (daily) is not won"),
        ({"easy": [9]}, [], "deal 9 is not easy"),
        ({"easy": [31]}, [], "deal 31 (easy) is not fair"),
        ({"easy": [2]}, [2], "deal 2 is listed 2 times"),
        ({"easy": ["2"]}, [], "not a list of deal numbers"),
    ],
)
def test_verify_finds_each_fault(make, tmp_path, changes, daily, cause):
    levels = {"easy": [], "medium": [], "hard": []} | changes
    (tmp_path / "catalogue.json").write_text(json.dumps({"yukon": levels}))
    (tmp_path / "daily.json").write_text(json.dumps({"yukon": daily}))
    assert_refused(make("--verify", "--jobs", 1), cause)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("catalogue.json", "{", "is not JSON"),
        ("catalogue.json", '{"yukon": 3}', "not a table of levels"),
        ("work.json", '{"notes": "mine"}', "not a catalogue's working file"),
    ],
)
def test_catalogue_overwrites_no_file_that_it_cannot_read(make, tmp_path, name, text, cause):
    (tmp_path / name).write_text(text)
    assert_refused(make("--per-level", 1), cause)
    assert (tmp_path / name).read_text() == text


def test_the_daily_deals_are_rated_in_their_order(make, tmp_path):
    (tmp_path / "daily.json").write_text('{"yukon": [1, 2, 3]}')
    (tmp_path / "ratings.json").write_text('{"double": "e"}')
    status, out, _ = make("--rate-daily", "--jobs", 1)
    assert (status, out.endswith("1 luck\n")) == (0, True)
    ratings = json.loads((tmp_path / "ratings.json").read_text())
    assert ratings == {"double": "e", "yukon": f"hl{nearest_level(deal(3))[0]}"}


@pytest.mark.parametrize(
    ("letters", "cause"),
    [
        ("e", "deal 1 (daily) is wrongly rated"),
        ("hh", "one letter for each"),
        ("x", "not a row of the letters"),
    ],
)
def test_verify_checks_the_daily_ratings(make, tmp_path, letters, cause):
    (tmp_path / "catalogue.json").write_text('{"yukon": {"easy": [], "medium": [], "hard": []}}')
    (tmp_path / "daily.json").write_text('{"yukon": [1]}')
    (tmp_path / "ratings.json").write_text(json.dumps({"yukon": letters}))
    assert_refused(make("--verify", "--jobs", 1), cause)


@pytest.mark.parametrize(("options", "variant"), [((), "yukon"), (("--variant", "double"), "double")])
def test_the_list_gives_the_shipped_deals_from_any_folder(run, monkeypatch, tmp_path, options, variant):
    monkeypatch.chdir(tmp_path)
    status, out, _ = run("catalogue", "--list", *options)
    entries = [line.split() for line in out.splitlines()]
    assert status == 0
    assert len(entries) >= 300
    assert all(CATALOGUE.level_of(variant, int(number)) == level for number, level in entries)
