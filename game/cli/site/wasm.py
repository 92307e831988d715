"""Blanks data in Pyodide's binary that the game cannot reach, so that it costs nothing once compressed."""

import hashlib
from collections.abc import Iterator

_DATA_SECTION = 11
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


def _data_segments(binary: bytes) -> Iterator[tuple[int, int, int]]:
    """Each one's address in memory, offset in the file, and size."""
    at = 8
    while binary[at] != _DATA_SECTION:
        size, at = _number(binary, at + 1)
        at += size
    _, at = _number(binary, at + 1)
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
