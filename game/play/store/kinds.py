"""Each kind of record: how it is checked, and how two copies of it merge.

A field, a value or a whole kind that this release does not know is kept as it is.
"""

import re

from game.play.store.merging import merged_game
from game.play.store.migrations import upgraded
from game.play.store.names import GAME, MET, NOTES, SET_ASIDE, SETTINGS, TABLES
from game.play.store.record import GameRecord
from game.play.store.schema import DamagedError, Json, checked, field, list_of, load_object, optional

_NAME = re.compile(r"[a-z][\w:.-]{0,200}", re.ASCII)


def parse(name: str, text: str) -> Json:
    """The record in today's format, or else a DamagedError or a NewerFormatError."""
    data = upgraded(name, load_object(text))
    if name.startswith(GAME):
        if name != GAME + GameRecord.from_json(data).id:
            raise DamagedError("id")
    elif not _NAME.fullmatch(name) or name.startswith(SET_ASIDE):
        raise DamagedError("name")
    elif name == SETTINGS:
        optional(data, "updated", int)
    elif name == TABLES:
        field(data, "variant", str)
        field(data, "updated", int)
        for game_id in field(data, "games", dict).values():
            checked(game_id, str, "games")
    elif name.startswith(MET):
        field(data, "round", int)
        list_of(data, "deals", int)
    elif name.startswith(NOTES):
        for note in field(data, "notes", dict).values():
            field(checked(note, dict, "notes"), "rank", int)
    return data


def merged(name: str, mine: Json, theirs: Json) -> Json:
    """All that either copy holds. Where only one can stand, and nothing tells which, it is ``mine``."""
    if name.startswith(GAME):
        return merged_game(GameRecord.from_json(mine), GameRecord.from_json(theirs)).to_json()
    if name == TABLES:
        return _merged_tables(mine, theirs)
    if name == SETTINGS and is_later(theirs, mine):
        return mine | theirs
    both = theirs | mine
    if name.startswith(MET):
        both["round"] = latest = max(mine["round"], theirs["round"])
        both["deals"] = sorted({n for met in (mine, theirs) if met["round"] == latest for n in met["deals"]})
    elif name.startswith(NOTES):
        both["notes"] = notes = dict(mine["notes"])
        for key, note in theirs["notes"].items():
            if key not in notes or note["rank"] > notes[key]["rank"]:
                notes[key] = note
    return both


def is_later(one: Json, other: Json) -> bool:
    first, second = one.get("updated"), other.get("updated")
    return isinstance(first, int) and first > (second if isinstance(second, int) else 0)


def _merged_tables(mine: Json, theirs: Json) -> Json:
    # Format 1 gave the tables no time. They are news unless this very state has been taken up before.
    is_news = is_later(theirs, mine) if theirs["updated"] else theirs.get("origin") != mine.get("origin")
    older, newer = (mine, theirs) if is_news else (theirs, mine)
    both = {"games": older["games"] | newer["games"], "updated": max(mine["updated"], theirs["updated"])}
    return older | newer | both
