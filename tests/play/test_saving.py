"""Writing behind: closed tabs, a full or blocked database, several tabs."""

import json
from random import Random

import pytest

from game.play import summaries
from game.play.deleting import clear_statistics, delete_game
from game.play.store.backend import StorageError
from game.play.store.tasks import spawn
from game.play.store.vault import Unsaved
from tests.play.frozen import DEAL, LINE
from tests.play.world import Database, World, catch_up, done, exported, play, size_of


def slow_tab(world, link=None):
    session = world.tab(link)
    session.profile.vault.database.is_slow = True
    return session


def test_a_move_waits_for_nothing_and_outlives_a_tab_closed_before_the_database_answers(world):
    session = play(slow_tab(world, DEAL), LINE[:3])
    assert [game["cursor"] for game in world.games()] == [0]
    assert world.tab().game.position == session.game.position
    assert ([game["cursor"] for game in world.games()], world.shelf.items) == ([3], {})


def test_a_spare_copy_that_a_killed_browser_brings_back_takes_no_move_away(world):
    session = play(slow_tab(world, DEAL), LINE[:3])
    stale = dict(world.shelf.items)
    session.undo()
    session.undo()
    session.profile.vault.database.serve()
    world.shelf.items |= stale
    assert world.tab().game.history.cursor == 1


@pytest.mark.parametrize("fault", [{"room": 0}, {"is_blocked": True}])
def test_with_no_database_play_goes_on_and_all_is_stored_once_it_is_back(world, fault):
    database = Database(world.records)
    vars(database).update(fault)
    session = play(world.tab(DEAL, database), LINE)
    session.begin(DEAL)
    play(session, LINE[:1])
    assert (session.profile.vault.unsaved, world.records) == (Unsaved.RESULTS, {})
    assert done(summaries.statistics(session.profile, "yukon"))[:2] == (2, 1)
    assert len(done(summaries.history(session.profile, "yukon", None, 0, 9))) == 2
    assert exported(session).count('"game:') == 2
    session = world.tab(database=database)
    assert session.game.history.cursor == 1
    vars(database).update(room=float("inf"), is_blocked=False)
    session.play(LINE[1])
    assert (session.profile.vault.unsaved, world.shelf.items) == (None, {})
    assert world.statistics()[:2] == (2, 1)


def test_the_game_in_play_is_the_last_thing_given_up(world):
    session = world.tab(DEAL)
    vault = session.profile.vault
    world.shelf.items["yukon:view"] = "x" * 2000
    world.shelf.room, vault.database.room = 2000, size_of(world.records)
    for _ in range(4):
        play(session, LINE).begin(DEAL)
    play(session, LINE[:16])
    assert vault.unsaved is Unsaved.RESULTS
    assert world.tab(database=vault.database).game.position == session.game.position
    world.shelf.room = 0
    session.play(LINE[16])
    assert vault.unsaved is Unsaved.EVERYTHING
    assert json.loads(exported(session))["records"][vault.in_play]["cursor"] == 17


def test_a_failure_that_comes_later_is_told(world):
    session, told = slow_tab(world, DEAL), []
    session.profile.on_change = lambda: told.append(session.profile.vault.unsaved)
    database = session.profile.vault.database
    for database.room in (0, 0, float("inf")):
        session.play(LINE[session.game.history.cursor])
        database.serve()
    assert told == [Unsaved.RESULTS, None]


def test_a_tab_takes_up_the_moves_of_another_and_never_saves_over_them(world):
    first, second = world.tab(DEAL), world.tab(DEAL)
    play(first, LINE[:3]).undo()
    world.ms += 1000
    second.attend(False)
    assert world.tab().game.history.cursor == 2
    assert catch_up(second) and second.game.position == first.game.position
    assert not catch_up(second) and second.game.record.branches == ()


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
    assert second.sync() and second.game.position.is_won


@pytest.mark.parametrize("seed", range(25))
def test_tabs_that_write_at_once_lose_no_move_and_come_to_agree(seed):
    world = World(random := Random(seed))
    tabs, lines = [slow_tab(world, DEAL) for _ in range(3)], set()
    for _ in range(60):
        tab = random.choice(tabs)
        act = random.choice(["play", "serve", "serve", "hear", "sync", "count"])
        if act == "play" and (moves := tab.game.position.moves()):
            tab.play(random.choice(moves))
            lines.add(tab.game.record.steps)
        elif act == "serve":
            tab.profile.vault.database.serve(random.randint(1, 3))
        elif act == "hear":
            spawn(tab.profile.refresh())
        elif act == "sync":
            tab.sync()
        elif act == "count":
            spawn(summaries.statistics(tab.profile, "yukon"))
    for tab in tabs * 2:
        catch_up(tab)
    (game,) = world.games()
    assert all(
        any(f"{kept} ".startswith(f"{line} ") for kept in (game["steps"], *game["branches"]))
        for line in lines
    )
    assert {tab.game.record.steps for tab in tabs} == {game["steps"]}
    assert (world.statistics().played, world.shelf.items) == (1, {})


def test_a_full_database_can_be_cleared_and_then_saves_again(world):
    session = world.tab(DEAL)
    for _ in range(3):
        play(session, LINE).begin(DEAL)
    vault, past = session.profile.vault, session.game.record.previous
    vault.database.room = size_of(world.records) // 2
    play(session, LINE[:2])
    with pytest.raises(StorageError):
        done(delete_game(session.profile, past))
    assert world.statistics().won == 3
    done(clear_statistics(session.profile))
    assert (vault.unsaved, world.shelf.items, world.statistics()[:2]) == (None, {}, (1, 0))
    assert world.tab().game.position == session.game.position


def test_with_no_database_two_tabs_follow_each_other_through_the_shelf(world):
    database = Database()
    database.is_blocked = True
    first, second = world.tab(DEAL, database), world.tab(DEAL, database)
    play(first, LINE[:2])
    shelved = dict(world.shelf.items)
    done(second.profile.notice_shelf(f"yukon-unsaved:game:{first.game.record.id}"))
    assert second.sync() and second.game.position == first.game.position
    assert world.shelf.items == shelved
