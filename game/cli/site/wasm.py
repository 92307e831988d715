"""Edits Pyodide's binary. Data that the game cannot reach is blanked, to cost nothing once compressed."""

import hashlib
from collections.abc import Callable, Iterator

_EXPORT_SECTION, _DATA_SECTION = 7, 11
_CJK_TABLES = (
    (800_544, 902_978),
    (905_488, 1_029_364),
    (1_030_192, 1_186_726),
    (1_187_312, 1_310_740),
    (1_311_312, 1_389_872),
)
"""Where in memory the tables of the Chinese, Japanese and Korean codecs lie: 0.3 MB gzipped.

These are the rows to which the ``__map_*`` capsules of ``_codecs_cn``, ``_hk``, ``_jp``, ``_kr`` and ``_tw``
point, as ctypes reads them.
"""
_ICONV_TABLES = ((2_828_064, 2_875_944), (2_886_304, 2_947_532))
"""The C library's own, which Python never calls: GB 18030, then JIS X 0208, Big5 and KS C 5601. 0.1 MB."""
_CHARACTER_NAMES = (1_578_480, 2_020_420)
r"""Those of ``unicodedata.name``, ``lookup`` and ``\N``: 0.3 MB gzipped.

They run from CPython's ``dawg_codepoint_to_pos_index2`` to the last name in ``dawg_pos_to_codepoint``.
"""
_BINARY = "cc36e3cab04fdfc9"
"""The addresses hold for this binary only."""


def without_unused_tables(binary: bytes) -> bytes:
    if not hashlib.sha256(binary).hexdigest().startswith(_BINARY):
        raise ValueError("the tables' addresses are those of another Pyodide: find them again")
    blanked = bytearray(binary)
    for address, offset, size in _data_segments(binary):
        for first, last in (*_CJK_TABLES, *_ICONV_TABLES, _CHARACTER_NAMES):
            start, end = max(first - address, 0), min(last - address, size)
            if start < end:
                blanked[offset + start : offset + end] = bytes(end - start)
    return bytes(blanked)


def with_exports(binary: bytes, is_kept: Callable[[bytes], bool]) -> bytes:
    start = _section(binary, _EXPORT_SECTION)
    count, at = _number(binary, _number(binary, start + 1)[1])
    kept = []
    for _ in range(count):
        # An export is the length of its name, the name, a byte for its kind, and an index.
        length, name_at = _number(binary, at)
        _, end = _number(binary, name_at + length + 1)
        if is_kept(binary[name_at : name_at + length]):
            kept.append(binary[at:end])
        at = end
    section = _encoded(len(kept)) + b"".join(kept)
    return binary[: start + 1] + _encoded(len(section)) + section + binary[at:]


def _section(binary: bytes, kind: int) -> int:
    at = 8
    while binary[at] != kind:
        size, at = _number(binary, at + 1)
        at += size
    return at


def _data_segments(binary: bytes) -> Iterator[tuple[int, int, int]]:
    """Each one's address in memory, offset in the file, and size."""
    _, at = _number(binary, _section(binary, _DATA_SECTION) + 1)
    count, at = _number(binary, at)
    for _ in range(count):
        # A segment is 0x00, i32.const, its address, end, its size and its bytes.
        address, at = _number(binary, at + 2)
        size, at = _number(binary, at + 1)
        yield address, at, size
        at += size


def _number(binary: bytes, at: int) -> tuple[int, int]:
    """A LEB128 number, and where it ends."""
    end = next(index for index in range(at, at + 5) if binary[index] < 0x80) + 1
    return sum((byte & 0x7F) << 7 * place for place, byte in enumerate(binary[at:end])), end


def _encoded(number: int) -> bytes:
    return bytes([number]) if number < 0x80 else bytes([number & 0x7F | 0x80]) + _encoded(number >> 7)
