"""Records outside the database: those of format 1, and spare copies of those on their way into it."""

from game.play.store.backend import Shelf
from game.play.store.names import GAME, MET, SET_ASIDE, SETTINGS, TABLES

FORMAT_1, SPARE = "yukon:", "yukon-unsaved:"
_PICTURE = "yukon:view"


def name_of(key: str) -> str | None:
    """The record that a key of the shelf holds, if any."""
    if key.startswith(SPARE):
        return key.removeprefix(SPARE)
    name = key.removeprefix(FORMAT_1)
    is_record = name in (SETTINGS, TABLES) or name.startswith((GAME, MET, SET_ASIDE))
    return name if is_record and name != key else None


def names_on(shelf: Shelf) -> list[str]:
    keys = shelf.keys()
    return sorted({name for key in keys if (name := name_of(key))})


def copies_of(shelf: Shelf, name: str) -> dict[str, str]:
    """By key."""
    return {key: text for key in (FORMAT_1 + name, SPARE + name) if (text := shelf.get(key)) is not None}


def make_room_for(shelf: Shelf, name: str, text: str, in_memory: list[str]) -> bool:
    """Give up the table's picture, and then spare copies of the games ``in_memory``, until ``text`` fits."""
    for key in [_PICTURE, *(SPARE + other for other in in_memory if other != name)]:
        shelf.remove(key)
        if shelf.put(SPARE + name, text):
            return True
    return False
