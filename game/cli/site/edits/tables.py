"""Finds tables that the game never reads in the memory of Pyodide's binary, by their structure."""

import re
import struct
from itertools import takewhile

from game.cli.site.edits.wasm import encode_number, read_number

_FEWEST_ROWS = 20
_SMALLEST_CODEC_TABLE = 2000
_CODEC_BYTES = range(500_000, 700_000)
_PRINTABLE = range(32, 127)
# The control characters have no names, so the table starts with 32 times the count of names.
_UNNAMED_CONTROLS = re.compile(rb"(.[\x80-\xfe])\1{31}(?!\1)", re.DOTALL)
_NAME_PART = re.compile(rb"[A-Z0-9 -]+")


def codec_tables(memory: bytes) -> list[range]:
    """The rows of CPython's Chinese, Japanese and Korean codecs (Modules/cjkcodecs).

    An index gives each row as its address, first column and last column, and a cell has two bytes.
    So a table shows as a long run of entries, in which each row starts just where the last one ended.
    """
    tables = []
    start = end = rows = 0
    for address, first, last, padding in struct.iter_unpack("<IBBH", memory[: len(memory) // 8 * 8]):
        if address == 0:
            continue
        if address != end or first > last or padding:
            if rows >= _FEWEST_ROWS and end - start >= _SMALLEST_CODEC_TABLE:
                tables.append(range(start, end))
            start, rows = address, 0
        end, rows = address + 2 * (last - first + 1), rows + 1
    if (size := sum(map(len, tables))) not in _CODEC_BYTES:
        raise ValueError(f"what looks like the codecs' tables has {size} bytes")
    return tables


def name_tables(memory: bytes) -> list[range]:
    """The three tables of Unicode's character names (CPython's Modules/unicodename_db.h).

    One gives the number of each character's name, one is its inverse, and one spells the names.
    """
    for match in _UNNAMED_CONTROLS.finditer(memory):
        start, count = match.start(), int.from_bytes(match[1], "little")
        cells = memoryview(memory)[start : len(memory) - (len(memory) - start) % 2].cast("H")
        numbers = list(takewhile(count.__ge__, cells))
        if len(set(numbers)) == count + 1:
            # What follows may begin with small numbers too, but the table ends with unnamed characters.
            end = start + 2 * (len(numbers) - numbers[::-1].index(count))
            return [range(start, end), _spellings(memory, end, count), _characters(memory, numbers, count)]
    raise LookupError("no table numbers the characters' names")


def _characters(memory: bytes, numbers: list[int], count: int) -> range:
    for space in re.finditer(rb" \0\0\0", memory):
        start = space.start() - 4 * numbers[ord(" ")]
        if 0 <= start <= len(memory) - 4 * count:
            characters = memoryview(memory)[start : start + 4 * count].cast("I")
            if all(characters[numbers[code]] == code for code in _PRINTABLE):
                return range(start, start + 4 * count)
    raise LookupError("no table gives the character of each name")


def _spellings(memory: bytes, after: int, count: int) -> range:
    """A word graph, read node by node. The first counts all the names, and only the last has no edge."""
    start = at = memory.index(encode_number(2 * count), after)
    while True:
        _, at = read_number(memory, at)
        if memory[at] == 0:
            return range(start, at)
        is_last_edge = False
        while not is_last_edge:
            flags, at = read_number(memory, at)
            is_last_edge, is_one_letter = bool(flags & 1), bool(flags & 2)
            length, at = (1, at) if is_one_letter else (memory[at], at + 1)
            if not _NAME_PART.fullmatch(memory, at, at + length):
                raise ValueError("the table of names holds other text")
            at += length
