"""Running a search by the shipped coach under Numba."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

import numpy as np
from numba import njit

from game.cli.training.compiled import FloatNetwork, array_pack, float_network
from game.coach.network import shipped_weights
from game.coach.spread import Spread
from game.rules.variants import Variant

_Result = TypeVar("_Result")

_compiled: Any = cache(njit)


def run_compiled(search: Callable[..., _Result], variant: Variant, spread: Spread, *limits: int) -> _Result:
    """``search`` takes a pack, a network, the spread and the limits."""
    result: _Result = _compiled(search)(array_pack(variant), _network(variant.id), np.array(spread), *limits)
    return result


@cache
def _network(variant: str) -> FloatNetwork:
    return float_network(shipped_weights(variant))
