"""The names of the records, and the keys of their copies in localStorage. See docs/storage.md."""

from binascii import crc32

SETTINGS, TABLES = "settings", "tables"
GAME, RECENT, MET, NOTES, SET_ASIDE = "game:", "recent:", "met:", "notes:", "damaged:"

LEDGER = "~"
"""Before all that can be worked out again from the games. It sorts last, and is never exported."""
TO_ENTER = LEDGER + "enter:"

SPARE, PICTURE = "yukon-spare:", "yukon:view"
_FORMAT_1, _FORMAT_2 = "yukon:", "yukon-unsaved:"


def set_aside_name(name: str, text: str) -> str:
    return f"{SET_ASIDE}{name}:{crc32(text.encode(errors='surrogatepass')):08x}"


def keys_of(name: str) -> tuple[str, ...]:
    """Where each release puts a record in localStorage, oldest first."""
    return _FORMAT_1 + name, _FORMAT_2 + name, SPARE + name


def name_in(key: str) -> str | None:
    """The record that a key of localStorage holds, if any."""
    name = key.partition(":")[2]
    is_of_format_1 = name in (SETTINGS, TABLES) or name.startswith((GAME, MET, SET_ASIDE))
    is_record = key.startswith((SPARE, _FORMAT_2)) or (key.startswith(_FORMAT_1) and is_of_format_1)
    return name if is_record else None
