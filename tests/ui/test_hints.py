"""Hints and the sign of the chance. No test here depends on which plan the coach likes best."""

import json
from random import Random

import pytest

from game import Move, advise, deal, solve
from game.coach import advice as advise_job
from game.coach.sight import Sight
from game.play.links import Opening
from game.rules.cards import card_text
from game.rules.moves import parse_line
from game.text.sentences import brief_move
from game.ui.advice.plans import percent, plan_stages
from game.ui.core.intents import Choose, Signal
from game.worker.requests import Advise
from tests.games import TRAP, WINS, table
from tests.ui.games import DEAL, LINE, POSITIONS, TO_FINISH, losing_game, shows
from tests.ui.world import Tab

FAIR = {"fair_hints": True}


def hinted(tab):
    return Move.parse(tab.press("hint").settle().body("hint"))


def numbers(tab):
    return sorted(int(each.text) for each in tab.elements("arrows") if each.tag == "text")


def follow_hints(tab, strays=0, seed=0):
    """Play to the auto-finish. Up to ``strays`` times, make some other move that does not lose."""
    seen, random = set(), Random(seed)
    tab.page.draw = lambda *given: None  # Most of the time would go to drawing.
    while not tab.state.session.game.is_decided:
        position = tab.position
        assert position not in seen
        seen.add(position)
        move, other = (
            tab.press("hint").settle().state.advice.advisor.answer.arrows[0].move,
            random.choice(position.moves()),
        )
        if strays and random.random() < 0.3 and solve(position.play(other), 0.2).line:
            move, strays, seen = other, strays - 1, set()
        tab.play(move)
    del tab.page.draw
    return tab


@pytest.fixture
def coach_says(monkeypatch):
    """Have the worker's coach answer with ``plan_for(sight)``, or as itself where that gives None."""
    real = advise_job.advising

    def install(plan_for):
        def advising(sight):
            plan = plan_for(sight)
            return (yield from real(sight)) if plan is None else (0.5, tuple(plan))

        monkeypatch.setattr(advise_job, "advising", advising)

    return install


# Checked hints


@pytest.mark.parametrize(
    ("variant", "deals"), [("yukon", (1, 2, 3, 4, 5, 6)), ("russian", (33, 74)), ("double", (1,))]
)
def test_hints_alone_win_and_never_loop(variant, deals):
    winnable = [number for number in deals if solve(deal(number, variant)).line]
    assert len(winnable) > len(deals) / 2
    for number in winnable:
        tab = follow_hints(Tab(Opening.of_deal(variant, number)))
        assert "press Auto-finish" in tab.press("hint").settle().status
        assert tab.press("finish").body("state") == "won" and tab.record.win.used == ("hint",)


@pytest.mark.parametrize(("variant", "made"), [("yukon", 5), ("yukon", 20), ("russian", 9), ("double", 70)])
@pytest.mark.parametrize("auto_up", [False, True])
def test_hints_win_from_the_middle_of_a_game_and_between_moves_of_ones_own(variant, made, auto_up):
    number, line = WINS[variant]
    tab = Tab(Opening.of_deal(variant, number)._replace(moves=tuple(line[:made])), {"auto_up": auto_up})
    assert follow_hints(tab, strays=4, seed=made).record.win


def test_a_coach_that_would_go_to_and_fro_is_held_to_its_plan(coach_says):
    there, back, turn = parse_line("3.1-4 4.1-3 1.1-6")
    start = table("<JC> KC", "KS QS JS TS 9S", "KH QH JH TH 9H 8S", "KD QD JD TD 9D", "QC")
    coach_says(
        lambda sight: (
            [there if sight.columns[2] == start.columns[2] else back, turn] if any(sight.hidden) else None
        )
    )
    tab = Tab(start)
    assert hinted(tab) == there and hinted(tab.play(there)) == turn


def test_a_hint_shows_the_whole_plan_and_what_it_achieves(coach_says):
    plan = LINE[:2]
    coach_says(lambda sight: plan if sight.hidden == DEAL.start.hidden else None)
    tab = Tab(DEAL)
    assert hinted(tab) == plan[0] and numbers(tab) == list(range(1, len(plan) + 1))
    assert f"In {len(plan)} moves: " in tab.status and "look" not in tab.status
    assert tab.status.endswith(f"Then {brief_move(tab.words, POSITIONS[1], plan[1])}.")
    assert tab.play(plan[0]).body("hint") == str(plan[1]), "with no new press, and no word from the worker"
    assert "The goal: turn" in tab.status and tab.wait(40).elements("arrows")
    assert tab.play(plan[1]).settle().body("hint") is None, "a turned card ends the plan"


def test_a_hint_goes_once_it_is_not_followed(coach_says):
    coach_says(lambda sight: LINE[:2] if sight == Sight.of(DEAL.start) else None)
    other = next(move for move in DEAL.start.moves() if move != LINE[0] and not DEAL.start.turns_card(move))
    assert Tab(DEAL).press("hint").settle().play(other).settle().body("hint") is None
    assert Tab(DEAL).press("hint").settle().play(LINE[0]).press("undo").settle().body("hint") is None


@pytest.mark.parametrize("target", [2, 3])
def test_a_tap_on_the_hinted_card_goes_where_the_hint_says(coach_says, target):
    move = Move.parse(f"1.3-{target}")
    coach_says(lambda sight: [move])
    start = table("<7S> <2H> 8S KD 2C", "9H", "9D", "TS", "KH", "-", "KS")
    assert "Where to" in Tab(start).click("8S").status
    assert shows(Tab(start, FAIR).press("hint").settle().click("8S"), start.play(move))


def test_the_next_hint_is_ready_when_a_plan_ends():
    tab = Tab(DEAL).press("hint").settle()
    while move := tab.body("hint"):
        tab.play(Move.parse(move))
    assert tab.position.hidden != DEAL.start.hidden and tab.press("hint").body("hint")


def test_the_worker_keeps_a_few_hints_ahead_and_then_rests():
    tab = Tab(DEAL).press("hint").settle()
    assert not tab.state.worker.running
    for _ in range(3):
        while move := tab.body("hint"):
            tab.play(Move.parse(move))
            assert not tab.state.worker.running, "nothing starts before the frame is drawn"
        assert tab.press("hint").body("hint")


def test_following_a_hint_does_not_cancel_the_work_on_the_next():
    tab = Tab(DEAL).wait(1000).settle().press("hint")
    running = dict(tab.state.worker.running)
    assert running and tab.play(Move.parse(tab.body("hint"))).state.worker.running == running


def test_a_nudge_gives_the_goal_and_no_move(coach_says):
    coach_says(lambda sight: LINE[:2] if sight == Sight.of(DEAL.start) else None)
    assert Tab(DEAL).text("offer") == ""
    tab, column = Tab(DEAL, {"nudge": True}).take_offer().settle(), LINE[1].source
    assert tab.status == f"The goal: turn a card in column {column + 1}. It takes 2 moves."
    assert tab.body("hint") is None and not tab.elements("arrows") and tab.record.used == ("hint",)
    assert list(tab.marked("data-glow")) == [card_text(DEAL.start.columns[column][DEAL.start.hidden[column]])]
    assert "It takes 1 move" in tab.play(LINE[0]).status and tab.take_offer().body("hint") == str(LINE[1])


def test_a_nudge_with_no_plan_to_go_by_names_no_move():
    lost, loading = Tab("#deal=10").keys("g").settle(), Tab(DEAL, has_worker=False).keys("g").wait(3000)
    assert (lost.status, loading.status) == (lost.words.deal_lost, "The solver is still loading.")
    assert lost.marked("data-glow") == loading.marked("data-glow") == {}


@pytest.mark.parametrize(
    ("columns", "line", "sentence"),
    [
        (("<2C> <3C> QS", "KH"), "1.1-2", "The goal: turn a card in column 1."),
        (
            ("QS", "KH", "<2C> KS"),
            "1.1-2 3.1-1",
            "In 2 moves: empty column 1; turn the last card in column 3.",
        ),
        (
            ("<2C> <3C> QS QH", "KH"),
            "1-F 1.1-2",
            "In 2 moves: turn a card in column 1.",
        ),
    ],
)
def test_what_a_plan_achieves(columns, line, sentence):
    position = table(*columns, "KD")
    assert plan_stages(Tab().words, position, tuple(parse_line(line))) == sentence


def test_where_the_plan_would_lose_the_hint_wins_and_says_that_it_looked(coach_says):
    position, loser = next(
        (position, move)
        for position in map(deal, range(1, 99))
        for move in position.moves()
        if position.turns_card(move) and solve(position.play(move)).verdict == "lost" and solve(position).line
    )
    coach_says(lambda sight: [loser])
    tab = Tab(position)
    assert solve(position.play(hinted(tab))).verdict == "won"
    assert "would lose, so this hint had to look" in tab.status
    assert tab.send(Choose("fair_hints", True)).body("hint") is None
    assert hinted(tab) == loser and "look" not in tab.status


def test_a_plan_that_is_not_proved_is_not_shown_nor_is_its_end_called_unknown(coach_says):
    position, plan = next(
        (position, [move])
        for position, taken in zip(POSITIONS, LINE, strict=False)
        for move in position.moves()
        if move != taken and position.turns_card(move) and solve(position.play(move)).line
    )
    coach_says(lambda sight: plan if sight.hidden == position.hidden else None)
    tab = Tab(position)
    tab.state.advice.analysis.knowledge.learn_win(DEAL.start, LINE)
    tab.press("hint").work().deliver().give_up()
    assert tab.status.endswith("This hint had to look at the face-down cards.")
    assert tab.play(*plan).settle().body("verdict") == "won"


def test_a_slow_or_stopped_coach_leaves_the_winning_move():
    tab = Tab(DEAL).wait(40).work().deliver().press("hint")
    assert (tab.status, tab.body("hint")) == ("The coach is thinking…", None)
    move = Move.parse(tab.wait(2500).body("hint"))
    assert solve(DEAL.start.play(move)).line and "The coach has not answered" in tab.status
    assert tab.settle().body("hint") == str(move), "an answer that has been given stays"
    assert tab.play(move).send(Signal.WORKER_FAILED).press("hint").body("hint")


def test_the_worker_thinks_ahead_once_the_player_pauses():
    tab = Tab(DEAL).settle().play(LINE[0]).settle()
    assert Advise not in map(type, tab.requests().values())
    tab.wait(1000).settle()
    assert tab.body("hint") is None and tab.record.used == ()
    assert tab.press("hint").body("hint")


def test_a_lost_game_still_gets_the_best_move():
    opening, _ = losing_game()
    tab = Tab("#deal=10")
    assert hinted(tab) == advise(deal(10)).plan[0]
    assert "cannot be won" in tab.status and "The best try" in tab.status
    assert set(tab.marked("data-glow").values()) == {"guess"}
    tab = Tab(opening._replace(moves=())).play(*opening.moves).press("hint").settle()
    assert "This game is lost" in tab.status and tab.text("offer") == "Where did I lose it?"


# Hints that never look


def reshuffled(position, seed):
    cards = [
        card for column, down in zip(position.columns, position.hidden, strict=True) for card in column[:down]
    ]
    Random(seed).shuffle(cards)
    columns = zip(position.columns, position.hidden, strict=True)
    return position._replace(
        columns=tuple((*(cards.pop() for _ in range(down)), *column[down:]) for column, down in columns)
    )


@pytest.mark.parametrize("start", [deal(10), POSITIONS[9], deal(74, "russian"), deal(1, "double")])
@pytest.mark.parametrize("has_worker", [True, False])
def test_a_hint_that_never_looks_is_the_same_whatever_lies_face_down(start, has_worker):
    answers = set()
    for position in (start, *(reshuffled(start, seed) for seed in range(3))):
        tab = Tab(position, FAIR, has_worker=has_worker)
        tab.state.advice.analysis.knowledge.learn(position, "lost" if position == start else "unknown")
        tab.press("hint")
        tab = tab.settle() if has_worker else tab.wait(3000)
        answers.add((tab.body("hint"), tab.status, tab.text("offer"), json.dumps(tab.regions["arrows"])))
        assert tab.record.used == ("hint",)
    ((move, *_),) = answers
    assert move == str(advise(start).plan[0]) if has_worker else Move.parse(move) in start.moves()


def test_the_coach_is_never_sent_a_face_down_card():
    tab = Tab(DEAL, FAIR).press("hint").settle()
    (request,) = (request for request in tab.requests().values() if isinstance(request, Advise))
    assert vars(request) == {"sight": Sight.of(DEAL.start)} and str(request.sight).count("<??>") == 21


def test_with_no_plan_a_hint_that_never_looks_says_so():
    tab = Tab("#variant=russian&deal=19", FAIR).press("hint").settle()
    assert tab.body("hint") is None and "no way to turn over another card" in tab.status


# The chance


def test_the_chance_is_shown_as_you_play_and_counts_as_help():
    tab = Tab(DEAL).settle()
    assert tab.text("chance") == ""
    shown = tab.send(Choose("chance", True)).settle().text("chance")
    assert shown == f"Chance {percent(advise(DEAL.start).chance)}" and tab.record.used == ("chance",)
    assert tab.play(*LINE[:2]).text("chance") == shown, "it does not blink while the coach thinks"
    assert tab.settle().text("chance") == f"Chance {percent(advise(POSITIONS[2]).chance)}"
    assert tab.reloaded().settle().text("chance") == tab.text("chance")
    assert tab.follow(DEAL.fragment() + "&watch=1").text("chance") == ""
    tab.press("leave").play(*TO_FINISH[2:]).press("finish")
    assert tab.text("chance") == "" and tab.record.win.used == ("chance",)


def test_no_stale_chance_stands_for_another_game_or_a_stopped_coach():
    tab = Tab(DEAL, {"chance": True}).settle()
    assert tab.follow(TRAP).text("chance") == "Chance …"
    tab.follow(DEAL).settle().wait(3000).send(Signal.WORKER_FAILED)
    assert tab.play(LINE[0]).text("chance") == "Chance …"


def test_only_a_certainty_is_all_or_nothing():
    assert list(map(percent, (0, 0.004, 0.616, 0.996, 1))) == ["0%", "<1%", "62%", ">99%", "100%"]


def test_both_settings_are_chosen_on_their_screen_and_kept():
    tab = Tab(DEAL).open_screen("settings").use("setting-chance").use("setting-fair_hints")
    settings = tab.reloaded().profile.settings
    assert settings["chance"] is settings["fair_hints"] is True


def test_a_card_that_moves_twice_in_a_plan_shows_both_numbers(coach_says):
    start = table("<JC> KC", "KS QS JS TS 9S", "KH QH JH TH 9H 8S", "KD QD JD TD 9D", "QC")
    coach_says(lambda sight: parse_line("3.1-4 4.1-3 1.1-6"))
    tab = Tab(start, FAIR).press("hint").settle()
    assert (
        len({tuple(each.attributes.values()) for each in tab.elements("arrows") if each.tag == "circle"}) == 3
    )
