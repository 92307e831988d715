"""Writing behind: closed tabs, a full or blocked database, several tabs."""

from random import Random

import pytest

from game.play import summaries
from game.play.links import Opening
from game.play.session import Elsewhere
from game.play.store.backend import StorageError
from game.play.store.store import Unsaved
from game.play.store.tasks import spawn
from game.rules.moves import line_text
from tests.games import SHUTTLE
from tests.play.frozen import DEAL, LINE
from tests.play.world import (
    Database,
    World,
    catch_up,
    done,
    exported,
    games_in,
    lines_in,
    play,
    shuttle,
    size_of,
)


def slow_tab(world, link=None):
    session = world.tab(link)
    session.profile.store.database.is_slow = True
    return session


def test_a_move_waits_for_nothing_and_outlives_a_tab_closed_before_the_database_answers(world):
    session = play(slow_tab(world, DEAL), LINE[:3])
    assert [len(game.replayed().line()) for game in world.games()] == [0]
    assert world.tab().game.position == session.game.position
    assert ([len(game.replayed().line()) for game in world.games()], world.local.items) == ([3], {})


def test_a_spare_copy_that_a_killed_browser_brings_back_takes_no_move_away(world):
    session = play(slow_tab(world, DEAL), LINE[:3])
    stale = dict(world.local.items)
    session.undo()
    session.undo()
    session.profile.store.database.serve()
    world.local.items |= stale
    assert world.tab().game.tree.frame.move_count == 1


@pytest.mark.parametrize("fault", [{"room": 0}, {"is_blocked": True}])
def test_with_no_database_play_goes_on_and_all_is_stored_once_it_is_back(world, fault):
    database = Database(world.records)
    vars(database).update(fault)
    session = play(world.tab(DEAL, database), LINE)
    session.begin(DEAL)
    play(session, LINE[:1])
    assert (session.profile.store.unsaved, world.records) == (Unsaved.RESULTS, {})
    assert done(summaries.statistics(session.profile, "yukon"))[:2] == (2, 1)
    assert len(done(summaries.history(session.profile, "yukon", None, 0, 9))) == 2
    assert exported(session).count('"game:') == 2
    session = world.tab(database=database)
    assert session.game.tree.frame.move_count == 1
    vars(database).update(room=float("inf"), is_blocked=False)
    session.play(LINE[1])
    assert (session.profile.store.unsaved, world.local.items) == (None, {})
    assert world.statistics()[:2] == (2, 1)


def test_the_game_in_play_is_the_last_thing_given_up(world):
    session = world.tab(DEAL)
    store = session.profile.store
    world.local.items["yukon:view"] = "x" * 2000
    world.local.room, store.database.room = 2000, size_of(world.records)
    for _ in range(4):
        play(session, LINE).begin(DEAL)
    play(session, LINE[:16])
    assert store.unsaved is Unsaved.RESULTS
    assert world.tab(database=store.database).game.position == session.game.position
    world.local.room = 0
    session.play(LINE[16])
    assert store.unsaved is Unsaved.EVERYTHING
    assert games_in(exported(session))[store.in_play].replayed().line() == LINE[:17]


def test_a_failure_that_comes_later_is_told(world):
    session, told = slow_tab(world, DEAL), []
    session.profile.on_change = lambda: told.append(session.profile.store.unsaved)
    database = session.profile.store.database
    for database.room in (0, 0, float("inf")):
        session.play(LINE[session.game.tree.frame.move_count])
        database.serve()
    assert told == [Unsaved.RESULTS, None]


def test_a_tab_takes_up_the_moves_of_another_and_never_saves_over_them(world):
    first, second = world.tab(DEAL), world.tab(DEAL)
    play(first, LINE[:3]).undo()
    world.ms += 1000
    second.attend(False)
    assert world.tab().game.tree.frame.move_count == 2
    assert catch_up(second) and second.game.position == first.game.position
    assert not catch_up(second) and len(second.game.tree.leaves()) == 1


def test_a_tab_takes_up_settings_notes_and_the_games_on_other_tables(world):
    first, second = world.tab(DEAL), world.tab(DEAL)
    first.switch_variant("russian")
    first.profile.choose("felt", "blue")
    first.profile.note("lessons", "kings", True)
    catch_up(second)
    second.switch_variant("russian")
    assert second.game.record.id == first.game.record.id
    assert (second.profile.settings["felt"], second.profile.notes("lessons")) == ("blue", {"kings": True})


def test_two_tabs_neither_lose_nor_double_a_result(world):
    first, second, third = world.tab(DEAL), world.tab(DEAL), world.tab(DEAL._replace(moves=(LINE[0],)))
    play(first, LINE)
    second.play(LINE[0])
    play(third, LINE[1:])
    assert world.statistics()[:2] == (2, 2)
    second.sync()
    assert second.game.record.win == first.game.record.win


@pytest.mark.parametrize("seed", range(25))
def test_tabs_that_write_at_once_lose_no_move_and_come_to_agree(seed):
    world = World(random := Random(seed))
    tabs, lines = [slow_tab(world, DEAL) for _ in range(3)], set()
    for _ in range(60):
        tab = random.choice(tabs)
        act = random.choice(["play", "serve", "serve", "hear", "sync", "count"])
        if act == "play" and (moves := tab.game.position.moves()):
            tab.play(random.choice(moves))
            lines.add(line_text(tab.game.tree.line()))
        elif act == "serve":
            tab.profile.store.database.serve(random.randint(1, 3))
        elif act == "hear":
            spawn(tab.profile.refresh())
        elif act == "sync":
            tab.sync()
        elif act == "count":
            spawn(summaries.statistics(tab.profile, "yukon"))
    for tab in tabs * 2:
        catch_up(tab)
    (game,) = world.games()
    assert lines_in(game) == lines
    assert {tab.game.tree.cursor for tab in tabs} == {game.bookmark.cursor}
    assert (world.statistics().played, world.local.items) == (1, {})


def test_a_full_database_can_be_cleared_and_then_saves_again(world):
    session = world.tab(DEAL)
    for _ in range(3):
        play(session, LINE).begin(DEAL)
    store, past = session.profile.store, session.game.record.previous
    store.database.room = size_of(world.records) // 2
    play(session, LINE[:2])
    with pytest.raises(StorageError):
        done(store.delete_game(past))
    assert world.statistics().won == 3
    done(session.profile.clear_statistics())
    assert (store.unsaved, world.local.items, world.statistics()[:2]) == (None, {}, (1, 0))
    assert world.tab().game.position == session.game.position


def test_with_no_database_two_tabs_follow_each_other_through_local_storage(world):
    database = Database()
    database.is_blocked = True
    first, second = world.tab(DEAL, database), world.tab(DEAL, database)
    play(first, LINE[:2])
    spares = dict(world.local.items)
    done(second.profile.notice_key(f"yukon-spare:game:{first.game.record.id}"))
    assert second.sync() and second.game.position == first.game.position
    assert world.local.items == spares


def fail_once(monkeypatch, holder, name, times=1):
    real, faults = getattr(holder, name), [RuntimeError("a fault of ours")] * times

    def flaky(*arguments):
        if faults:
            raise faults.pop()
        return real(*arguments)

    monkeypatch.setattr(holder, name, flaky)


@pytest.mark.parametrize(
    ("part", "name"),
    [("game", "recent"), ("profile", "save_recent"), ("local", "put"), ("database", "commit")],
)
@pytest.mark.parametrize("times", [1, 5])
def test_a_save_that_raises_is_tried_again_and_told_until_it_is_done(world, monkeypatch, part, name, times):
    session, errors = play(world.tab(DEAL), LINE[:2]), []
    store = session.profile.store
    store.on_error, store.database.is_slow = errors.append, True
    parts = {
        "game": session.game,
        "profile": session.profile,
        "local": world.local,
        "database": store.database,
    }
    fail_once(monkeypatch, parts[part], name, times)
    session.play(LINE[2])
    assert part == "database" or store.unsaved is Unsaved.EVERYTHING
    for _ in range(times):
        store.save_soon()
        store.database.serve()
        is_stored = world.games()[0].replayed().line() == LINE[:3]
        assert is_stored or store.unsaved
    assert is_stored and store.unsaved is None
    assert errors or (part, times) == ("database", 1)


def test_a_move_writes_no_more_in_a_large_tree_than_in_a_small_one(world, monkeypatch):
    def written_by_moves(session):
        lengths, apply = [], session.profile.store.database.apply

        def measured(change, progress):
            lengths.append(size_of(change.writes))
            return apply(change, progress)

        monkeypatch.setattr(session.profile.store.database, "apply", measured)
        shuttle(session, 30)
        return sum(lengths)

    small, large = (shuttle(World(Random(1)).tab(Opening(SHUTTLE)), count) for count in (50, 5000))
    for session in (small, large):
        session.save(is_whole=True)
    assert written_by_moves(large) < 1.1 * written_by_moves(small)


def test_recent_moves_heard_before_those_that_they_follow_are_kept(world):
    first = play(world.tab(DEAL), LINE[:1])
    second = world.tab()
    play(first, LINE[1:3]).save(is_whole=True)
    play(first, LINE[3:5])
    done(second.profile.refresh([f"recent:{first.game.record.id}"]))
    second.sync()
    second.save()
    second.save()
    assert world.tab().game.tree.line() == LINE[:5]


def test_a_game_that_one_tab_deletes_goes_from_the_other_too(world):
    first = play(world.tab(DEAL), LINE[:2])
    second, game_id = world.tab(), first.game.record.id
    first.new_game()
    done(first.profile.store.delete_game(game_id))
    world.ms += 5000
    second.save()
    done(second.profile.refresh())
    second.attend(False)
    assert second.sync() is Elsewhere.DELETED and second.game.record.id == first.game.record.id
    assert world.statistics().played == 0 and not any(game_id in name for name in world.records)


def test_the_game_in_view_outlives_a_store_that_the_browser_has_erased(world):
    session = play(world.tab(DEAL), LINE[:2])
    world.records.clear()
    assert not catch_up(session)
    session.play(LINE[2])
    assert world.tab().game.tree.line() == LINE[:3]
