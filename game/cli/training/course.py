"""The course of training for each variant."""

from typing import NamedTuple

import numpy as np

from game.cli.parallel import ProgressLine
from game.cli.training.compiled import array_pack
from game.cli.training.learner import learn, new_learner, playing_network, rounded_weights
from game.cli.training.selfplay import PlaySettings, ReplayBuffer, practise, seed_games
from game.coach.advice import EFFORT, PATIENCE
from game.coach.features import describe
from game.coach.network import Weights
from game.coach.spread import face_down_spread, pack_of
from game.rules.variants import VARIANTS

_FAST = PlaySettings(effort=15, patience=150, trace=0.7, exploration=0.01)
_CAREFUL = PlaySettings(EFFORT, PATIENCE[1], trace=0.9, exploration=0.0)


class Course(NamedTuple):
    games: int
    units: int
    grain: float
    careful_share: float = 0.1
    """The last games are played as the coach will play, so that the chances are its own."""
    fast: PlaySettings = _FAST
    careful: PlaySettings = _CAREFUL


_COURSES = {"yukon": Course(180_000, 32, 0.004)}
"""For a variant that needs other settings than those for its number of decks."""
_COURSES_BY_DECKS = {
    1: Course(100_000, 16, 0.008),
    # With two decks a plan is often far off.
    2: Course(6_000, 16, 0.008, 0.25, _FAST._replace(patience=1500), _CAREFUL._replace(patience=PATIENCE[2])),
}

_FIRST_RATE = 0.0015
_REPLAYS = 3
_BUFFER_SHARE = 0.05
"""Of the course's games, how many are remembered. Older targets were set by a worse player."""
_GAMES_A_ROUND = 200


def train(variant: str, games: int | None = None) -> Weights:
    row = VARIANTS[variant]
    course = _COURSES.get(variant, _COURSES_BY_DECKS[row.decks])
    games = games or course.games
    pack, learner = array_pack(row), new_learner(course.units)
    shape = np.array([row.column_sizes, row.face_down]).T.copy()
    slots = len(describe(pack_of(row), face_down_spread(pack_of(row))))
    size = int(max(games * _BUFFER_SHARE, _GAMES_A_ROUND) * 2 * sum(row.face_down))
    buffer = ReplayBuffer(
        np.zeros((size, slots), np.uint16), np.zeros(size, np.int64), np.zeros(size), np.zeros(1, np.int64)
    )
    seed_games(1)
    progress, shares = ProgressLine(), []
    for played in range(0, games, _GAMES_A_ROUND):
        left, count, written = 1 - played / games, min(_GAMES_A_ROUND, games - played), buffer.written[0]
        settings = course.fast if left > course.careful_share else course.careful
        shares.append(practise(pack, playing_network(learner), shape, settings, buffer, count) / count)
        learn(learner, buffer, _REPLAYS * (buffer.written[0] - written), _FIRST_RATE * left)
        progress.report(
            f"{variant}: {played + count} of {games} games, lately {np.mean(shares[-25:]):.1%} won"
        )
    return rounded_weights(learner, course.grain)
