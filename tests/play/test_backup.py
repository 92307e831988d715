"""Export and import."""

import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis.strategies import one_of

from game.play import summaries
from game.play.store.backend import MemoryFile, StorageError
from game.play.store.import_file import MAX_FILE_BYTES
from game.play.store.importing import import_file
from game.play.store.tasks import CancelledError, Progress, spawn
from game.rules.errors import InputError
from game.rules.moves import line_text
from tests.games import mutations
from tests.play.frozen import DEAL, LINE, exported_sample, with_a_wrong_value
from tests.play.world import World, catch_up, done, exported, games_in, imported, lines_in, play, stray

EXPORTED = exported_sample(1)


def device(seed, clock_error=0):
    world = World(Random(seed))
    world.ms = 10**12 + clock_error
    return world.tab(DEAL)


def test_import_adds_to_what_is_there_and_twice_changes_nothing(world):
    session = play(world.tab(DEAL), LINE)
    assert imported(session, EXPORTED) == 3
    session.new_game()
    assert world.statistics().won == 3
    once = dict(world.records)
    assert imported(session, EXPORTED) == 0
    assert world.records == once


def test_a_game_in_progress_stays_on_its_table(world):
    session = play(world.tab(DEAL), LINE[:2])
    imported(session, EXPORTED)
    assert world.tab().game.record.id == session.game.record.id
    assert world.tab("russian").game.record.deal == "74"


@pytest.mark.parametrize("clock_error", [-(10**11), 10**11])
def test_a_game_won_elsewhere_comes_back_won(clock_error):
    here, there = play(device(1), LINE[:5]), device(2, clock_error)
    imported(there, exported(here))
    there.resume(here.game.record.id)
    assert imported(here, exported(play(there, LINE[5:]))) == 1
    here.save()
    assert here.game.position.is_won
    assert done(summaries.statistics(here.profile, "yukon"))[:2] == (1, 1)


def test_an_old_export_takes_nothing_back():
    session = play(device(1), LINE[:3])
    old = exported(session)
    session.undo()
    before = stray(session, LINE).game.position
    assert (imported(session, old), session.game.position) == (0, before)


@pytest.mark.parametrize("clock_error", [-(10**11), 10**11])
def test_a_game_played_two_ways_keeps_both_and_each_table_its_own(clock_error):
    here, there = play(device(1), LINE[:2]), device(2, clock_error)
    imported(there, exported(here))
    there.resume(here.game.record.id)
    positions = [play(here, LINE[2:4]).game.position, stray(there, LINE).game.position]
    files = [exported(there), exported(here)]
    for session, file in zip((here, there), files, strict=True):
        assert imported(session, file) == 1 and imported(session, file) == 0
    assert [here.game.position, there.game.position] == positions
    assert here.game.tree.nodes == there.game.tree.nodes and len(here.game.tree.leaves()) == 2


def test_another_devices_game_in_progress_waits_and_breaks_no_streak(world):
    here, there = play(world.tab(DEAL), LINE), play(device(2), LINE[:3])
    theirs = there.game.record.id
    imported(here, exported(there))
    assert (here.profile.waiting_games(), world.statistics()[:3]) == ([theirs], (2, 1, 1))
    assert imported(third := device(3), exported(here)) == 2 and third.profile.waiting_games() == [theirs]
    here.resume(done(here.profile.fetch_game(theirs)).id)
    here.new_game()
    assert (here.profile.waiting_games(), world.statistics()[:3]) == ([], (2, 1, 0))


@pytest.mark.parametrize("language", ["auto", "en"])
def test_an_import_brings_the_settings_but_not_the_language(world, language):
    here, there = world.tab(), device(2)
    if language != "auto":
        here.profile.choose("language", language)
    there.profile.choose("language", "ru")
    there.profile.choose("felt", "blue")
    imported(here, exported(there))
    assert (here.profile.settings["language"], here.profile.settings["felt"]) == (language, "blue")


def test_notes_merge_by_key_and_by_rank():
    sessions = [device(1), device(2, -(10**11))]
    here, there = (session.profile for session in sessions)
    here.note("puzzles", "a", "solved", rank=2)
    there.note("puzzles", "a", "failed", rank=1)
    here.note("puzzles", "b", "kept")
    there.note("puzzles", "c", "kept")
    imported(sessions[1], exported(sessions[0]))
    there.note("puzzles", "b", None)
    imported(sessions[0], exported(sessions[1]))
    assert here.notes("puzzles") == there.notes("puzzles") == {"a": "solved", "c": "kept"}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize(("version", "games"), [(1, 3), (2, 5), (3, 20)])
def test_an_export_saved_again_by_an_editor(world, encoding, version, games, monkeypatch):
    monkeypatch.setattr("game.play.store.json_stream._CHUNK", 7)
    text = json.dumps(json.loads(exported_sample(version)), indent="\t", sort_keys=True)
    assert imported(world.tab(), text.replace("\n", "\r\n").encode(encoding)) == games


def test_whatever_is_exported_can_be_imported(world):
    session = play(world.tab(DEAL), LINE[:2])
    name = f"game:{session.game.record.id}"
    session.new_game()
    world.records[name] = world.records[name].replace(str(LINE[1]), "1.9-2")
    world.records |= {"game:cut": '{"id', "game:later": '{"version":4}'}
    other = World(Random(2))
    assert imported(other.tab(), exported(session)) == 1
    assert {'{"id', '{"version":4}'} < set(other.records.values())


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "not a file that Yukon exported"),
        (b"\x89PNG", "not a file that Yukon exported"),
        ("[" * 100_000, "not a file that Yukon exported"),
        ('{"a":' * 100_000, "not a file that Yukon exported"),
        ('{"version": 7, "records": {"a": 1}}', "not a file that Yukon exported"),
        (EXPORTED.replace("null", "[" * 10_000 + "]" * 10_000, 1), r"damaged \(nesting\)"),
        (EXPORTED[:-30], "cut short"),
        (EXPORTED * 2, "not a file that Yukon exported"),
        (EXPORTED.replace('"version": 1', '"version": 4'), "newer release"),
        (EXPORTED.replace('"cursor": 6', '"cursor": 60'), "russian-74.* is damaged"),
        (EXPORTED.replace("2026-12-02", "02.12.2026"), r"is damaged \(day\)"),
        (EXPORTED.replace("1.1-2 1-F", "1.1-2 7-F"), r"is damaged \(win\)"),
        (EXPORTED.replace("restart@5002", "restart@1 " * 60_000 + "2-F"), "limit is 50000 moves"),
        (EXPORTED.replace("restart@5002", "restart@1 " * 2_000_000), "limit is 50000 moves"),
        (exported_sample(2).replace("7-F", "1-F", 1), r"is damaged \(tree\)"),
        (exported_sample(3).replace(" @", " @1", 1), r"is damaged \(tree\)"),
        (exported_sample(3).replace('"tree":"', '"tree":"' + "7-F @0 " * 50_001, 1), "limit is 50000 moves"),
    ],
    ids=lambda value: value[:20] if len(value) < 40 else "",
)
def test_a_bad_file_is_refused_and_changes_nothing(world, content, cause):
    session = world.tab()
    before = dict(world.records)
    with pytest.raises(InputError, match=cause):
        imported(session, content)
    assert world.records == before


def test_a_file_past_the_limit_is_refused_unread(world):
    store, file = world.profile().store, MemoryFile(b"")
    file.size, file.read = MAX_FILE_BYTES + 1, None
    with pytest.raises(InputError, match="limit of 500 MB"):
        done(import_file(store, file, Progress(store.database.pause)))


def test_an_import_that_does_not_fit_changes_nothing(world):
    session = world.tab()
    before, session.profile.store.database.room = dict(world.records), 2000
    with pytest.raises(StorageError):
        imported(session, EXPORTED)
    assert world.records == before


def begin_import(session, text):
    """The progress, and a list that will hold its outcome."""
    store, outcome = session.profile.store, []
    store.database.is_slow = True
    progress = Progress(store.database.pause)

    async def run():
        try:
            outcome.append((await import_file(store, MemoryFile(text.encode()), progress)).games)
        except CancelledError:
            outcome.append("cancelled")

    spawn(run())
    return progress, outcome


def test_an_import_cancelled_at_any_point_is_whole_or_nothing():
    outcomes = []
    while outcomes[-1:] != [3]:
        world = World(Random(1))
        session = world.tab()
        before, database = dict(world.records), session.profile.store.database
        progress, outcome = begin_import(session, EXPORTED)
        database.serve(len(outcomes))
        progress.cancel()
        database.serve()
        outcomes += outcome
        assert world.records == before if outcome == ["cancelled"] else world.statistics().won == 2
    assert outcomes.count("cancelled") > 3


def test_moves_made_at_any_point_of_an_import_are_kept_with_it():
    here, there = play(device(1), LINE[:2]), device(2)
    imported(there, first := exported(here))
    there.resume(here.game.record.id)
    won = exported(play(there, LINE[2:]))
    for served in range(100):
        world = World(Random(3))
        imported(world.tab(), first)
        importing, playing = world.tab(), world.tab()
        _, outcome = begin_import(importing, won)
        importing.profile.store.database.serve(served)
        if outcome:
            break
        line = line_text(stray(playing, LINE).game.tree.line())
        if served % 2:
            world.statistics()
        catch_up(importing)
        (game,) = games_in(exported(playing)).values()
        assert {line, line_text(LINE)} < lines_in(game)
        assert (outcome, world.statistics()[:2]) == ([1], (1, 1))
    assert 6 < served < 99


@settings(max_examples=200)
@given(
    mutations(EXPORTED)
    | mutations(exported_sample(3))
    | one_of(with_a_wrong_value(exported_sample(version)) for version in (1, 2, 3))
)
def test_any_file_is_imported_whole_or_refused_whole(text):
    world = World(Random(1))
    session = world.tab()
    before = dict(world.records)
    try:
        imported(session, text.encode(errors="surrogatepass"))
    except InputError as error:
        assert world.records == before and str(error).isprintable()
    else:
        session = world.tab()
        session.new_game()
        world.statistics()
        assert session.profile.store.troubles == []
