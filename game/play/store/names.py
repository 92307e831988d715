"""The names of the records. docs/storage.md says what each holds."""

from binascii import crc32

SETTINGS, TABLES = "settings", "tables"
GAME, MET, NOTES, SET_ASIDE = "game:", "met:", "notes:", "damaged:"

LEDGER = "~"
"""Before all that can be worked out again from the games. It sorts last, and is never exported."""
TO_ENTER = LEDGER + "enter:"


def checksum(text: str) -> str:
    return f"{crc32(text.encode(errors='surrogatepass')):08x}"


def set_aside_name(name: str, text: str) -> str:
    return f"{SET_ASIDE}{name}:{checksum(text)}"
