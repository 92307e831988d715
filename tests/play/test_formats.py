"""Every format opens whole, and what is damaged or unknown is never lost."""

import json
from datetime import date
from random import Random

import pytest
from hypothesis import given, settings, strategies

from game.play import summaries
from game.play.store.record import Medal
from game.play.store.tasks import spawn
from game.play.store.vault import Trouble, Vault
from tests.games import WINS, mutations
from tests.play.frozen import DEAL, LINE, exported_sample, stored_sample, with_a_wrong_value
from tests.play.world import Database, World, catch_up, done, exported, imported, play

STORED = stored_sample(1)
RUSSIAN = "yukon:game:russian-74-d23f128b2f33"


def assert_holds_sample_1(world):
    session = world.tab()
    game, totals = session.game, world.statistics()
    assert (game.record.variant, game.record.deal, game.record.help) == ("russian", "74", ("hint",))
    assert (game.history.cursor, len(game.history.steps), game.elapsed_ms() // 1000) == (6, 7, 12)
    assert (session.profile.settings["theme"], session.profile.settings["auto_up"]) == ("dark", True)
    assert (totals.played, totals.won, totals.unaided.wins, totals.gold.wins) == (2, 2, 1, 0)
    assert world.statistics(level="daily").unaided.ms // 1000 == 75
    assert done(summaries.medals(session.profile, "yukon")) == {date(2026, 12, 2): Medal.SILVER}
    assert session.profile.met("yukon", "easy") == (0, {11})
    assert session.profile.vault.troubles == []


def test_format_1_opens_whole_from_storage(world):
    world.shelf.items |= STORED | {"yukon:view": "picture", "neighbour": "data"}
    assert_holds_sample_1(world)
    assert list(world.shelf.items) == ["yukon:view", "neighbour"]


def test_format_1_opens_whole_from_an_export(world):
    assert imported(world.tab(), exported_sample(1)) == 3
    assert_holds_sample_1(world)


@pytest.mark.parametrize("source", ["storage", "export"])
def test_format_2_opens_whole(world, source):
    if source == "storage":
        world.records |= stored_sample(2)
    else:
        assert imported(world.tab(), exported_sample(2)) == 5
    session, totals = world.tab(), world.statistics()
    record, profile = session.game.record, session.profile
    assert (record.deal, record.cursor, len(record.branches), record.undo) == ("4", 5, 1, True)
    assert (totals.played, totals.won, totals.unaided.wins, totals.gold.wins) == (4, 3, 2, 1)
    assert (totals.commonest_mistake, [game.accuracy for game in totals.recent if game.accuracy]) == (
        "a",
        [0.75],
    )
    assert done(summaries.medals(profile, "yukon")) == {date(2026, 12, 2): 2, date(2026, 12, 3): 3}
    assert (profile.notes("sample"), profile.settings["theme"]) == ({"kept": {"tries": 2}}, "dark")
    assert "damaged:settings:" in exported(session) and profile.vault.troubles == []


def test_a_game_from_format_1_never_wins_gold(world):
    world.shelf.items |= STORED
    play(world.tab(), WINS["russian"][1][3:])
    win = world.tab().game.record.win
    assert (win.undo, win.restart) == (None, None)


@pytest.mark.parametrize("removals_reach_the_disk", [True, False])
def test_the_migration_survives_being_cut_off_anywhere(removals_reach_the_disk, monkeypatch):
    monkeypatch.setattr("game.play.store.vault._BATCH", 2)
    for served in range(100):
        world = World(Random(1))
        world.shelf.items |= STORED
        database = Database(world.records)
        database.is_slow = True
        spawn(Vault(database, world.shelf).take_up())
        database.serve(served)
        assert all(key in world.shelf.items or key[6:] in world.records for key in STORED)
        world.shelf.items |= {} if removals_reach_the_disk else STORED
        assert_holds_sample_1(world)
        if not database.requests:
            break
    assert 6 < served < 99


def test_format_1_met_again_takes_nothing_back(world):
    world.ms = 2 * 10**12
    world.shelf.items |= STORED
    session = world.tab()
    session.undo()
    session.profile.choose("theme", "light")
    session.open(DEAL)
    before = json.loads(exported(play(session, LINE[:2])))["records"]
    world.shelf.items |= STORED
    session = world.tab()
    assert (session.game.record.deal, world.shelf.items) == ("4", {})
    assert json.loads(exported(session))["records"] == before


def test_format_1_is_played_from_where_it_is_while_the_database_is_blocked(world):
    world.shelf.items |= STORED
    database = Database(world.records)
    database.is_blocked = True
    session = world.tab(database=database)
    assert session.game.history.cursor == 6
    assert done(summaries.statistics(session.profile, "yukon")).won == 2
    assert STORED.items() <= world.shelf.items.items()


def test_moves_made_afterwards_in_the_old_release_are_taken_up(world):
    world.shelf.items |= STORED
    session, old = world.tab(), json.loads(STORED[RUSSIAN])
    for change in ({"cursor": 7}, {"cursor": 5}, {"steps": "2-F 3.4-1 4.2-7", "cursor": 3}):
        old |= change | {"updated": old["updated"] + 1}
        world.shelf.items[RUSSIAN] = json.dumps(old)
        assert catch_up(session)
        assert (session.game.record.steps, session.game.history.cursor) == (old["steps"], old["cursor"])
    assert world.shelf.items == {}
    world.shelf.items["yukon:tables"] = (
        '{"variant":"yukon","games":{"yukon":"yukon-4-6513269e0d37"},"version":1}'
    )
    assert world.tab().game.record.deal == "4"


@pytest.mark.parametrize("place", ["database", "shelf"])
@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:40],
        lambda text: "[" * 10_000 + "]" * 10_000,
        lambda text: text.replace("null", '{"a":' * 10_000 + "1" + "}" * 10_000, 1),
        lambda text: text.replace(str(LINE[0]), "1.9-2", 1),
        lambda text: text.replace(str(LINE[0]), "7-F " * 60_000 + "7-F", 1),
    ],
)
def test_damaged_data_is_set_aside_and_the_rest_loads(world, place, damage):
    play(world.tab(DEAL), LINE).begin(DEAL)
    name = f"game:{play(world.tab(), LINE[:2]).game.record.id}"
    damaged = damage(world.records.pop(name))
    if place == "shelf":
        world.shelf.items[f"yukon-unsaved:{name}"] = damaged
    else:
        world.records[name] = damaged
    session = world.tab()
    assert damaged in world.records.values() and name not in world.records
    assert session.profile.vault.troubles == [Trouble.DAMAGED]
    assert world.tab().profile.vault.troubles == []
    assert world.statistics().won == 1


def test_damaged_data_stays_in_place_when_there_is_no_room_to_move_it(world):
    world.records["settings"] = "{"
    database = Database(world.records)
    database.room = 0
    profile = world.profile(database)
    profile.choose("felt", "blue")
    assert (world.records, profile.settings["felt"]) == ({"settings": "{"}, "blue")


def test_newer_data_is_left_untouched(world):
    on_shelf = {key: text.replace('"version":1', '"version":3') for key, text in STORED.items()}
    in_database = {key[6:]: text for key, text in on_shelf.items()}
    world.shelf.items |= on_shelf
    world.records |= in_database
    session = play(world.tab(DEAL), LINE)
    session.profile.choose("felt", "blue")
    session.new_game()
    assert (world.shelf.items, session.profile.vault.troubles) == (on_shelf, [Trouble.NEWER])
    assert in_database.items() <= world.records.items()


def test_what_only_a_later_release_knows_is_left_whole(world):
    russian = json.loads(STORED[RUSSIAN]) | {"level": "fiendish", "mood": {"calm": 1}}
    alaska = russian | {"id": "alaska-1-a", "variant": "alaska"}
    tables = {"variant": "alaska", "games": {"alaska": alaska["id"], "russian": russian["id"]}, "lamp": 1}
    world.shelf.items |= {
        RUSSIAN: json.dumps(russian),
        "yukon:game:alaska-1-a": json.dumps(alaska),
        "yukon:tables": json.dumps(tables | {"version": 1}),
        "yukon:settings": '{"theme": "sepia", "music": true, "version": 1}',
    }
    world.records["trophy:1"] = '{"version":2,"shine":3}'
    session = world.tab("russian")
    session.redo()
    session.profile.choose("felt", "blue")
    assert (session.profile.settings["theme"], session.profile.vault.troubles) == ("auto", [])
    assert world.statistics("russian").played == 1
    other = World(Random(2)).tab()
    imported(other, exported(session).replace("\n", "\r\n"))
    for records in (json.loads(exported(each))["records"] for each in (session, other)):
        assert records[RUSSIAN[6:]].items() >= {"level": "fiendish", "mood": {"calm": 1}, "cursor": 7}.items()
        assert records["game:alaska-1-a"].items() >= (alaska | {"version": 2}).items()
        assert records["settings"].items() >= {"theme": "sepia", "music": True}.items()
        assert (records["tables"]["games"]["alaska"], records["trophy:1"]["shine"]) == ("alaska-1-a", 3)


@settings(max_examples=150)
@given(strategies.data())
def test_any_stored_text_loads_or_is_kept(data):
    world, version = World(Random(1)), data.draw(strategies.sampled_from([1, 2]))
    sample, place = stored_sample(version), world.shelf.items if version == 1 else world.records
    key = data.draw(strategies.sampled_from([key for key in sample if not key.startswith(("~", "damaged"))]))
    text = data.draw(mutations(sample[key]) | with_a_wrong_value(sample[key]))
    place |= sample | {key: text}
    session = world.tab()
    session.new_game("yukon")
    for record in done(summaries.history(session.profile, "yukon", None, 0, 9)):
        done(session.profile.fetch_game(record.id))
        session.resume(record.id)
    assert world.statistics().won >= 1
    kept = [*world.records.values(), *world.shelf.items.values()]
    assert (
        not session.profile.vault.troubles or text in kept or any("damaged:game" in n for n in world.records)
    )
    imported(World(Random(2)).tab(), exported(session))
