"""Brings a record of any earlier format up to this one, whether it comes from storage or from a file.

A new format adds one step here. Records are upgraded as they are read, so no step can be cut off halfway.
"""

from game.play.store.names import GAME, TABLES, checksum
from game.play.store.schema import FORMAT_VERSION, DamagedError, Json, NewerFormatError, dump, field


def check_version(data: Json) -> int:
    version = field(data, "version", int)
    if version > FORMAT_VERSION:
        raise NewerFormatError(version)
    if version < 1:
        raise DamagedError("version")
    return version


def upgraded(name: str, data: Json) -> Json:
    for step in _STEPS[check_version(data) - 1 :]:
        data = step(name, data)
    return {**data, "version": FORMAT_VERSION}


def _from_format_1(name: str, data: Json) -> Json:
    """Format 1 did not count edits, so each state of a record stands as an edit of its own.

    Meeting the same state again, in an old export or a tab of the old release, then changes nothing.
    Nor did it record undo and restart, which stay unknown.
    """
    if name == TABLES:
        return {**data, "updated": 0, "origin": checksum(dump(data))}
    if not name.startswith(GAME):
        return data
    state = checksum(f"{data.get('steps')} {data.get('cursor')} {data.get('updated')}")
    unknown = {"undo": None, "restart": None}
    win = data.get("win")
    win = {**win, **unknown} if isinstance(win, dict) else win
    return {**data, **unknown, "win": win, "edits": {state: 1}, "branches": [], "review": None}


_STEPS = (_from_format_1,)
