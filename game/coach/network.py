"""The learned value: a sum of table rows, cut off below zero, and weighed into log-odds.

All but the last step is in whole numbers, so that every machine gives the same advice.
"""

import zlib
from functools import cache
from pkgutil import get_data
from struct import Struct
from typing import NamedTuple

_HEADER = Struct("<Hd")
_LANE_ZERO = 1 << 15


class Weights(NamedTuple):
    """As they are stored."""

    units: int
    scale: float
    bias: list[int]
    heads: tuple[list[int], list[int]]
    """What each unit counts for: in a quiet spread, and in one where a card is about to turn."""
    table: bytes
    """Row after row, a signed byte for each unit."""

    def to_bytes(self) -> bytes:
        small = Struct(f"<{3 * self.units}h").pack(*self.bias, *self.heads[0], *self.heads[1])
        # Looking for repeats in such noise only makes it longer.
        packer = zlib.compressobj(9, memLevel=9, strategy=zlib.Z_RLE)
        return packer.compress(_HEADER.pack(self.units, self.scale) + small + self.table) + packer.flush()

    @staticmethod
    def from_bytes(data: bytes) -> "Weights":
        data = zlib.decompress(data)
        units, scale = _HEADER.unpack_from(data)
        small = list(Struct(f"<{3 * units}h").unpack_from(data, _HEADER.size))
        heads = small[units : 2 * units], small[2 * units :]
        return Weights(units, scale, small[:units], heads, data[_HEADER.size + 6 * units :])


class Network(NamedTuple):
    """Each row is one long int with 16 bits for each unit, so that one addition adds a whole row."""

    rows: list[int]
    start: int
    lanes: Struct
    heads: tuple[list[int], list[int]]
    scale: float


def network_of(weights: Weights) -> Network:
    units = weights.units
    lanes = Struct(f"<{units}H")
    wide = bytearray(2 * len(weights.table))
    wide[::2] = weights.table.translate(bytes(byte ^ 128 for byte in range(256)))
    offset = int.from_bytes(lanes.pack(*[128] * units), "little")
    rows = [
        int.from_bytes(wide[at : at + lanes.size], "little") - offset
        for at in range(0, len(wide), lanes.size)
    ]
    start = int.from_bytes(lanes.pack(*(bias + _LANE_ZERO for bias in weights.bias)), "little")
    return Network(rows, start, lanes, weights.heads, weights.scale)


def log_odds(network: Network, rows: list[int], is_turning: bool) -> float:
    total = sum(map(network.rows.__getitem__, filter(None, rows)), network.start)
    units = network.lanes.unpack(total.to_bytes(network.lanes.size, "little"))
    weighed = 0
    for unit, weight in zip(units, network.heads[is_turning], strict=True):
        if unit > _LANE_ZERO:
            weighed += (unit - _LANE_ZERO) * weight
    return weighed * network.scale


@cache
def shipped_weights(variant: str) -> Weights:
    return Weights.from_bytes(get_data("game.coach", f"weights/{variant}.bin") or b"")


@cache
def shipped_network(variant: str) -> Network:
    return network_of(shipped_weights(variant))
