"""Verdicts, the warning and dead ends, with a worker that is prompt, late or broken."""

import json

import pytest

from game import Move, deal, solve
from game.rules.moves import FOUNDATION
from game.rules.position import replay
from game.ui.advice import dead_end
from game.ui.core.effects import SimpleEffect, TellWorker
from game.ui.core.intents import OfflineChanged, Signal
from game.worker.requests import ProveStuck, Solve
from tests.games import CROWDED_DEAD_END, SHUTTLE, TRAP, table
from tests.ui.games import DEAL, TO_FINISH, losing_game, shows
from tests.ui.world import Tab


def lost_tab():
    opening, blunder = losing_game()
    tab = Tab(opening._replace(moves=())).play(*opening.moves)
    return tab, replay(opening.start, opening.moves), blunder


def test_a_hint_at_the_auto_finish_spoils_no_win():
    tab = Tab(DEAL).play(*TO_FINISH)
    first = tab.statistics()
    tab.wait(60_000).press("hint").settle().press("finish")
    assert tab.statistics() == first and tab.record.win.used == ()


def test_a_game_lost_on_purpose_is_rewound():
    tab, positions, blunder = lost_tab()
    assert tab.settle().body("verdict") == "lost" and "lost" not in tab.status
    assert "This game is lost" in tab.press("check").settle().status
    assert "This game is lost" in tab.press("hint").settle().status
    assert f"Move {blunder} lost it" in tab.press("rewind").settle().status
    assert shows(tab, positions[blunder - 1])
    assert solve(positions[blunder - 1].play(Move.parse(tab.body("hint")))).verdict == "won"
    assert {"blunder", "played"} & set(tab.marked("data-glow").values())
    assert shows(tab.press("redo", "redo"), positions[-1])


def test_a_double_click_on_rewind_keeps_the_answer():
    tab, _, blunder = lost_tab()
    answer = tab.press("rewind").settle().status, tab.body("hint")
    assert (tab.press("rewind").settle().status, tab.body("hint")) == answer
    assert f"Move {blunder} lost it" in tab.status


def test_undecided_positions_make_the_rewind_say_at_the_latest():
    tab, positions, blunder = lost_tab()
    tab.state.advice.analysis.knowledge.learn(positions[blunder], "unknown")
    assert f"Lost by move {blunder + 1} at the latest" in tab.press("rewind").settle().status
    assert shows(tab, positions[blunder - 1])


@pytest.mark.parametrize("question", ["check", "hint", "rewind"])
def test_a_deal_that_never_could_be_won_is_not_blamed_on_the_player(question):
    tab = Tab("#deal=10").play(deal(10).moves()[0]).reloaded().press(question).settle()
    assert "cannot be won" in tab.status or "could not be won from the start" in tab.status
    assert tab.take_offer().body("deal") != "10"


def test_a_deal_that_is_stuck_at_once_offers_a_new_one_and_no_undo():
    tab = Tab(DEAL).play(TO_FINISH[0]).follow("#variant=russian&deal=19").wait(40)
    assert tab.body("state") == "stuck" and tab.panel.startswith("This deal cannot be won")
    assert tab.buttons() == ["Close", "New game"]


def test_an_undecided_position_gets_a_hint_by_sight_that_says_so():
    tab = Tab(TRAP).wait(40).give_up()
    assert tab.body("verdict") == "unknown"
    assert Move.parse(tab.press("hint").body("hint")) in TRAP.moves()
    assert "not checked" in tab.status and set(tab.marked("data-glow").values()) == {"guess"}
    assert "Unknown" in tab.press("check").give_up().status
    assert "Yes, you can still win" in tab.press("check").settle().status


def test_a_hint_while_the_solver_loads_says_that_it_is_not_checked():
    tab = Tab(TRAP, has_worker=False).press("hint")
    assert (tab.status, tab.body("hint")) == ("The solver is still loading.", None)
    assert tab.wait(3000).body("hint") and "not checked" in tab.status
    assert "not checked" not in tab.settle().status and set(tab.marked("data-glow").values()) == {"hint"}


def test_the_warning_lasts_through_undo_and_redo():
    tab = Tab("#deal=43", settings={"warn": True}).settle()
    assert tab.text("sign") == ""
    assert tab.play(Move.parse("4.3-5")).settle().status == "That move loses the game."
    assert tab.take_offer().settle().text("sign") == ""
    assert "lost" in tab.press("redo").settle().status
    assert tab.keys("Escape").text("sign") == tab.reloaded().settle().text("sign") == "Lost"


def test_the_warning_says_when_it_cannot_check():
    tab = Tab("#deal=4", settings={"warn": True}).send(Signal.WORKER_FAILED).play(TO_FINISH[0])
    assert "not checked" in tab.status and tab.text("sign") == "Not checked"
    tab.wait(1000).settle()
    assert "not checked" not in tab.status and tab.text("sign") == ""


def test_a_late_answer_is_never_shown_for_another_position():
    tab = Tab("#deal=2").press("hint").work()
    tab.follow("#variant=russian&deal=1").deliver()
    assert (tab.body("hint"), tab.body("verdict")) == (None, None)
    assert (tab.settle().body("hint"), tab.body("verdict")) == (None, "lost")
    assert "lost" not in tab.status


def test_an_answer_outweighs_news_that_nobody_asked_for():
    tab = Tab(TRAP).press("check").settle().send(OfflineChanged("installed"))
    assert tab.status.startswith("Yes, you can still win")


def test_a_worker_that_fails_or_falls_silent_is_restarted():
    tab = Tab(TRAP).send(Signal.WORKER_FAILED)
    assert "restarting" in tab.press("check").status
    tab.deliver().wait(25_000)
    assert tab.effects.count(SimpleEffect.START_WORKER) == 3
    assert "Yes, you can still win" in tab.settle().status


def test_a_question_from_the_player_goes_first(monkeypatch):
    monkeypatch.setattr(dead_end, "PAGE_POSITIONS", 10)
    tab = Tab(CROWDED_DEAD_END).wait(40).give_up().press("check")
    told = [effect for effect in tab.effects if isinstance(effect, TellWorker)]
    assert [type(tab.requests()[job_id]) for job_id in json.loads(told[-1].text)["order"]] == [
        Solve,
        ProveStuck,
    ]


def test_only_a_shuttle_left_is_stuck_with_no_worker_and_no_hint_offers_it():
    tab = Tab(SHUTTLE, has_worker=False).wait(40)
    assert tab.body("state") == "stuck"
    assert tab.press("hint").body("hint") is None and "cannot be won" in tab.status
    assert tab.play(Move.parse("1.1-2")).body("state") == "stuck"
    assert tab.press("undo").wait(40).use("New game").body("state") == "playing"


def test_a_dead_end_of_the_players_own_making_offers_the_way_back():
    tab = Tab(TRAP).settle()
    while ups := [move for move in tab.position.moves() if move.target == FOUNDATION]:
        tab.play(ups[0]).settle()
    assert tab.body("state") == "stuck" and tab.buttons()[1] == "Where did I lose it?"
    assert tab.use("Close").panel == ""


def test_a_dead_end_too_large_for_the_page_is_found_by_the_worker(monkeypatch):
    monkeypatch.setattr(dead_end, "PAGE_POSITIONS", 100)
    tab = Tab(CROWDED_DEAD_END).wait(40)
    assert tab.body("state") == "playing"
    assert tab.settle().body("state") == "stuck"


@pytest.mark.parametrize(
    "position",
    [table("<7S> KS"), table("<7S> 9H 8S", "<8D> 9D")],
    ids=["a king to an empty column", "after a sideways move"],
)
def test_no_false_end(position):
    assert Tab(position).settle().body("state") == "playing"
