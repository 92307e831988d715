"""The coach states the rules again in its own numbering, for speed. Here the two must agree."""

import pytest

from game import deal
from game.coach.sight import Sight
from game.coach.spread import (
    COLUMN_STRIDE,
    NO_CARD,
    PLACE,
    legal_moves,
    pack_of,
    safe_card,
    spread_of,
)
from game.rules.finish import safe_move
from game.rules.position import replay
from tests.games import WINS


@pytest.mark.parametrize("variant", WINS)
def test_a_spread_has_the_legal_moves_and_the_safe_move_of_the_rules(variant):
    number, line = WINS[variant]
    for position in replay(deal(number, variant), line):
        pack, spread = pack_of(position.variant), spread_of(Sight.of(position))
        spare_columns = [index for index, column in enumerate(position.columns) if not column][1:]
        expected = [
            (move.source, position.base_of(move), move.target)
            for move in position.moves()
            if not position.is_idle(move) and move.target not in spare_columns
        ]
        found = [
            (spread[PLACE + card] // COLUMN_STRIDE, pack.faces[card], target)
            for card, target in legal_moves(pack, spread)
        ]
        assert sorted(found) == sorted(expected), position
        card, move = safe_card(pack, spread), safe_move(position)
        assert (None if card == NO_CARD else pack.faces[card]) == (move and position.base_of(move)), position
