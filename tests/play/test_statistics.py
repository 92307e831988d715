from datetime import date

from game import Move
from game.play.links import Opening
from game.play.statistics import days_won
from tests.games import NEARLY_WON, WINS
from tests.play.world import play

NUMBER, LINE = WINS["yukon"]
DEAL = Opening.of_deal("yukon", NUMBER)


def test_an_untouched_deal_and_a_finished_link_do_not_count(world):
    world.tab().new_game()
    world.tab(DEAL._replace(moves=tuple(LINE)))
    assert world.statistics().played == 0


def test_a_win_counts_once_with_its_first_time(world):
    session = play(world.tab(DEAL), LINE[:1])
    world.ms += 90_000
    play(session, LINE[1:])
    first = world.statistics()
    assert (first.played, first.won, first.won_unaided, first.fewest_moves) == (1, 1, 1, len(LINE))
    assert first.best_ms // 1000 == 90
    session.undo()
    world.ms += 50_000
    session.redo()
    assert session.game.elapsed_ms() == first.best_ms
    session = world.tab()
    session.restart()
    play(session, LINE)
    assert world.statistics() == first


def test_reaching_auto_finish_is_a_win(world):
    session = world.tab(Opening(NEARLY_WON))
    session.play(Move.parse("1.1-2"))
    session.new_game()
    assert world.statistics()[:2] == (1, 1)


def test_a_game_left_breaks_the_streak_and_the_game_in_hand_does_not(world):
    session = world.tab()
    for moves in (LINE, LINE, LINE[:1], LINE, LINE[:1]):
        session.begin(DEAL)
        play(session, moves)
    totals = world.statistics()
    assert (totals.played, totals.won, totals.streak, totals.best_streak) == (5, 3, 1, 2)


def test_help_and_partial_games_set_no_false_records(world):
    session = world.tab(DEAL)
    session.use_help("show")
    play(session, LINE)
    session.begin(DEAL._replace(moves=tuple(LINE[:-1])))
    session.play(LINE[-1])
    totals = world.statistics()
    assert (totals.won, totals.won_unaided, totals.best_ms, totals.fewest_moves) == (2, 0, None, None)


def test_a_daily_win_marks_its_day_and_its_level(world):
    session = world.tab()
    session.begin(DEAL, "2026-12-02")
    play(session, LINE)
    session.open_daily("yukon", date(2026, 12, 3))
    assert days_won(session.profile.games(), "yukon") == {"2026-12-02"}
    assert [world.statistics(level=level).won for level in ("daily", "easy")] == [1, 0]


def test_a_game_that_did_not_start_from_the_deal_sets_no_record_and_no_streak(world):
    session = play(world.tab(Opening(NEARLY_WON)), [Move.parse("1.1-2")])
    session.begin(DEAL._replace(moves=tuple(LINE[:-1])))
    session.play(LINE[-1])
    assert world.statistics()[:7] == (2, 2, 0, 0, 0, None, None)


def test_the_win_stands_as_it_was_when_the_auto_finish_came(world):
    session = world.tab(DEAL)
    for move in LINE:
        if not session.game.finishing_line:
            session.play(move)
    first = world.statistics()
    world.ms += 60_000
    session.use_help("hint")
    session.finish()
    assert (world.statistics(), first.won_unaided) == (first, 1)
    assert session.game.elapsed_ms() == first.best_ms
