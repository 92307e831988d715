"""Every format opens whole, and what is damaged or unknown is never lost."""

import json
import re
from datetime import date
from random import Random

import pytest
from hypothesis import given, settings, strategies

from game.play import summaries
from game.play.counting import Medal
from game.play.game import Game
from game.play.store.store import Store, Trouble
from game.play.store.tasks import spawn
from game.rules.moves import line_text
from tests.games import WINS, mutations
from tests.play.frozen import DEAL, LINE, exported_sample, sample, stored_sample, with_a_wrong_value
from tests.play.world import Database, World, catch_up, done, exported, imported, lines_in, play, stray

STORED = stored_sample(1)
RUSSIAN = "yukon:game:russian-74-d23f128b2f33"


def assert_holds_sample_1(world):
    session = world.tab()
    game, totals = session.game, world.statistics()
    assert (game.record.variant, game.record.deal, game.record.used) == (
        "russian",
        "74",
        ("hint", "unrecorded"),
    )
    assert (game.tree.frame.move_count, len(game.tree.nodes), game.elapsed_ms() // 1000) == (3, 4, 12)
    assert (session.profile.settings["theme"], session.profile.settings["auto_up"]) == ("dark", True)
    assert (totals.played, totals.won, totals.unaided.wins, totals.gold.wins) == (2, 2, 1, 0)
    assert world.statistics(level="daily").unaided.ms // 1000 == 75
    assert done(summaries.medals(session.profile, "yukon")) == {date(2026, 12, 2): Medal.SILVER}
    assert session.profile.met("yukon", "easy") == (0, {11})
    assert session.profile.store.troubles == []


def test_format_1_opens_whole_from_storage(world):
    world.local.items |= STORED | {"yukon:view": "picture", "neighbour": "data"}
    assert_holds_sample_1(world)
    assert list(world.local.items) == ["yukon:view", "neighbour"]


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
    assert (record.deal, record.used) == ("4", ("undo",))
    assert [len(line.moves) for line in session.game.tree.lines()] == [6, 3, 5]
    assert (totals.played, totals.won, totals.unaided.wins, totals.gold.wins) == (4, 3, 2, 1)
    assert (totals.commonest_mistake, [game.accuracy for game in totals.recent if game.accuracy]) == (
        "a",
        [0.75],
    )
    assert done(summaries.medals(profile, "yukon")) == {date(2026, 12, 2): 2, date(2026, 12, 3): 3}
    assert (profile.notes("sample"), profile.settings["theme"]) == ({"kept": {"tries": 2}}, "dark")
    assert "damaged:settings:" in exported(session) and profile.store.troubles == []


def opened(world, source, name):
    if source == "storage":
        world.records |= stored_sample(name)
    else:
        imported(world.tab(), exported_sample(name))
    return world.tab()


def figures_of(session):
    """In the form in which the release that wrote a sample has given them."""
    profile, figures = session.profile, {"statistics": {}, "medals": {}}
    for variant in WINS:
        for level in (None, "easy", "daily", "any"):
            totals = done(summaries.statistics(profile, variant, level))
            accuracies = [result.accuracy for result in totals.recent]
            row = [*totals[:6], accuracies, totals.commonest_mistake]
            figures["statistics"][f"{variant} {level or ''}".strip()] = row
        medals = done(summaries.medals(profile, variant))
        figures["medals"][variant] = {str(day): medal for day, medal in medals.items()}
    return json.loads(json.dumps(figures))


@pytest.mark.parametrize("source", ["storage", "export"])
@pytest.mark.parametrize("name", ["2-long", "3"])
@pytest.mark.parametrize("is_ledger_kept", [True, False])
def test_statistics_medals_and_records_are_as_their_release_gave_them(world, source, name, is_ledger_kept):
    session, then = opened(world, source, name), sample(f"figures-{name}")
    if not is_ledger_kept:
        del world.records["~revision"]
    assert figures_of(session) == {part: then[part] for part in ("statistics", "medals")}
    assert session.profile.store.troubles == []


@pytest.mark.parametrize("source", ["storage", "export"])
def test_every_game_of_format_2_keeps_its_place_its_undo_and_its_redo(world, source):
    session = opened(world, source, "2-long")
    for game_id, then in sample("figures-2-long")["games"].items():
        record = done(session.profile.fetch_game(game_id))
        game = Game(record, lambda: 0)
        assert (record.win and record.win.medal, record.is_from_deal) == (then["medal"], then["is_from_deal"])
        assert (str(game.position), game.elapsed_ms()) == (then["position"], then["ms"])
        assert record.line() == then["watched"] or not then["watched"]
        attempts = [each for line in then["branches"] for each in re.split(r" restart@\d+ ", line)]
        assert lines_in(record) >= set(attempts)
        tree, counts = game.tree, [0]
        for _ in range(then["cursor"]):
            tree.undo()
        assert not tree.can_undo
        while tree.can_redo:
            tree.redo()
            counts.append(tree.frame.move_count)
        assert counts == then["move_counts"]


@pytest.mark.parametrize("source", ["storage", "export"])
def test_format_3_opens_with_every_attempt_and_who_made_each_move(world, source):
    game = opened(world, source, 3).game
    assert [(len(line.moves), line.is_main) for line in game.tree.lines()] == [(6, False), (12, True)]
    assert "".join(node.maker.name[0] for node in game.tree.nodes.values()) == "PPPPPPAARRPPP"
    game.tree.go_to(0)
    assert game.tree.can_undo and game.record.review.decisions == 6


@pytest.mark.parametrize("is_heard_at_once", [True, False])
def test_an_open_tab_of_format_2_loses_nothing_and_damages_nothing(world, is_heard_at_once):
    """That tab can no longer reach the database. The sample holds what it then writes to localStorage."""
    world.ms = json.loads(stored_sample("2-long")["settings"])["updated"]
    session = opened(world, "storage", "2-long")
    game_id, before = session.game.record.id, world.statistics()
    own = line_text(stray(session, LINE).game.tree.line())
    session.profile.choose("language", "en")
    session.new_game("double")
    double = play(session, session.game.position.moves()[:1]).game.record.id
    for writes in sample("open-tab-2").values():
        world.local.items |= writes
        for key in writes if is_heard_at_once else ():
            done(session.profile.notice_key(key))
    session = world.tab()
    profile, after = session.profile, world.statistics()
    assert session.game.tree.line() == WINS["russian"][1][:2]
    assert lines_in(done(profile.fetch_game(game_id))) >= {own, line_text(LINE)}
    assert (after.played, after.won) == (before.played, before.won + 1)
    assert (profile.settings["felt"], profile.settings["language"]) == ("slate", "en")
    assert (profile.tables()[1]["double"], set(profile.notes("lessons"))) == (double, {"kings", "twins"})
    assert (world.local.items, profile.store.troubles) == ({}, [])


def test_a_game_from_format_1_never_wins_gold(world):
    world.local.items |= STORED
    play(world.tab(), WINS["russian"][1][3:])
    assert "unrecorded" in world.tab().game.record.win.used


@pytest.mark.parametrize("removals_reach_the_disk", [True, False])
def test_the_migration_survives_being_cut_off_anywhere(removals_reach_the_disk, monkeypatch):
    monkeypatch.setattr("game.play.store.store._BATCH", 2)
    for served in range(100):
        world = World(Random(1))
        world.local.items |= STORED
        database = Database(world.records)
        database.is_slow = True
        spawn(Store(database, world.local).take_up())
        database.serve(served)
        assert all(key in world.local.items or key[6:] in world.records for key in STORED)
        world.local.items |= {} if removals_reach_the_disk else STORED
        assert_holds_sample_1(world)
        if not database.requests:
            break
    assert 6 < served < 99


def test_format_1_met_again_takes_nothing_back(world):
    world.ms = 2 * 10**12
    world.local.items |= STORED
    session = world.tab()
    session.undo()
    session.profile.choose("theme", "light")
    session.open(DEAL)
    before = json.loads(exported(play(session, LINE[:2])))["records"]
    world.local.items |= STORED
    session = world.tab()
    assert (session.game.record.deal, world.local.items) == ("4", {})
    assert json.loads(exported(session))["records"] == before


def test_format_1_is_played_from_where_it_is_while_the_database_is_blocked(world):
    world.local.items |= STORED
    database = Database(world.records)
    database.is_blocked = True
    session = world.tab(database=database)
    assert session.game.tree.frame.move_count == 3
    assert done(summaries.statistics(session.profile, "yukon")).won == 2
    assert STORED.items() <= world.local.items.items()


def test_moves_made_afterwards_in_the_old_release_are_taken_up(world):
    world.local.items |= STORED
    session, old = world.tab(), json.loads(STORED[RUSSIAN])
    for change, count in (({"cursor": 7}, 4), ({"cursor": 5}, 2), ({"steps": "2-F", "cursor": 1}, 1)):
        old |= change | {"updated": old["updated"] + 1}
        world.local.items[RUSSIAN] = json.dumps(old)
        assert catch_up(session)
        assert session.game.tree.frame.move_count == count
    assert world.local.items == {}
    world.local.items["yukon:tables"] = (
        '{"variant":"yukon","games":{"yukon":"yukon-4-6513269e0d37"},"version":1}'
    )
    assert world.tab().game.record.deal == "4"


@pytest.mark.parametrize("place", ["database", "local"])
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
    (session := play(world.tab(), LINE[:2])).save(is_whole=True)
    name = f"game:{session.game.record.id}"
    damaged = damage(world.records.pop(name))
    if place == "local":
        world.local.items[f"yukon-spare:{name}"] = damaged
    else:
        world.records[name] = damaged
    session = world.tab()
    assert damaged in world.records.values() and name not in world.records
    assert session.profile.store.troubles == [Trouble.DAMAGED]
    assert world.tab().profile.store.troubles == []
    assert world.statistics().won == 1


def test_damaged_data_stays_in_place_when_there_is_no_room_to_move_it(world):
    world.records["settings"] = "{"
    database = Database(world.records)
    database.room = 0
    profile = world.profile(database)
    profile.choose("felt", "blue")
    assert (world.records, profile.settings["felt"]) == ({"settings": "{"}, "blue")


def test_newer_data_is_left_untouched(world):
    in_local = {key: text.replace('"version":1', '"version":4') for key, text in STORED.items()}
    in_database = {key[6:]: text for key, text in in_local.items()}
    world.local.items |= in_local
    world.records |= in_database
    session = play(world.tab(DEAL), LINE)
    session.profile.choose("felt", "blue")
    session.new_game()
    assert in_local.items() <= world.local.items.items() and session.profile.store.troubles == [Trouble.NEWER]
    assert in_database.items() <= world.records.items()


def test_what_only_a_later_release_knows_is_left_whole(world):
    russian = json.loads(STORED[RUSSIAN]) | {"level": "fiendish", "mood": {"calm": 1}}
    alaska = russian | {"id": "alaska-1-a", "variant": "alaska"}
    tables = {"variant": "alaska", "games": {"alaska": alaska["id"], "russian": russian["id"]}, "lamp": 1}
    world.local.items |= {
        RUSSIAN: json.dumps(russian),
        "yukon:game:alaska-1-a": json.dumps(alaska),
        "yukon:tables": json.dumps(tables | {"version": 1}),
        "yukon:settings": '{"theme": "sepia", "music": true, "version": 1}',
    }
    world.records["trophy:1"] = '{"version":2,"shine":3}'
    session = world.tab("russian")
    session.redo()
    session.profile.choose("felt", "blue")
    assert (session.profile.settings["theme"], session.profile.store.troubles) == ("auto", [])
    assert world.statistics("russian").played == 1
    other = World(Random(2)).tab()
    imported(other, exported(session).replace("\n", "\r\n"))
    for records in (json.loads(exported(each))["records"] for each in (session, other)):
        assert records[RUSSIAN[6:]].items() >= {"level": "fiendish", "mood": {"calm": 1}}.items()
        assert records["game:alaska-1-a"].items() >= {"variant": "alaska", "mood": {"calm": 1}}.items()
        assert records["settings"].items() >= {"theme": "sepia", "music": True}.items()
        assert (records["tables"]["games"]["alaska"], records["trophy:1"]["shine"]) == ("alaska-1-a", 3)


@settings(max_examples=150)
@given(strategies.data())
def test_any_stored_text_loads_or_is_kept(data):
    world, version = World(Random(1)), data.draw(strategies.sampled_from([1, 2, 3]))
    stored, place = stored_sample(version), world.local.items if version == 1 else world.records
    key = data.draw(strategies.sampled_from([key for key in stored if not key.startswith(("~", "damaged"))]))
    text = data.draw(mutations(stored[key]) | with_a_wrong_value(stored[key]))
    place |= stored | {key: text}
    session = world.tab()
    session.new_game("yukon")
    for record in done(summaries.history(session.profile, "yukon", None, 0, 9)):
        done(session.profile.fetch_game(record.id))
        session.resume(record.id)
    assert world.statistics().won >= 1
    kept = [*world.records.values(), *world.local.items.values()]
    assert (
        not session.profile.store.troubles or text in kept or any("damaged:game" in n for n in world.records)
    )
    imported(World(Random(2)).tab(), exported(session))
