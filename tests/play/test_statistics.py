from dataclasses import replace
from datetime import UTC, date, datetime
from random import Random

import pytest

from game.play import summaries
from game.play.counting import Best, Medal, Win
from game.play.links import Opening
from game.play.store.record import GameRecord, Review
from game.play.summaries import day_streak
from tests.games import WINS
from tests.play.world import World, done, play

NUMBER, LINE = WINS["yukon"]
DEAL = Opening.of_deal("yukon", NUMBER)


def medals(world):
    return done(summaries.medals(world.profile(), "yukon"))


def test_a_win_counts_once_with_its_first_time(world):
    session = play(world.tab(DEAL), LINE[:1])
    world.ms += 90_000
    play(session, LINE[1:])
    first = world.statistics()
    assert (first.played, first.won, first.unaided.wins, first.unaided.moves) == (1, 1, 1, len(LINE))
    assert first.unaided.ms // 1000 == 90
    session.undo()
    world.ms += 50_000
    session.redo()
    assert session.game.elapsed_ms() == first.unaided.ms
    session = world.tab()
    session.restart()
    play(session, LINE)
    assert world.statistics() == first


def test_a_game_left_breaks_the_streak_and_the_game_in_hand_does_not(world):
    session = world.tab()
    for moves in (LINE, LINE, LINE[:1], LINE, LINE[:1]):
        session.begin(DEAL)
        play(session, moves)
    totals = world.statistics()
    assert (totals.played, totals.won, totals.streak, totals.best_streak) == (5, 3, 1, 2)


def test_a_daily_win_marks_its_day_and_its_level(world):
    session = world.tab()
    session.begin(DEAL, "2026-12-02")
    play(session, LINE)
    session.open_daily("yukon", date(2026, 12, 3))
    assert medals(world) == {date(2026, 12, 2): Medal.GOLD}
    assert [world.statistics(level=level).won for level in ("daily", "easy")] == [1, 0]


def test_the_win_stands_as_it_was_when_the_auto_finish_came(world):
    session = world.tab(DEAL)
    for move in LINE:
        if not session.game.finishing_line:
            session.play(move)
    first = world.statistics()
    world.ms += 60_000
    session.use_help("hint")
    session.finish()
    assert (world.statistics(), first.unaided.wins) == (first, 1)
    assert session.game.elapsed_ms() == first.unaided.ms


def test_the_streak_of_days_waits_for_today():
    won = dict.fromkeys([date(2026, 12, day) for day in (1, 3, 4)], Medal.SILVER)
    assert [day_streak(won, date(2026, 12, day)) for day in (1, 2, 3, 4, 5, 6)] == [1, 1, 1, 2, 2, 0]


def test_a_link_to_a_daily_deal_is_that_day_unless_the_day_is_to_come(world):
    world.ms = int(datetime(2026, 12, 2, 6, tzinfo=UTC).timestamp() * 1000)
    days = [world.tab(Opening.of_deal("yukon", number)).game.record.day for number in (41, 42, 43, 44)]
    assert days == ["2026-12-01", "2026-12-02", None, None]


def test_reviews_give_the_trend_and_the_commonest_mistake(world):
    session = play(world.tab(DEAL), LINE)
    first = session.game.record.id
    session.begin(DEAL)
    play(session, LINE[:3]).note_review(session.game.record.id, Review(0.5, {"rushed": 1, "covered": 2}, 3))
    session.note_review(first, Review(0.9, {"rushed": 2}, len(LINE)))
    totals = world.statistics()
    assert [(game.medal, game.accuracy) for game in totals.recent] == [(Medal.GOLD, 0.9), (None, 0.5)]
    assert totals.commonest_mistake == "rushed"


def test_a_win_left_before_its_accuracy_is_found_again_and_the_accuracy_then_stands(world):
    won = play(session := world.tab(DEAL), LINE).game.record.id
    session.new_game()
    session = world.tab()
    assert [game.id for game in done(summaries.unrated_wins(session.profile, "yukon"))] == [won]
    for accuracy in (0.9, 0.5):
        session.note_review(won, Review(accuracy, {}, len(LINE), decisions=30))
    assert done(summaries.unrated_wins(session.profile, "yukon")) == []
    assert [game.accuracy for game in world.statistics().recent] == [0.9]


def test_the_records_that_a_game_had_to_beat(world):
    session = world.tab()
    for seconds in (50, 30):
        session.begin(DEAL)
        session.play(LINE[0])
        world.ms += seconds * 1000
        play(session, LINE[1:])
    before = done(summaries.statistics(session.profile, "yukon", apart_from=session.game.record))
    assert (before.gold.ms // 1000, world.statistics().gold.ms // 1000) == (50, 30)


def made_up_game(random, number):
    win = Win(random.randrange(999), random.randrange(99), "", random.choice([("undo",), ("hint",)]))
    return GameRecord(
        f"yukon-4-{number}",
        "yukon",
        "4",
        level=random.choice(["easy", "hard"]),
        used=random.choice([(), (), (), ("link",)]),
        win=random.choice([None, win, win, win._replace(used=())]),
        started=random.randrange(50),
    )


def counted_one_by_one(games, on_table):
    runs = [0]
    for game in games:
        if game.is_from_deal and game.win:
            runs[-1] += 1
        elif game.is_from_deal and game.id != on_table:
            runs.append(0)

    def best(medal):
        wins = [game.win for game in games if game.is_from_deal and game.win and game.win.medal >= medal]
        return (len(wins), min(win.ms for win in wins), min(win.moves for win in wins)) if wins else Best()

    won = sum(game.win is not None for game in games)
    return len(games), won, runs[-1], max(runs), best(Medal.SILVER), best(Medal.GOLD)


@pytest.mark.parametrize("seed", range(6))
def test_the_ledger_agrees_with_counting_every_game(seed, monkeypatch):
    monkeypatch.setattr("game.play.store.ledger._PAGE_SIZE", 4)
    random, games = Random(seed), {}
    profile = World(random).profile()
    for _ in range(150):
        number = random.randrange(60)
        game = games[number] = made_up_game(random, number)
        profile.save(game)
        if random.random() < 0.2:
            profile.put_on_table(game)
        if random.random() < 0.2:
            profile.store.remove(f"game:{games.pop(random.choice(list(games))).id}")
        if random.random() < 0.3:
            level, skip = random.choice([None, "easy"]), random.randrange(12)
            chosen = [game for game in games.values() if level in (None, game.level)]
            chosen.sort(key=lambda game: (game.started, game.id))
            totals = done(summaries.statistics(profile, "yukon", level))
            assert totals[:6] == counted_one_by_one(chosen, profile.tables()[1].get("yukon"))
            assert done(summaries.history(profile, "yukon", level, skip, 7)) == chosen[::-1][skip : skip + 7]


def test_neither_a_start_nor_a_total_reads_the_past_games(world):
    profile, game = world.profile(), made_up_game(world.random, 0)
    for number in range(600):
        profile.save(replace(game, id=f"yukon-4-{number}", started=number))
    session = world.tab()
    assert done(summaries.statistics(session.profile, "yukon")).played == 600
    done(summaries.medals(session.profile, "yukon"))
    assert len(session.profile.store.database.names_read) < 50


def test_a_damaged_ledger_is_made_again_from_the_games(world):
    play(world.tab(DEAL), LINE)
    totals = world.statistics()
    for damage in ("[" * 10_000, "{}", "7"):
        world.records |= {name: damage for name in world.records if name.startswith("~")}
        assert world.statistics() == totals


def test_a_deleted_game_leaves_the_totals_and_the_table(world):
    session = play(world.tab(DEAL), LINE)
    won = session.game.record.id
    session.begin(DEAL)
    play(session, LINE[:1])
    done((session := world.tab()).profile.store.delete_game(won))
    assert world.statistics()[:2] == (1, 0)
    session.new_game()
    done(session.profile.store.delete_game(session.game.record.previous))
    session.save()
    assert world.statistics().played == 0
    assert not session.can_undo and not world.tab().can_undo


def test_clearing_keeps_the_games_in_play_and_the_settings(world):
    russian = Opening.of_deal("russian", 33)
    session = play(world.tab(russian), russian.start.moves()[:1])
    session.profile.choose("felt", "blue")
    session.begin(DEAL, "2026-12-02")
    play(session, LINE).new_game()
    done(session.profile.clear_statistics())
    session.save()
    assert (world.statistics().played, world.statistics("russian").played, medals(world)) == (0, 1, {})
    session = world.tab("russian")
    assert (session.game.tree.frame.move_count, session.profile.settings["felt"]) == (1, "blue")
