import json
import sys
from random import Random

import pytest

from game import advise, deal
from game.coach.sight import Sight
from game.rules.moves import line_text, parse_line
from game.rules.position import replay
from game.rules.variants import VARIANTS
from tests.cli.refusals import assert_refused
from tests.games import TRAP

WON = "yukon | KC KD KH QS | KS | - | - | - | - | - | -"
LOST = "russian | KC KD KH 9S | KS QS TS JS | - | - | - | - | - | -"


def lines(*positions):
    return "".join(f"{position}\n" for position in positions).encode()


@pytest.mark.parametrize("jobs", [1, 2])
def test_advise_answers_in_input_order(run, jobs):
    status, out, err = run("advise", "--json", "--jobs", jobs, stdin=lines(deal(2), WON, LOST))
    first, won, lost = map(json.loads, out.splitlines())
    assert (status, err) == (0, "")
    assert first == {"chance": advise(deal(2)).chance, "plan": line_text(advise(deal(2)).plan)}
    assert sum(replay(deal(2), parse_line(first["plan"]))[-1].hidden) == 20
    assert (won, lost) == ({"chance": 1, "plan": "1-F"}, {"chance": 0, "plan": None})


@pytest.mark.parametrize("variant", VARIANTS)
def test_advise_lists_the_best_plans(run, variant):
    starts = [deal(number, variant) for number in (2, 33, 74)]
    out = run("advise", "--json", "--plans", 4, "--jobs", 1, stdin=lines(*starts, TRAP, LOST))[1]
    *answers, lost = map(json.loads, out.splitlines())
    assert lost == {"chance": 0, "plan": None, "plans": []}
    assert max(len(answer["plans"]) for answer in answers) == 4
    for start, answer in zip([*starts, TRAP], answers, strict=True):
        listed, (chance, plan) = answer["plans"], advise(start)
        assert listed[:1] == ([{"plan": line_text(plan), "chance": chance}] if plan else [])
        assert listed == sorted(listed, key=lambda each: -each["chance"])
        ends = {replay(start, parse_line(each["plan"]))[-1] for each in listed}
        assert len(ends) == len(listed)
        assert all(sum(end.hidden) == sum(start.hidden) - 1 for end in ends)


@pytest.mark.parametrize("count", [0, -1, "many", 1001])
def test_advise_refuses_a_bad_count_of_plans(run, count):
    assert_refused(run("advise", "--plans", count, stdin=lines(WON)), "--plans")


def test_advise_in_words(run):
    assert run("advise", "--plans", 2, "--jobs", 1, stdin=lines(deal(2)))[1].count("\n  or ") == 1
    assert run("advise", "--jobs", 1, stdin=lines(WON, LOST)) == (0, "100.0% 1-F\n0.0% no plan\n", "")


@pytest.mark.parametrize("variant", VARIANTS)
def test_advise_says_the_same_whatever_lies_face_down_and_whether_it_is_named(run, variant):
    start = deal(33, variant)
    sight = Sight.of(start)
    shuffled = sight.filled(Random(1).sample(sight.unseen(), sum(sight.hidden)))
    assert shuffled != start
    assert "<??>" in str(sight)
    answers = run("advise", "--json", "--jobs", 1, stdin=lines(start, shuffled, sight))[1].splitlines()
    assert answers == answers[:1] * 3
    assert json.loads(answers[0])["plan"]


@pytest.mark.parametrize("command", ["solve", "moves", "play", "review"])
def test_the_other_commands_need_the_names_and_point_to_advise(run, command):
    sight = Sight.of(deal(1))
    result = run(command, stdin=lines(sight)) if command == "solve" else run(command, sight)
    assert_refused(result, "only “advise” takes <??>")


def test_advise_names_the_line_of_a_bad_position(run):
    assert_refused(run("advise", stdin=lines(WON, str(Sight.of(deal(1))).replace("<??> ", "", 1))), "line 2")


def test_training_says_what_it_needs(run, monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "numba", None)
    assert_refused(run("train", "--folder", tmp_path / "weights"), "pip install '.[train]'")
    assert not (tmp_path / "weights").exists()
