"""Gradient descent on the network, from the positions that self-play remembers.

Most rows are met too seldom to be learned alone. So a row is trained as a part of its own plus parts
that it shares: one with the rows that differ from it in each single fact. They are added up for play.
"""

from math import prod
from typing import Any, NamedTuple

import numpy as np
from numba import njit

from game.cli.training.compiled import FloatNetwork, take_from_rows, unit_sums, weigh
from game.cli.training.selfplay import ReplayBuffer
from game.coach.features import BLOCKS, ROWS
from game.coach.network import Weights


class Learner(NamedTuple):
    net: Any
    """Its table holds the parts."""
    parts: Any
    """For each row, the parts that it is the sum of, padded with 0."""
    visits: Any
    """For each row, how often it was trained. Row 0 counts the positions."""


def new_learner(units: int) -> Learner:
    parts = np.zeros((ROWS, 1 + max(map(len, BLOCKS))), np.uint16)
    parts[:, 0] = np.arange(ROWS)
    row, count = 1, ROWS
    for shape in BLOCKS:
        for axis in range(len(shape)):
            shared = (*shape[:axis], 1, *shape[axis + 1 :])
            numbers = count + np.arange(prod(shared)).reshape(shared)
            parts[row : row + prod(shape), 1 + axis] = np.broadcast_to(numbers, shape).ravel()
            count += prod(shared)
        row += prod(shape)
    table = np.random.default_rng(1).normal(0, 0.01, (count, units)).astype(np.float32)
    table[:ROWS] = 0
    signs = np.resize([1, -1], units) / np.sqrt(units)
    net = FloatNetwork(table, np.full(units, 0.1, np.float32), np.array([signs, signs], np.float32), 1.0)
    return Learner(net, parts, np.zeros(ROWS, np.int64))


def playing_network(learner: Learner) -> FloatNetwork:
    table = sum(learner.net.table[column] for column in learner.parts.T)
    return FloatNetwork(table, learner.net.bias, learner.net.heads, learner.net.scale)


def rounded_weights(learner: Learner, grain: float) -> Weights:
    """``grain`` is the most that one step of a weight adds to the log-odds. Finer is larger."""
    net = playing_network(learner)
    table = net.table * (learner.visits > 0)[:, None]
    steps = np.maximum(grain / np.abs(net.heads).max(axis=0), np.abs(table).max(axis=0) / 127)
    heads = net.heads * steps
    scale = float(np.abs(heads).max() / 30_000)
    quiet, turning = np.rint(heads / scale).astype(int).tolist()
    rounded = np.rint(table / steps)
    # The bias makes up for what rounding takes from an average position, or the chances would all shift.
    loss = (learner.visits[:, None] * (table / steps - rounded)).sum(axis=0) / learner.visits[0]
    bias = np.rint(net.bias / steps + loss).astype(int).tolist()
    return Weights(len(bias), scale, bias, (quiet, turning), rounded.astype(np.int8).tobytes())


@njit(fastmath=True)
def learn(learner: Learner, buffer: ReplayBuffer, samples: int, rate: float) -> None:
    """Take a step down the log loss for each of that many positions, drawn at random."""
    net, parts, visits = learner
    step = np.zeros(len(net.bias), np.float32)
    active = np.zeros(buffer.rows.shape[1] * parts.shape[1], np.int64)
    visits[0] += samples
    for _ in range(samples):
        at = np.random.randint(min(buffer.written[0], len(buffer.targets)))
        head, count = buffer.heads[at], 0
        for row in buffer.rows[at]:
            if row:
                visits[row] += 1
                for axis in range(parts.shape[1]):
                    active[count] = parts[row, axis]
                    count += parts[row, axis] > 0
        sums = unit_sums(net, active[:count])
        error = 1 / (1 + np.exp(-weigh(net, sums, head))) - buffer.targets[at]
        for unit in range(len(step)):
            step[unit] = rate * error * net.heads[head, unit] if sums[unit] > 0 else 0
            net.heads[head, unit] -= rate * error * max(sums[unit], 0)
            net.bias[unit] -= step[unit]
        take_from_rows(net.table, active[:count], step)
