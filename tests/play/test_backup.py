"""Export and import."""

import json
from random import Random

import pytest
from hypothesis import given, settings

from game.play import summaries
from game.play.store.backend import MemoryFile, StorageError
from game.play.store.import_file import MAX_FILE_BYTES
from game.play.store.importing import import_file
from game.play.store.tasks import CancelledError, Chore, spawn
from game.rules.errors import InputError
from tests.games import mutations
from tests.play.frozen import DEAL, LINE, exported_sample, with_a_wrong_value
from tests.play.world import World, catch_up, done, exported, imported, play

EXPORTED = exported_sample(1)


def device(seed, clock_error=0):
    world = World(Random(seed))
    world.ms = 10**12 + clock_error
    return world.tab(DEAL)


def other_move(session):
    return next(move for move in session.game.position.moves() if move != LINE[session.game.history.cursor])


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


def test_an_old_export_takes_nothing_back_and_brings_back_no_undone_move():
    session = play(device(1), LINE[:3])
    old = exported(session)
    session.undo()
    session.play(other_move(session))
    before = session.game.record.steps
    assert imported(session, old) == 0
    assert (session.game.record.steps, session.game.record.branches) == (before, ())


def test_a_game_played_two_ways_keeps_both_and_each_table_its_own():
    here, there = play(device(1), LINE[:2]), device(2)
    imported(there, exported(here))
    there.resume(here.game.record.id)
    there.play(other_move(there))
    lines = [play(here, LINE[2:4]).game.record.steps, there.game.record.steps]
    imported(here, exported(there))
    imported(there, exported(here))
    assert [here.game.record.steps, there.game.record.steps] == lines
    here.take_branch(here.game.record.id)
    assert (here.game.position, here.game.record.branches) == (there.game.position, (lines[0],))


def games_of(session):
    records = json.loads(exported(session))["records"]
    return {name: game for name, game in records.items() if name.startswith("game:") and game["started"]}


def covers(game, line):
    return any(f"{kept} ".startswith(f"{line} ") for kept in (game["steps"], *game["branches"]))


@pytest.mark.parametrize("seed", range(30))
def test_two_devices_with_wrong_clocks_lose_no_move_and_no_win(seed):
    random = Random(seed)
    worlds = [World(Random(seed * 2 + side + 1000)) for side in range(2)]
    devices, files = [world.tab(DEAL) for world in worlds], []
    played, taken_back, won = set(), set(), set()
    for _ in range(40):
        side = random.randrange(2)
        session, worlds[side].ms = devices[side], random.randrange(1, 10**12)
        game, act = (
            session.game,
            random.choice(
                ["play", "play", "win", "undo", "new", "resume", "reload", "export", "import", "import"]
            ),
        )
        name, line = f"game:{game.record.id}", game.history.line()
        if act == "play" and (moves := game.position.moves()):
            words = game.record.steps.split()
            taken_back |= {
                (name, " ".join(words[:end])) for end in range(game.history.cursor + 1, len(words) + 1)
            }
            session.play(
                random.choice([*moves, *LINE[len(line) : len(line) + 1] * 9 * (line == LINE[: len(line)])])
            )
            played.add((name, game.record.steps))
        elif act == "win" and line == LINE[: len(line)] and not session.can_redo and not game.position.is_won:
            played.add((name, play(session, LINE[len(line) :]).game.record.steps))
            won.add(name)
        elif act == "undo" and line:
            session.undo()
        elif act == "new":
            session.begin(DEAL)
        elif act == "resume" and (games := sorted(games_of(session))):
            session.resume(done(session.profile.fetch_game(random.choice(games)[5:])).id)
        elif act == "reload":
            devices[side] = worlds[side].tab()
        elif act == "export":
            files.append(exported(session))
        elif act == "import" and files:
            imported(session, file := random.choice(files))
            assert imported(session, file) == 0
    for side in (0, 1):
        imported(devices[side], exported(devices[1 - side]))
    for world, session in zip(worlds, devices, strict=True):
        games = games_of(session)
        assert all(covers(games[name], line) for name, line in played - taken_back)
        assert {name for name, game in games.items() if game["win"]} == won
        assert world.statistics()[:2] == (len({name for name, _ in played}), len(won))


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
@pytest.mark.parametrize(("version", "games"), [(1, 3), (2, 5)])
def test_an_export_saved_again_by_an_editor(world, encoding, version, games, monkeypatch):
    monkeypatch.setattr("game.play.store.json_stream._CHUNK", 7)
    text = json.dumps(json.loads(exported_sample(version)), indent="\t", sort_keys=True)
    assert imported(world.tab(), text.replace("\n", "\r\n").encode(encoding)) == games


def test_whatever_is_exported_can_be_imported(world):
    session = play(world.tab(DEAL), LINE[:2])
    name = f"game:{session.game.record.id}"
    session.new_game()
    world.records[name] = world.records[name].replace(str(LINE[1]), "1.9-2")
    world.records |= {"game:cut": '{"id', "game:later": '{"version":3}'}
    other = World(Random(2))
    assert imported(other.tab(), exported(session)) == 1
    assert {'{"id', '{"version":3}'} < set(other.records.values())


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
        (EXPORTED.replace('"version": 1', '"version": 3'), "newer release"),
        (EXPORTED.replace('"cursor": 6', '"cursor": 60'), "russian-74.* is damaged"),
        (EXPORTED.replace("2026-12-02", "02.12.2026"), r"is damaged \(day\)"),
        (EXPORTED.replace("1.1-2 1-F", "1.1-2 7-F"), r"is damaged \(win\)"),
        (EXPORTED.replace("restart@5002", "restart@1 " * 60_000 + "2-F"), "limit is 50000 moves"),
        (EXPORTED.replace("restart@5002", "restart@1 " * 2_000_000), "limit is 50000 moves"),
        (exported_sample(2).replace("7-F", "1-F", 1), r"is damaged \(steps\)"),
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
    vault, file = world.profile().vault, MemoryFile(b"")
    file.size, file.read = MAX_FILE_BYTES + 1, None
    with pytest.raises(InputError, match="limit of 500 MB"):
        done(import_file(vault, file, Chore(vault.database.pause)))


def test_an_import_that_does_not_fit_changes_nothing(world):
    session = world.tab()
    before, session.profile.vault.database.room = dict(world.records), 2000
    with pytest.raises(StorageError):
        imported(session, EXPORTED)
    assert world.records == before


def begin_import(session, text):
    """The chore, and a list that will hold its outcome."""
    vault, outcome = session.profile.vault, []
    vault.database.is_slow = True
    chore = Chore(vault.database.pause)

    async def run():
        try:
            outcome.append((await import_file(vault, MemoryFile(text.encode()), chore)).games)
        except CancelledError:
            outcome.append("cancelled")

    spawn(run())
    return chore, outcome


def test_an_import_cancelled_at_any_point_is_whole_or_nothing():
    outcomes = []
    while outcomes[-1:] != [3]:
        world = World(Random(1))
        session = world.tab()
        before, database = dict(world.records), session.profile.vault.database
        chore, outcome = begin_import(session, EXPORTED)
        database.serve(len(outcomes))
        chore.cancel()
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
        importing.profile.vault.database.serve(served)
        if outcome:
            break
        playing.play(other_move(playing))
        line = playing.game.record.steps
        if served % 2:
            world.statistics()
        catch_up(importing)
        (game,) = games_of(playing).values()
        assert covers(game, line) and covers(game, there.game.record.steps)
        assert (outcome, world.statistics()[:2]) == ([1], (1, 1))
    assert 6 < served < 99


@settings(max_examples=200)
@given(mutations(EXPORTED) | with_a_wrong_value(EXPORTED) | with_a_wrong_value(exported_sample(2)))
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
        assert session.profile.vault.troubles == []
