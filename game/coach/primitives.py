"""The few operations that the compiled coach does in its own way (game/cli/training/compiled.py).

spread.py, features.py and search.py run both as plain Python and under Numba, with the same
results. So they keep to what Numba knows: ints, lists of ints, plain functions, and these.
"""


def zeros(count: int) -> list[int]:
    return [0] * count


def key_of(values: list[int]) -> bytes:
    return bytes(values)


def count_bits(bits: int) -> int:
    return bits.bit_count()
