"""The frozen samples of each format, and ways to spoil them."""

import json
from pathlib import Path

from hypothesis import strategies

from game.play.links import Opening
from tests.games import WINS

NUMBER, LINE = WINS["yukon"]
DEAL = Opening.of_deal("yukon", NUMBER)

_FOLDER = Path(__file__).parent / "samples"
_VALUES = [None, True, -1, 0, 7, 10**30, 1.5, "", "x", "double", "\ud800", [], [[]], {}, {"a": 1}]


def sample(name):
    return json.loads((_FOLDER / f"{name}.json").read_text())


def stored_sample(version):
    return sample(f"storage-{version}")


def exported_sample(version):
    return (_FOLDER / f"export-{version}.json").read_text()


@strategies.composite
def with_a_wrong_value(draw, text):
    data = holder = json.loads(text)
    while True:
        key = draw(strategies.sampled_from(sorted(holder)))
        if not (isinstance(holder[key], dict) and holder[key] and draw(strategies.integers(0, 4))):
            holder[key] = draw(strategies.sampled_from(_VALUES))
            return json.dumps(data)
        holder = holder[key]
