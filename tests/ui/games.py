"""Games that the page's tests share."""

from functools import cache

from game import Move, deal, solve
from game.play.links import Opening
from game.rules.finish import finishing_line
from game.rules.position import replay
from harness.player import piles_of
from tests.games import WINS, table

NUMBER, LINE = WINS["yukon"]
DEAL = Opening.of_deal("yukon", NUMBER)
POSITIONS = replay(DEAL.start, LINE)
TO_FINISH = LINE[: next(index for index, position in enumerate(POSITIONS) if finishing_line(position))]
"""The moves after which only the auto-finish is left."""

# 8S fits both red nines, and carries KD and 2C. 9H can go up or onto TS.
CHOICE = table("<7S> 8S KD 2C", "9H", "9D", "TS", "KH", "-", "KS")
# 8S fits 9H only, and carries two passengers.
PLAIN = table("<7S> 8S KD 2C", "9H", "9C", "5D", "KH", "-", "KS")
ONTO_NINE = Move.parse("1.3-2")


def shows(tab, position):
    return tab.piles() == piles_of(position)


@cache
def losing_game():
    """A deal, good moves, one that loses, and one more. Also the number of the one that loses."""
    number = 3
    line = solve(deal(number)).line
    positions = replay(deal(number), line)
    for index in range(3, len(line)):
        for move in positions[index].moves():
            after = positions[index].play(move)
            if solve(after).verdict == "lost" and (onward := after.moves()):
                return Opening(positions[0], number, (*line[:index], move, onward[0])), index + 1
    raise AssertionError("no move loses")
