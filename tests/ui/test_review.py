"""The review on the page, and the accuracy that a win gets unasked."""

import pytest

from game import Move, Position, deal, solve
from game.coach.advice import plans
from game.coach.sight import Sight
from game.play.links import Opening
from game.puzzles import kept
from game.rules.moves import parse_line
from game.rules.position import replay
from game.ui.core.intents import OpenPuzzle, Revisit, Signal
from game.ui.core.names import ModeName
from game.ui.input.keys import Key
from tests.coach.games import BEFORE_COACHS_MISTAKE, COACHS_MISTAKE, DEAL_79, DEAL_81, OUTS, OUTS_MOVE
from tests.games import LAST_COLUMN, LOST_TO_THE_CARDS, SHUTTLE, TRAP
from tests.ui.games import shows
from tests.ui.world import Tab

BLUNDER, GOOD = Move.parse("2.1-3"), parse_line("4.1-3 5.1-4")
BEFORE_BAD_LUCK = replay(LOST_TO_THE_CARDS.start, LOST_TO_THE_CARDS.moves)[13]
BAD_LUCK = LOST_TO_THE_CARDS.moves[13:]
WHY = "covers the queen of diamonds, the only free place for the jack of clubs"


def having(tab, name):
    return [each for each in tab.elements() if name in each.attributes]


def does(tab, name):
    return tab.use(next(each for each in having(tab, "data-does") if each.attributes["data-does"] == name))


def at_key_move(start, *moves, **options):
    return does(Tab(start, **options).play(*moves).press("review").study(), "first").settle()


def won(start=LAST_COLUMN):
    return Tab(start).play(*solve(start).line)


def figure(tab, name):
    return next(each.text for each in tab.elements() if each.attributes.get("data-stat") == name)


def test_it_needs_a_move_and_leaves_the_game_as_it_was():
    tab = Tab(LAST_COLUMN)
    assert not tab.can("review") and tab.press("review").body("mode") == "game"
    tab.play(BLUNDER).keys("v")
    assert tab.body("mode") == "review" and figure(tab, "accuracy") == "…" and not tab.can("review")
    assert "1 blunder" in tab.study().panel and "lost at move 1" in tab.panel
    assert "over 1 decision of your own" in tab.panel
    assert "already lost" in tab.find("review-course").text
    assert shows(tab.use("review-chart-slider", "0"), LAST_COLUMN)
    assert shows(tab.keys("Escape"), LAST_COLUMN.play(BLUNDER)) and tab.body("mode") == "game"
    assert "1 blunder" in tab.press("review").panel


def test_a_blunder_is_explained_with_its_cards_lit_then_found_and_kept():
    tab = at_key_move(LAST_COLUMN, BLUNDER)
    assert "Move 1 · Blunder" in tab.panel and WHY in tab.panel and tab.body("hint") is None
    assert set(tab.marked("data-glow")) == {"JS", "QD", "JC"} and having(tab, "data-plan")
    assert WHY not in tab.use("Find it yourself").panel and not having(tab, "data-plan")
    assert "Not that way" in tab.play(BLUNDER).settle().panel and WHY in tab.panel
    assert "Good so far" in tab.use("Start again").play(GOOD[0]).settle().panel
    assert "You found it" in tab.play(GOOD[1]).use("Show the cards").settle().panel
    assert not tab.use("Keep as a puzzle").find("Kept as a puzzle").is_enabled
    assert [each[:2] for each in kept.all_kept(tab.profile)] == [(LAST_COLUMN, BLUNDER)]
    assert tab.record.tree == str(BLUNDER)


@pytest.mark.parametrize("is_shown", [False, True])
def test_moves_after_a_try_has_turned_its_card_are_plain_trials(is_shown):
    tab = at_key_move(OUTS, OUTS_MOVE)
    if is_shown:
        tab.use("Better line")
    tab.play(*plans(Sight.of(OUTS), 2)[not is_shown].moves).use("Show the cards")
    tab.play(next(move for move in tab.position.moves() if not tab.position.turns_card(move))).settle()
    assert ("Trial" in tab.panel) == is_shown
    assert "Trial" in tab.play(tab.position.moves()[0]).settle().panel


def test_a_game_whose_moves_are_all_taken_back_opens_on_them():
    tab = Tab(LAST_COLUMN).play(BLUNDER).press("undo", "review").study()
    assert "1 blunder" in tab.panel and shows(tab, LAST_COLUMN.play(BLUNDER))
    first, second = having(tab, "data-line")
    assert first.text == "First try, lost at move 1" and shows(tab.use(second).study(), LAST_COLUMN)


def test_the_outs_are_a_row_of_the_unseen_cards():
    tab = at_key_move(OUTS, OUTS_MOVE)
    assert "the game ends on 4 of the 19 unseen cards; after the better line, on 0" in tab.panel
    marks = [each.attributes["data-out"] for each in having(tab, "data-out")]
    assert marks == ["bad"] * 4 + ["good"] * 15


def test_a_trial_is_judged_anywhere_and_leaves_the_game_untouched():
    tab = Tab(LAST_COLUMN).play(GOOD[0]).press("review").study().keys("Home").settle()
    assert "Move 1 of 1" in tab.panel and "It keeps the chance" in tab.panel
    stored = tab.record.tree
    tab.play(BLUNDER).settle()
    assert tab.body("mode") == "review" and shows(tab, LAST_COLUMN.play(BLUNDER))
    assert "Trial · Blunder" in tab.panel and WHY in tab.panel
    assert set(tab.marked("data-glow")) == {"JS", "QD", "JC"}
    assert shows(tab.keys("ArrowLeft"), LAST_COLUMN) and "Move 1 of 1" in tab.panel
    assert shows(tab.press("leave"), LAST_COLUMN.play(GOOD[0])) and tab.record.tree == stored


def test_a_plan_of_the_coach_is_shown_as_arrows_and_stepped_through():
    tab = Tab(LAST_COLUMN).play(GOOD[0]).press("review").study().keys("Home").settle()
    assert tab.use(having(tab, "data-plan")[0]).body("hint") == str(GOOD[0])
    assert tab.keys("ArrowRight").body("hint") == str(GOOD[1]) and shows(tab, LAST_COLUMN.play(GOOD[0]))
    assert tab.use("Back").body("hint") is None and shows(tab, LAST_COLUMN)


def test_every_long_attempt_is_a_line_that_the_keys_step_through():
    there_and_back = parse_line("1.1-2 2.1-1 1.1-2 2.1-1 1.1-2 2.1-1")
    tab = Tab(SHUTTLE).play(*there_and_back[:5]).press("undo").press("review")
    assert len(having(tab, "data-line")) == 1
    tab.press("leave", "redo").play(there_and_back[5]).press("restart").play(there_and_back[0])
    first, second = having(tab.press("review").study(), "data-line")
    assert (first.text, second.text) == ("First try, left after 6 moves", "Second try, 1 move so far")
    along = replay(SHUTTLE, there_and_back)
    tab.use(first)
    for key, index in ("ArrowLeft", 5), ("Home", 0), ("ArrowLeft", 0), ("ArrowRight", 1), ("End", 6):
        tab.send(*tab.loop.read_key(Key(key, is_repeat=True)))
        assert shows(tab, along[index]) and tab.state.modes.top.line() == there_and_back[:index]


def test_an_undone_blunder_counts_and_a_hinted_move_does_not():
    tab = Tab(LAST_COLUMN).play(BLUNDER).press("undo", "hint").settle()
    tab.play(Move.parse(tab.body("hint")))
    review = tab.play(*solve(tab.position).line).wait(40).study().record.review
    decisions = tab.state.session.game.tree.decisions()
    assert review.accuracy < 0.5 and review.mistakes == {"kings": 1} and review.decisions == len(decisions)
    assert [each.move for each in decisions if each.number == 1] == [BLUNDER]
    assert any(
        each.text == f"accuracy over {review.decisions} decisions" for each in tab.wait(9000).elements()
    )
    assert figure(tab.press("review"), "accuracy") == f"{review.accuracy:.0%}"


@pytest.mark.parametrize("is_hinted", [False, True])
def test_a_move_that_followed_a_hint_keeps_its_label_and_is_not_held_against_the_player(is_hinted):
    """Halfway through the coach's own plan there is a better one, which its search from the start missed."""
    tab = Tab(BEFORE_COACHS_MISTAKE, {"fair_hints": True})
    for move in COACHS_MISTAKE:
        assert not is_hinted or tab.press("hint").settle().body("hint") == str(move)
        tab.play(move)
    summary = tab.press("review").study().panel
    assert ("1 mistake" in summary, "1 marked move that followed advice" in summary) == (
        not is_hinted,
        is_hinted,
    )
    told = does(tab, "first").settle().panel
    assert "Move 2 · Mistake" in told and ("does not count against you" in told) == is_hinted


def test_a_hinted_move_that_lost_is_not_held_against_the_player_on_either_screen():
    tab = Tab(LAST_COLUMN)
    tab.state.session.game.note_advice(LAST_COLUMN, [BLUNDER])
    summary = tab.play(BLUNDER).press("review").study().panel
    for told in (summary, tab.keys("Escape").press("rewind").settle().status):
        assert "does not count against you" in told and "blunder" not in told


def test_a_card_of_the_reason_is_lit_though_it_rides_on_the_move():
    start = Position.parse(
        "yukon | AC AD AH | KS QD JC | 4H | JS | <QS> <5S> 2S | <3D> <6D> <TH> <3C> 5C 4D 3S 2H 6C 5H KD QC"
        " | <9H> <AS> <2C> <5D> <KH> 4S 8H 7C JD JH TC 9D 8S 7D QH 9C 8D 7S 6H TS TD"
        " | <9S> <2D> <KC> 4C 3H 8C 7H 6S"
    )
    glows = at_key_move(start, Move.parse("6.13-5")).marked("data-glow")
    assert [glows[card] for card in ("JD", "JH", "TC", "QC")] == ["blunder", "hint", "blunder", "blunder"]


def test_a_dead_end_leaves_no_chance():
    start = Position.parse(
        "yukon | AD AH | 9S 8H 8D 7S 8C 3D QS JD | <2D> 2S 5C 3H 2C | - | <9C> <KH> <6D> 9D JS 4D TH JH"
        " | 6S 5H 4C 7D KC QD JC TS 9H 2H 7H AS 3C | <KD> <8S> <6H> <TD> <QH> 4S 7C 5D AC 4H"
        " | <KS> <QC> <6C> <TC> <3S> 5S"
    )
    told = at_key_move(start, Move.parse("4.3-7")).panel
    assert "can ever be turned over" in told and "from 48% to 0%" in told


def test_the_list_marks_the_mistakes_and_the_keys_go_from_one_to_the_next():
    tab = Tab(deal(79)).play(*parse_line(DEAL_79)).press("review").study()
    cells = [each for each in tab.find("review-moves").walk() if each.tag == "button"]
    marked = [number for number, each in enumerate(cells, 1) if "data-icon" in each.attributes]
    assert len(cells) == 12 and marked
    assert f"Move {marked[0]} ·" in tab.use(cells[0]).keys("j").panel
    assert f"Move {marked[-1]} ·" in tab.keys("End", "k").panel
    assert "the face-down cards beat both" in does(tab.keys("End"), "first").settle().panel
    drawn = [[part.attributes.get("data-rank") for part in each.walk()] for each in having(tab, "data-plan")]
    assert len(set(map(tuple, drawn))) == 3
    assert "As the cards lay, this wins" in does(tab, "rescue").panel


def test_the_move_that_lost_has_one_verdict_on_both_screens():
    tab = Tab(deal(81)).play(*parse_line(DEAL_81)).press("rewind").settle()
    (label,) = (label for label in ("blunder", "mistake") if f"It was a {label}" in tab.status)
    assert f"· {label.title()}" in tab.take_offer().settle().panel
    assert f"It was a {label}" in tab.study().keys("End").panel


def test_the_better_line_is_drawn_and_can_be_played_on_from_with_nothing_lost():
    tab = at_key_move(LAST_COLUMN, BLUNDER).use("Better line")
    better, game_id = Move.parse(tab.body("hint")), tab.record.id
    tab.use("step-forward").use("Play from here")
    assert tab.body("mode") == "game" and shows(tab, LAST_COLUMN.play(better)) and tab.record.id == game_id
    assert [each.moves for each in tab.state.session.game.tree.lines()] == [(BLUNDER,), (better,)]


def test_a_blamed_move_leads_to_its_lesson_and_back():
    tab = at_key_move(TRAP, Move.parse("1-F"))
    assert tab.use("review-lesson").body("mode") == "puzzle" and "patience" in tab.fragment
    assert "Move 1 · Blunder" in tab.press("leave").panel and shows(tab, TRAP)


def test_play_from_here_goes_back_in_the_game_which_then_has_help():
    tab = at_key_move(LAST_COLUMN, BLUNDER).use("Play from here")
    assert shows(tab, LAST_COLUMN) and tab.can("redo")
    assert tab.reloaded().play(*solve(LAST_COLUMN).line).record.win.used == ("review", "undo")


def test_face_down_cards_show_only_when_allowed_and_only_at_their_move():
    tab = at_key_move(BEFORE_BAD_LUCK, *BAD_LUCK)
    before = BEFORE_BAD_LUCK.play(BAD_LUCK[0])
    assert shows(tab, before) and "10 of spades" not in tab.panel + tab.status
    tab.use("Show the cards")
    assert "TS" in tab.marked("data-shown-down") and "the 10 of spades, which is face down" in tab.panel
    assert shows(tab.use("step-back"), BEFORE_BAD_LUCK) and not tab.marked("data-shown-down")
    assert shows(tab.use("step-forward").press("leave"), replay(BEFORE_BAD_LUCK, BAD_LUCK)[-1])
    assert "Show the cards" in tab.press("review").use("review-chart-slider", "1").buttons()


def test_a_try_asks_before_it_turns_a_card_that_the_game_did_not():
    tab = at_key_move(LAST_COLUMN, BLUNDER).play(*parse_line("4.1-3 5.1-4"))
    waiting = LAST_COLUMN.play(Move.parse("4.1-3"))
    assert "Show face-down cards?" in tab.panel and shows(tab, waiting)
    assert shows(tab.use("Not now"), waiting)
    assert shows(tab.play(Move.parse("5.1-4")).use("Show the cards"), waiting.play(Move.parse("5.1-4")))


def test_a_past_game_is_reviewed_only_when_asked_and_goes_on_with_help():
    tab = Tab(LAST_COLUMN).play(BLUNDER)
    past = tab.record.id
    tab = tab.press("new").study().reloaded().study()
    current = tab.record.id
    tab.send(Revisit(past, ModeName.REVIEW))
    assert tab.profile.game(past).review is None
    review = tab.study().profile.game(past).review
    assert (
        review.moves == sum(review.mistakes.values()) == 1
        and figure(tab, "accuracy") == f"{review.accuracy:.0%}"
    )
    assert (tab.record.id, tab.record.used) == (current, ())
    tab.use("step-back").use("Play from here")
    assert (tab.record.id, tab.record.used) == (past, ("review", "undo")) and shows(tab, LAST_COLUMN)


def test_a_win_is_rated_even_after_it_has_left_the_table():
    tab = won()
    game_id = tab.record.id
    assert tab.record.review is None
    record = tab.wait(40).press("new").study().profile.game(game_id)
    assert record.review.moves == record.win.moves and 0 < record.review.accuracy <= 1


def test_a_win_that_was_left_at_once_is_rated_on_the_next_visit():
    tab = won()
    game_id = tab.record.id
    tab = tab.press("new").reloaded()
    assert tab.profile.game(game_id) is None or tab.profile.game(game_id).review is None
    assert 0 < tab.study().profile.game(game_id).review.accuracy <= 1


def test_reviewing_a_win_is_no_help_and_playing_on_counts_nothing_again():
    tab = won().study().press("review")
    game_id = tab.record.id
    assert shows(tab, LAST_COLUMN) and figure(tab, "accuracy") != "…" and tab.record.used == ()
    win = tab.record.win
    assert (tab.use("step-forward").use("Play from here").record.id, tab.record.win) == (game_id, win)


def test_somebody_elses_moves_get_no_stored_accuracy():
    tab = Tab(Opening(TRAP, None, tuple(parse_line("1-F")))).press("review").study()
    assert "1 blunder" in tab.panel and "No accuracy" in tab.panel and tab.record.review.accuracy is None


def test_a_failed_job_can_be_tried_again_and_a_dead_worker_is_named():
    tab = Tab(TRAP).play(Move.parse("1-F")).press("review").break_job()
    assert "An error stopped" in tab.status and "1 blunder" in tab.take_offer().study().panel
    tab = Tab(TRAP).play(Move.parse("1-F")).press("review").send(Signal.WORKER_FAILED)
    assert "has stopped" in tab.status and "1 blunder" in tab.wait(1000).study().panel


@pytest.mark.parametrize(
    ("start", "moves", "kind"),
    [(LAST_COLUMN, [BLUNDER], "a blunder"), (BEFORE_BAD_LUCK, BAD_LUCK, "bad luck")],
)
def test_the_rewind_tells_the_kind_of_loss_and_leads_to_the_reason(start, moves, kind):
    tab = Tab(start).play(*moves).press("rewind").settle()
    before = tab.position
    assert f"It was {kind}" in tab.status
    assert shows(tab.take_offer().study(), before) and " · " in tab.panel and tab.body("mode") == "review"


def test_a_game_that_was_restarted_keeps_its_first_try_and_its_accuracy():
    tab = Tab(LAST_COLUMN).play(BLUNDER).press("restart")
    assert "1 blunder" in tab.send(Revisit(tab.record.id, ModeName.REVIEW)).study().panel
    assert tab.record.review.decisions == 1


@pytest.mark.parametrize("mode", [ModeName.REVIEW, ModeName.REPLAY])
def test_a_past_game_is_shared_whole_from_any_move(mode):
    tab = won()
    whole = tab.open_screen("share").find("share-game").attributes["value"]
    tab.send(Revisit(tab.record.id, mode)).open_screen("share")
    assert "moves=" in whole and tab.find("share-game").attributes["value"] == whole


def test_every_step_of_a_lesson_leads_back_to_the_review():
    tab = Tab(LAST_COLUMN).play(BLUNDER).press("review")
    tab.send(OpenPuzzle("kings", is_detour=True), OpenPuzzle("kings-2"))
    assert tab.press("leave").body("mode") == "review"


def test_a_worker_that_has_been_given_up_is_started_again():
    tab = Tab(LAST_COLUMN).play(BLUNDER).press("review").send(*[Signal.WORKER_FAILED] * 6)
    assert tab.text("offer") == "Reload"
    assert "1 blunder" in tab.press("undo").study().press("leave", "review").panel
