"""Each kind of record: how it is checked, how two copies of it merge, and what the ledger hears of it.

A field, a value or a whole kind that this release does not know is kept as it is.
"""

import re
from functools import lru_cache

from game.play.store.backend import Texts
from game.play.store.migrations import upgraded
from game.play.store.names import GAME, MET, NOTES, RECENT, SET_ASIDE, SETTINGS, TABLES, TO_ENTER
from game.play.store.record import GameRecord, read_recent
from game.play.store.schema import (
    DamagedError,
    Json,
    NewerFormatError,
    checked,
    dump,
    field,
    load_object,
    reader,
)

_NAME = re.compile(r"[a-z][\w:.-]{0,200}", re.ASCII)
_FIELDS: dict[str, Json] = {
    SETTINGS: {"updated": int | None},
    TABLES: {"variant": str, "updated": int, "games": dict[str, str], "waiting": tuple[str, ...] | None},
    MET: {"round": int, "deals": tuple[int, ...]},
}


def parse_game(name: str, text: str) -> GameRecord:
    game = GameRecord.from_json(upgraded(name, load_object(text)))
    if name != GAME + game.id:
        raise DamagedError("id")
    return game


def parse(name: str, text: str) -> Json:
    """The record in today's format, or else a DamagedError or a NewerFormatError."""
    if name.startswith(GAME):
        return parse_game(name, text).to_json()
    data = upgraded(name, load_object(text))
    if not _NAME.fullmatch(name) or name.startswith(SET_ASIDE):
        raise DamagedError("name")
    for key, kind in _FIELDS.get(MET if name.startswith(MET) else name, {}).items():
        reader(kind)(data.get(key), key)
    if name.startswith(RECENT):
        read_recent(data, "recent")
    elif name.startswith(NOTES):
        for note in field(data, "notes", dict).values():
            field(checked(note, dict, "notes"), "rank", int)
    return data


def merged(name: str, mine: Json, theirs: Json) -> Json:
    """All that either copy holds. Where only one can stand, and nothing tells which, it is ``mine``."""
    if name.startswith(GAME):
        return GameRecord.from_json(mine).merged(GameRecord.from_json(theirs)).to_json()
    if name.startswith(RECENT):
        return read_recent(mine, "recent").merged(read_recent(theirs, "recent")).to_json()
    if name in (SETTINGS, TABLES) and (theirs.get("updated") or 0) > (mine.get("updated") or 0):
        mine, theirs = theirs, mine
    both = theirs | mine
    if name == TABLES:
        both["games"] = theirs["games"] | mine["games"]
    elif name.startswith(MET):
        both["round"] = latest = max(mine["round"], theirs["round"])
        both["deals"] = sorted({n for met in (mine, theirs) if met["round"] == latest for n in met["deals"]})
    elif name.startswith(NOTES):
        both["notes"] = notes = dict(mine["notes"])
        for key, note in theirs["notes"].items():
            if key not in notes or note["rank"] > notes[key]["rank"]:
                notes[key] = note
    return both


def game_in(name: str, text: str | None) -> GameRecord | None:
    try:
        return parse_game(name, text) if text and name.startswith(GAME) else None
    except (DamagedError, NewerFormatError):
        return None


def entry_name(game: GameRecord) -> str:
    return f"{TO_ENTER}{game.variant}:{game.level}:{game.started:015d}:{game.id}"


def ledger_entries(name: str, before: str | None, after: str | None) -> Texts:
    """What the ledger must enter, or strike out, when a record changes. They are stored together with it."""
    if not name.startswith(GAME):
        return {}
    old, new = _entry(name, before), _entry(name, after)
    return {} if old == new else dict.fromkeys(old, dump(None)) | new


@lru_cache(maxsize=2)
def _entry(name: str, text: str | None) -> Texts:
    """Remembered, as each text is compared again with the next."""
    game = game_in(name, text)
    return {entry_name(game): dump(game.result())} if game and game.started is not None else {}
