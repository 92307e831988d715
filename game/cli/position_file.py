"""A file of positions, one a line or as boards, however an editor saved it."""

import codecs
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from game.cli.errors import CommandError
from game.rules.documents import position_texts
from game.rules.errors import InputError
from game.rules.variants import DEFAULT_VARIANT, parse_variant

MOST_MEGABYTES = 16


_Parsed = TypeVar("_Parsed")


def read_positions(
    name: str, parse: Callable[[str], _Parsed], variant: str = DEFAULT_VARIANT
) -> list[_Parsed]:
    """Every position in the file, or in standard input for ``-``. ``variant`` is for boards."""
    chosen = parse_variant(variant)
    positions = []
    try:
        for number, text in position_texts(_decode(_read(name)), chosen):
            try:
                positions.append(parse(text))
            except InputError as error:
                raise error.at_line(number) from None
    except InputError as error:
        raise CommandError(f"line {error.line}: {error}" if error.line else str(error)) from error
    if not positions:
        raise CommandError(f"{'standard input' if name == '-' else name} holds no position")
    return positions


def _read(name: str) -> bytes:
    most = MOST_MEGABYTES * 2**20
    try:
        if name != "-":
            with Path(name).open("rb") as file:
                data = file.read(most + 1)
        elif sys.stdin is None:
            raise CommandError("standard input is closed: name a file of positions")
        else:
            data = sys.stdin.buffer.read(most + 1)
    except OSError as error:
        raise CommandError(f"cannot read {name}: {error.strerror}") from error
    if len(data) > most:
        raise CommandError(f"the input is too big: the limit is {MOST_MEGABYTES} MB, so split it")
    return data


def _decode(data: bytes) -> str:
    # A byte that cannot be read becomes U+FFFD, which is refused with its line's number.
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return data.decode("utf-32", "replace")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    if b"\0" in data[:2]:
        return data.decode("utf-16-le" if data[0] else "utf-16-be", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        # Notepad's "ANSI" on a Russian Windows: the only other code page with ranks in it.
        return data.decode("cp1251", "replace")
