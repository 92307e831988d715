import json
import multiprocessing
import os
import time

import pytest

from game import deal
from game.cli import parallel, position_file
from game.cli.errors import CommandError
from game.cli.survey import describe, wilson_interval
from game.rules.moves import parse_line
from game.rules.position import replay
from tests.cli.refusals import assert_refused

WON, LOST = deal(2), deal(1, "russian")
TEXT = f"{WON}\n{LOST}\n"


@pytest.mark.parametrize("jobs", [1, 2])
def test_solve_answers_in_input_order(run, tmp_path, jobs):
    (tmp_path / "in").write_text(TEXT * 2)
    status, out, err = run("solve", tmp_path / "in", "--jobs", jobs)
    answers = [line.partition(" ") for line in out.splitlines()]
    assert (status, err) == (0, "")
    assert [answer[0] for answer in answers] == ["won", "lost"] * 2
    assert replay(WON, parse_line(answers[0][2]))[-1].is_won
    assert answers[1] == ("lost", "", "")


def test_solve_in_json(run):
    won, lost = map(json.loads, run("solve", "--json", "--jobs", 1, stdin=TEXT.encode())[1].splitlines())
    assert list(won) == list(lost) == ["verdict", "line", "nodes", "seconds"]
    assert (won["verdict"], lost["verdict"], lost["line"]) == ("won", "lost", None)
    assert replay(WON, parse_line(won["line"]))[-1].is_won


def test_solve_says_unknown_when_time_runs_out(run):
    assert run("solve", "--seconds", "1e-9", stdin=str(deal(185)).encode()) == (0, "unknown\n", "")


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-8-sig") + "\ufeff".encode(),
        TEXT.replace("\n", "\r\n").encode("utf-16"),
        TEXT.encode("utf-16-le"),
        TEXT.encode("utf-16-be"),
        TEXT.encode("utf-32"),
        TEXT.replace("\n", "\r").encode(),
        ("\n \n" + TEXT.replace("\n", "\n\t\n")).encode(),
        TEXT.rstrip().encode(),
        TEXT.replace("Q", "Д").encode("cp1251"),
    ],
    ids=["bom", "stray bom", "notepad", "le", "be", "utf-32", "cr", "blank lines", "no last break", "ansi"],
)
def test_solve_reads_files_as_editors_save_them(run, data):
    assert run("solve", "--jobs", 1, stdin=data) == run("solve", "--jobs", 1, stdin=TEXT.encode())


@pytest.mark.parametrize("bad", [b"yukon | -", b"\x89PNG\x98\x00\x1b[2J"])
def test_a_bad_line_is_named_before_anything_is_solved(run, bad):
    assert_refused(run("solve", stdin=TEXT.encode() + b"\r\n" + bad), "line 4: ")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        *[(["solve", "--seconds", bad], "--seconds") for bad in ("0", "-1", "nan", "inf", "soon", "")],
        *[(["solve", "--jobs", bad], "--jobs") for bad in ("0", "-2", "1.5", "9999")],
        (["solve", "no-such-file"], "cannot read no-such-file"),
        (["solve", "."], "cannot read ."),
        (["survey", "9", "1"], "not a range"),
        (["survey", "1", "9" * 20], "not a range"),
        (["survey", "0", "5"], "not a deal number"),
        (["survey", "1", "5", "--variant", "spider"], "unknown variant"),
        (["catalogue", "--per-level", "0"], "--per-level"),
        (["catalogue", "--verify", "--folder", "no-such-folder"], "cannot read"),
    ],
)
def test_bad_arguments_give_one_line(run, arguments, cause):
    assert_refused(run(*arguments), cause)


def test_solve_skips_comments_and_titles_and_takes_boards(run):
    board = "\n".join(str(LOST).split(" | ")[2:])
    text = f"These are my deals\n# {LOST}\n{WON}\n\nDeal 1:\n{board}\n"
    expected = run("solve", "--jobs", 1, stdin=TEXT.encode())
    assert run("solve", "--jobs", 1, "--variant", "Russian Solitaire", stdin=text.encode()) == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "standard input holds no position"),
        ("My deals\n\n# none yet\n", "standard input holds no position"),
        (f"{WON}\n{str(WON).replace('|', '')}", "line 2: a position has | between its piles"),
        (f"Deals | 2026\n{WON}", "line 1: unknown variant"),
        (f"{WON}\n{str(WON).replace('<', '<??><', 1)}", "line 2: the cards do not add up"),
        ('<?xml version="1.0"?>\n<game/>', "yukon: this is XML"),
    ],
)
def test_solve_says_what_is_wrong_with_a_file(run, text, cause):
    assert_refused(run("solve", stdin=text.encode()), cause)


def test_a_worker_that_dies_is_an_error():
    with pytest.raises(CommandError, match="a worker process died"):
        list(parallel.in_order(os._exit, [1, 1, 1], 2))


def test_workers_end_when_their_answers_are_no_longer_wanted():
    answers = parallel.in_order(time.sleep, [0, 3600, 3600, 3600], 2)
    next(answers)
    answers.close()
    assert multiprocessing.active_children() == []


def test_a_huge_input_is_refused(run):
    assert_refused(run("solve", stdin=b"\n" * (position_file.MOST_MEGABYTES * 2**20 + 1)), "too big")


def test_survey_counts_the_verdicts(run):
    """Deals 1 to 200 of Russian Solitaire, which plain exhaustion decides too."""
    out = run("survey", 1, 200, "--variant", "russian", "--json", "--jobs", 2)[1]
    assert json.loads(out) == {"russian": {"deals": 200, "won": 12, "lost": 188, "unknown": 0}}
    assert "6.00%  3.47% to 10.19%" in run("survey", 1, 200, "--variant", "russian", "--jobs", 1)[1]


def test_the_interval_matches_known_values():
    assert wilson_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson_interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_unknown_deals_widen_the_winnable_share():
    text = describe("yukon", range(1, 101), {"deals": 100, "won": 50, "lost": 0, "unknown": 50})
    assert text.endswith("winnable: 40.38% to 100.00%")
