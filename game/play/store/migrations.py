"""Brings a record of any earlier format up to this one, whether it comes from storage or from a file.

A new format adds one step here. Records are upgraded as they are read, so no step can be cut off halfway.
"""

from game.play.counting import LINK, RESTART, UNDO, UNRECORDED
from game.play.store.names import GAME, SETTINGS, TABLES
from game.play.store.record import Bookmark
from game.play.store.schema import (
    FORMAT_VERSION,
    DamagedError,
    Json,
    NewerFormatError,
    TooLargeError,
    as_json,
    checked,
    field,
    reader,
)
from game.play.store.tree_text import MAX_MOVES, is_too_large, read_nodes, trimmed, write_nodes
from game.play.tree import ROOT, id_after

_RESTART = "restart@"
_read_texts = reader(tuple[str, ...])


def check_version(data: Json) -> int:
    version = field(data, "version", int)
    if version > FORMAT_VERSION:
        raise NewerFormatError(version)
    if version < 1:
        raise DamagedError("version")
    return version


def upgraded(name: str, data: Json) -> Json:
    for step in (_from_format_1, _from_format_2)[check_version(data) - 1 :]:
        data = step(name, data)
    return {**data, "version": FORMAT_VERSION}


def _from_format_1(name: str, data: Json) -> Json:
    """It recorded neither undo nor restart, and gave the tables no time."""
    if name == TABLES:
        return {**data, "updated": 0}
    return {**data, "branches": []} if name.startswith(GAME) else data


def _from_format_2(name: str, data: Json) -> Json:
    if name in (SETTINGS, TABLES):
        values = data.get("games") if name == TABLES else data
        return {**data, "earlier": values}
    if not name.startswith(GAME):
        return data
    game = _with_used(data)
    if isinstance(win := game.get("win"), dict):
        game["win"] = _with_used(win)
    given, steps = field(game, "given", str), field(game, "steps", str)
    lines = (steps, *_read_texts(game.get("branches"), "branches"))
    if any(line.count(" ") + line.count("+") >= MAX_MOVES or is_too_large(line) for line in (given, *lines)):
        raise TooLargeError("steps")
    bookmark = _bookmark(steps, field(game, "cursor", int), field(game, "updated", int))
    tree, dropped = steps, 0
    if given or len(lines) > 1 or _RESTART in steps:
        tree = _tree(given, lines)
    if is_too_large(tree):
        tree, dropped = trimmed(tree, kept=bookmark.cursor)
    if given and LINK not in game["used"]:
        game["used"].append(LINK)
    for gone in ("given", "steps", "cursor", "branches", "edits", "updated"):
        game.pop(gone, None)
    return game | {"tree": tree, "dropped": dropped, "bookmark": as_json(bookmark._asdict())}


def _with_used(data: Json) -> Json:
    """A game or its win, with one list in place of the help and the flags."""
    used = set(_read_texts(data.get("help"), "help"))
    for flag in (UNDO, RESTART):
        if data.get(flag) is None:
            used.add(UNRECORDED)
        elif checked(data[flag], bool, flag):
            used.add(flag)
    kept = {name: data[name] for name in data if name not in ("help", UNDO, RESTART, "finished")}
    return kept | {"used": sorted(used)}


def _bookmark(steps: str, cursor: int, updated: int) -> Bookmark:
    """Format 2 kept a list in which a restart was a step, and the number of steps done."""
    if cursor > len(steps.split()):
        raise DamagedError("cursor")
    first, *later = (attempt.encode("utf-8", "replace").split() for attempt in steps.split(_RESTART))
    times = [words.pop(0) if words else b"" for words in later]
    if not all(ms.isdigit() and len(ms) < 15 for ms in times):
        raise DamagedError("steps")
    attempts, attempt = [first, *later], 0
    while cursor > len(attempts[attempt]):
        cursor -= len(attempts[attempt]) + 1
        attempt += 1
    *restarts, end = (id_after(ROOT, words) for words in attempts)
    is_at_end = attempt == len(later) and cursor == len(attempts[-1])
    here = end if is_at_end else id_after(ROOT, attempts[attempt][:cursor])
    return Bookmark(updated, here, end, tuple(restarts), attempt, tuple(map(int, times)))


def _tree(given: str, lines: tuple[str, ...]) -> str:
    words = f" {_RESTART} ".join(lines).split()
    own = read_nodes(" ".join(f"@{ROOT}" if word.startswith(_RESTART) else word for word in words))
    linked = read_nodes(" ".join(f"l{word}" for word in given.split()))
    return write_nodes(linked | own | linked)


def news_in(name: str, theirs: Json, mine: Json) -> Json:
    """Of the settings or tables of an earlier release's tab, only what that tab has changed.

    It cannot see what this release has stored since, so the rest of its copy may be stale.
    """
    known = mine.get("earlier")
    if name not in (SETTINGS, TABLES) or not isinstance(known, dict):
        return theirs
    if name == SETTINGS:
        return {key: value for key, value in theirs.items() if known.get(key) != value}
    if not theirs["updated"] and theirs["games"] == known:
        return mine
    games = {
        variant: game_id
        for variant, game_id in theirs["games"].items()
        if variant == theirs["variant"] or game_id != known.get(variant)
    }
    return theirs | {"games": games, "updated": theirs["updated"] or mine["updated"] + 1}
