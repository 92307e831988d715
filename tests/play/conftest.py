from random import Random

import pytest

from tests.play.world import World


@pytest.fixture
def world():
    return World(Random(1))
