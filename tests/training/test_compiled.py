"""The code that Numba compiles. Compiling is slow, so these run only on request: ``-m numba``."""

import pytest

from game import deal
from game.coach.advice import advise
from game.coach.features import ROWS, describe
from game.coach.network import Weights, log_odds, network_of
from game.coach.sight import Sight
from game.coach.spread import pack_of, spread_of
from game.rules.position import replay
from game.rules.variants import VARIANTS
from tests.games import WINS

pytestmark = pytest.mark.numba


def plain_game(position):
    """The position that the coach reaches before its last face-down card, and each plan's chance."""
    chances = []
    while sum(position.hidden) > 1:
        chance, plan = advise(Sight.of(position))
        if plan is None:
            break
        position = replay(position, plan)[-1]
        chances.append(chance)
    return position, chances


@pytest.mark.parametrize(("variant", "number"), [("yukon", 2), ("yukon", 4), ("russian", 74), ("double", 1)])
def test_the_compiled_coach_plays_as_plain_python_does(variant, number):
    from game.cli.training.ahead import run_ahead  # Only where Numba is installed.

    start = deal(number, variant)
    end, chances = plain_game(start)
    compiled_end, compiled_chances, _ = run_ahead(start, [0] * sum(start.hidden))
    assert len(chances) > 2
    assert compiled_chances == chances
    assert compiled_end == end


def test_a_short_training_is_repeatable_and_learns_that_face_down_cards_are_bad():
    from game.cli.training.course import train  # Only where Numba is installed.

    weights = train("yukon", games=600)
    assert Weights.from_bytes(weights.to_bytes()) == weights == train("yukon", games=600)
    assert len(weights.table) == ROWS * weights.units
    network, pack = network_of(weights), pack_of(VARIANTS["yukon"])
    number, line = WINS["yukon"]
    positions = replay(deal(number), line)
    nearly_won = next(position for position in positions if sum(position.hidden) == 2)
    early, late = (
        log_odds(network, describe(pack, spread_of(Sight.of(each))), False)
        for each in (positions[0], nearly_won)
    )
    assert late > early + 1
