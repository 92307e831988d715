"""The coach's own source under Numba. With the shipped weights it finds exactly the same plans."""

from collections.abc import Callable, Iterator
from functools import cache
from inspect import isfunction
from typing import Any, NamedTuple

import numpy as np
from llvmlite import ir
from numba import njit, types
from numba.core import cgutils
from numba.extending import intrinsic, overload, register_jitable

from game.coach import features, network, primitives, search, spread
from game.coach.network import Weights
from game.coach.spread import Pack, pack_of
from game.rules.variants import Variant

LANES = 16
"""A network has a multiple of this many units."""
_LANES_TYPE = ir.VectorType(ir.FloatType(), LANES)


class FloatNetwork(NamedTuple):
    """Floats can be trained, and hold the shipped whole numbers exactly."""

    table: Any
    bias: Any
    heads: Any
    scale: float


def float_network(weights: Weights) -> FloatNetwork:
    table = np.frombuffer(weights.table, np.int8).reshape(-1, weights.units).astype(np.float32)
    return FloatNetwork(
        table, np.array(weights.bias, np.float32), np.array(weights.heads, np.float32), weights.scale
    )


@cache
def array_pack(variant: Variant) -> Any:
    return Pack(*(np.array(field) if isinstance(field, list) else field for field in pack_of(variant)))  # type: ignore[arg-type]


@overload(primitives.zeros, strict=False)
def _zeros(count: Any) -> Callable[..., Any]:
    return lambda count: np.zeros(count, np.int64)


@overload(primitives.key_of, strict=False)
def _key_of(values: Any) -> Callable[..., Any]:
    def key_of(values: Any) -> int:
        key = 0
        for value in values:
            key = (key + value + 1) * 0x2545F4914F6CDD1D
            key ^= key >> 29
        return key

    return key_of


@intrinsic
def _population(_context: Any, _bits: Any) -> Any:
    return types.int64(types.int64), lambda _context, builder, _signature, values: builder.ctpop(values[0])


@overload(primitives.count_bits, strict=False)
def _count_bits(bits: Any) -> Callable[..., Any]:
    return lambda bits: _population(bits)


def _each_row(context: Any, builder: Any, signature: Any, values: Any) -> Iterator[tuple[Any, Any]]:
    """Emit a loop over rows of a table, with pointers to LANES units of the row and of a vector.

    Numba's own loops over so few units spend most of their time in getting ready.
    """
    table, rows, vector = (
        context.make_array(kind)(context, builder, value)
        for kind, value in zip(signature.args[:3], values, strict=False)
    )
    first = values[3]

    def lanes_at(array: Any, index: Any) -> Any:
        return builder.bitcast(builder.gep(array.data, [index]), _LANES_TYPE.as_pointer())

    own = lanes_at(vector, first)
    held = cgutils.alloca_once_value(builder, builder.load(own, align=4))
    with cgutils.for_range(builder, rows.nitems) as loop:
        row = builder.load(builder.gep(rows.data, [loop.index]))
        yield lanes_at(table, builder.add(builder.mul(row, vector.nitems), first)), held
    builder.store(builder.load(held), own, align=4)


@intrinsic
def _add_rows(_context: Any, table: Any, rows: Any, sums: Any, first: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> None:
        for row, held in _each_row(context, builder, signature, values):
            builder.store(builder.fadd(builder.load(held), builder.load(row, align=4)), held)

    return types.void(table, rows, sums, types.int64), build


@intrinsic
def _take_from_rows(_context: Any, table: Any, rows: Any, step: Any, first: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> None:
        for row, held in _each_row(context, builder, signature, values):
            builder.store(builder.fsub(builder.load(row, align=4), builder.load(held)), row, align=4)

    return types.void(table, rows, step, types.int64), build


@njit
def unit_sums(net: FloatNetwork, rows: Any) -> Any:
    sums = net.bias.copy()
    for first in range(0, len(sums), LANES):
        _add_rows(net.table, rows, sums, first)
    return sums


@njit
def take_from_rows(table: Any, rows: Any, step: Any) -> None:
    for first in range(0, len(step), LANES):
        _take_from_rows(table, rows, step, first)


@njit(fastmath=True)
def weigh(net: FloatNetwork, sums: Any, head: int) -> float:
    weighed = 0.0
    for unit in range(len(sums)):
        weighed += max(np.float64(sums[unit]), 0.0) * net.heads[head, unit]
    return weighed * net.scale


@overload(network.log_odds, strict=False)
def _log_odds(network: Any, rows: Any, is_turning: Any) -> Callable[..., Any]:
    return lambda network, rows, is_turning: weigh(network, unit_sums(network, rows), int(is_turning))


for _module in (spread, features, search):
    for _function in vars(_module).values():
        if isfunction(_function) and _function.__module__ == _module.__name__:
            register_jitable(error_model="numpy", forceinline=True)(_function)
