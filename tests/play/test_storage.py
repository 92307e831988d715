import json
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings, strategies

from game.play.backup import MAX_FILE_BYTES, export_text, import_file
from game.play.links import Opening
from game.rules.errors import InputError
from tests.games import WINS, mutations
from tests.play.world import World, play

NUMBER, LINE = WINS["yukon"]
DEAL = Opening.of_deal("yukon", NUMBER)

SAMPLES = Path(__file__).parent / "samples"
STORED = json.loads((SAMPLES / "storage-1.json").read_text())
EXPORTED = (SAMPLES / "export-1.json").read_text()


def game_key(session):
    return f"yukon:game:{session.game.record.id}"


@pytest.mark.parametrize("source", ["storage", "export"])
def test_format_1_opens_whole(world, source):
    """The samples are frozen: every release must open them as they are."""
    if source == "storage":
        world.storage.items.update(STORED)
    else:
        import_file(world.profile(), EXPORTED.encode())
    session = world.tab()
    game = session.game
    assert (game.record.variant, game.record.deal, game.record.help) == ("russian", "74", ("hint",))
    assert (game.history.cursor, len(game.history.steps), game.elapsed_ms() // 1000) == (6, 7, 12)
    assert (session.profile.settings["theme"], session.profile.settings["auto_up"]) == ("dark", True)
    assert world.statistics()[:3] == (2, 2, 1)  # One win is of a set position.
    assert world.statistics(level="daily").best_ms // 1000 == 75
    assert session.profile.met("yukon", "easy") == (0, {11})
    assert world.troubles == []


@pytest.mark.parametrize(
    "damage", [lambda text: text[:40], lambda text: "[]", lambda text: text.replace(str(LINE[0]), "1.9-2", 1)]
)
def test_damaged_data_is_set_aside_and_the_rest_loads(world, damage):
    play(world.tab(DEAL), LINE).begin(DEAL)
    key = game_key(play(world.tab(), LINE[:2]))
    damaged = world.storage.items[key] = damage(world.storage.items[key])
    world.tab().new_game()
    assert damaged in world.storage.items.values() and key not in world.storage.items
    assert world.troubles == ["damaged"]
    assert world.statistics().won == 1


def test_damaged_data_stays_in_place_when_there_is_no_room_to_move_it(world):
    world.storage.items["yukon:settings"] = "{"
    world.storage.is_full = True
    profile = world.profile()
    profile.choose("felt", "blue")
    assert (world.storage.items["yukon:settings"], profile.settings["felt"]) == ("{", "blue")


def test_newer_data_is_left_untouched(world):
    newer = {key: text.replace('"version":1', '"version":2') for key, text in STORED.items()}
    world.storage.items.update(newer)
    session = play(world.tab(DEAL), LINE)
    session.profile.choose("felt", "blue")
    session.new_game()
    assert newer.items() <= world.storage.items.items()
    assert world.troubles == ["newer"]


def test_full_storage_is_told_once_and_catches_up_later(world):
    session = world.tab(DEAL)
    world.storage.is_full = True
    play(session, LINE).begin(DEAL)
    play(session, LINE[:1])
    assert world.troubles == ["unsaved"]
    assert json.loads(export_text(session.profile))["records"][game_key(session)[6:]]["cursor"] == 1
    world.storage.is_full = False
    session.play(LINE[1])
    assert world.statistics()[:2] == (2, 1)


def test_a_tab_takes_up_the_moves_of_another_and_never_saves_over_them(world):
    first, second = world.tab(DEAL), world.tab(DEAL)
    play(first, LINE[:3])
    second.attend(False)
    assert world.tab().game.history.cursor == 3
    assert second.sync() and second.game.position == first.game.position
    assert not second.sync()


def test_two_tabs_neither_lose_nor_double_a_result(world):
    first, second, third = world.tab(DEAL), world.tab(DEAL), world.tab(DEAL._replace(moves=(LINE[0],)))
    play(first, LINE)
    second.play(LINE[0])  # As if both had written in the same instant.
    play(third, LINE[1:])
    first.sync()
    assert world.statistics()[:2] == (2, 2)


def test_import_adds_to_what_is_there_and_twice_changes_nothing(world):
    play(world.tab(DEAL), LINE)
    assert import_file(world.profile(), EXPORTED.encode()) == 3
    once = dict(world.storage.items)
    assert import_file(world.profile(), EXPORTED.encode()) == 0
    assert world.storage.items == once
    assert world.statistics().won == 3


def test_an_old_export_does_not_take_a_game_back(world):
    session = play(world.tab(DEAL), LINE[:2])
    old = export_text(session.profile)
    play(session, LINE[2:4])
    import_file(session.profile, old.encode())
    assert world.tab().game.history.cursor == 4


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_export_saved_again_by_an_editor(world, encoding):
    assert import_file(world.profile(), EXPORTED.replace("\n", "\r\n").encode(encoding)) == 3


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b" " * (MAX_FILE_BYTES + 1), "limit of 20 MB"),
        (b"\x89PNG", "not a file that Yukon exported"),
        (b"[" * 100_000, "not a file that Yukon exported"),
        (EXPORTED[:-30].encode(), "cut short"),
        (EXPORTED.replace('"version": 1', '"version": 2').encode(), "newer release"),
        (EXPORTED.replace('"cursor": 6', '"cursor": 60').encode(), "russian-74.* is damaged"),
        (EXPORTED.replace("2026-12-02", "02.12.2026").encode(), r"is damaged \(day\)"),
    ],
    ids=["huge", "picture", "deep", "cut", "newer", "damaged", "date"],
)
def test_a_bad_file_is_refused_and_changes_nothing(world, content, cause):
    with pytest.raises(InputError, match=cause):
        import_file(world.profile(), content)
    assert world.storage.items == {}


VALUES = strategies.sampled_from(
    [None, True, -1, 0, 7, 10**30, 1.5, "", "x", "double", "\ud800", [], [[]], {}, {"a": 1}]
)


@strategies.composite
def with_a_wrong_value(draw, text):
    data = holder = json.loads(text)
    while True:
        key = draw(strategies.sampled_from(sorted(holder)))
        if not (isinstance(holder[key], dict) and holder[key] and draw(strategies.integers(0, 4))):
            holder[key] = draw(VALUES)
            return json.dumps(data)
        holder = holder[key]


@settings(max_examples=500)
@given(mutations(EXPORTED) | with_a_wrong_value(EXPORTED))
def test_any_file_is_imported_whole_or_refused_whole(text):
    world = World(Random(1))
    try:
        import_file(world.profile(), text.encode())
    except InputError as error:
        assert world.storage.items == {} and str(error).isprintable()
    else:
        world.tab().new_game()
        world.statistics()
        assert world.troubles == []


@settings(max_examples=500)
@given(strategies.data())
def test_any_stored_text_loads_or_is_kept(data):
    world, key = World(Random(1)), data.draw(strategies.sampled_from(sorted(STORED)))
    text = data.draw(mutations(STORED[key]) | with_a_wrong_value(STORED[key]))
    world.storage.items.update({**STORED, key: text})
    session = world.tab()
    session.new_game("yukon")
    for record in session.profile.games():
        session.revisit(record, with_moves=True)
    assert not world.troubles or text in world.storage.items.values()
    assert world.statistics().won >= 1
