"""Reads and rewrites the two sections of a WebAssembly binary that our edits touch: data and exports."""

from collections.abc import Callable, Iterable, Iterator

_EXPORT_SECTION, _DATA_SECTION = 7, 11
_AT_A_CONSTANT_ADDRESS = b"\x00\x41"


def initial_memory(binary: bytes) -> bytes:
    memory = bytearray()
    for address, offset, size in sorted(_data_segments(binary)):
        memory += bytes(address - len(memory)) + binary[offset : offset + size]
    return bytes(memory)


def with_zeros(binary: bytes, spans: Iterable[range]) -> bytes:
    """``spans`` are addresses in memory. Zeros cost next to nothing once compressed, and nothing moves."""
    blanked, segments = bytearray(binary), list(_data_segments(binary))
    for span in spans:
        for address, offset, size in segments:
            if span.start < address + size and address < span.stop:
                start, end = max(span.start - address, 0), min(span.stop - address, size)
                blanked[offset + start : offset + end] = bytes(end - start)
    return bytes(blanked)


def with_exports(binary: bytes, is_kept: Callable[[bytes], bool]) -> bytes:
    start = _section(binary, _EXPORT_SECTION)
    count, at = read_number(binary, read_number(binary, start + 1)[1])
    kept = []
    for _ in range(count):
        # An export is the length of its name, the name, a byte for its kind, and an index.
        length, name_at = read_number(binary, at)
        _, end = read_number(binary, name_at + length + 1)
        if is_kept(binary[name_at : name_at + length]):
            kept.append(binary[at:end])
        at = end
    section = encode_number(len(kept)) + b"".join(kept)
    return binary[: start + 1] + encode_number(len(section)) + section + binary[at:]


def _section(binary: bytes, kind: int) -> int:
    at = 8
    while binary[at] != kind:
        size, at = read_number(binary, at + 1)
        at += size
    return at


def _data_segments(binary: bytes) -> Iterator[tuple[int, int, int]]:
    """Each one's address in memory, offset in the file, and size."""
    _, at = read_number(binary, _section(binary, _DATA_SECTION) + 1)
    count, at = read_number(binary, at)
    for _ in range(count):
        if not binary.startswith(_AT_A_CONSTANT_ADDRESS, at):
            raise ValueError("the binary's data has no fixed address")
        address, at = read_number(binary, at + 2)
        size, at = read_number(binary, at + 1)
        yield address, at, size
        at += size


def read_number(data: bytes, at: int) -> tuple[int, int]:
    """An unsigned LEB128 number, and where it ends."""
    number = shift = 0
    while data[at] & 0x80:
        number |= (data[at] & 0x7F) << shift
        at, shift = at + 1, shift + 7
    return number | data[at] << shift, at + 1


def encode_number(number: int) -> bytes:
    if number < 0x80:
        return bytes([number])
    return bytes([number & 0x7F | 0x80]) + encode_number(number >> 7)
