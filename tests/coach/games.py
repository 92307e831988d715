"""Games of the simple player, and one judge for the tests that need no fresh one."""

from functools import cache
from random import Random

from game import Move, Position, deal
from game.coach.review.hindsight import finding_loss, rescuing
from game.coach.review.judge import Judge
from game.coach.sight import Sight
from game.rules.moves import parse_line
from game.solver.blind import best_visible_move
from game.solver.slices import finish

JUDGE = Judge()
LOSSES = [1, 2, 4, 6, 7, 9, 12, 13, 14, 18, 20]
DEAL_81 = (
    "7.5-1 7-F 2.3-6 4.5-2 2.1-7 2-F 3.5-2 3-F 2.3-7 5.5-2 1.4-5 6.4-2 2.1-7 2.12-7 7.6-4 4-F 3.1-4 2.2-3"
)
DEAL_79 = "2-F 4.5-7 1.1-3 2.1-4 3.5-6 5.2-3 3.1-5 6.9-4 2.1-6 4.8-7 2.2-4 2.1-7"
# After this move, four of the cards that may turn up end the game. After the better line none does.
OUTS_MOVE = Move.parse("4.1-2")
_OUTS = Sight.parse(
    "yukon | - | - | ?? 4S 8C AC 8H 5C | ?? ?? 9C TH 8S 6S 3C | ?? ?? ?? 7D 6H JS 6D 4H "
    "| ?? ?? ?? ?? 9S 8D 4C 3S KC QD 2D 4D TD TC | ?? ?? ?? ?? 3H 2C AH QC AD QS KD | ?? ?? ?? ?? ?? 6C"
)
OUTS = _OUTS.filled(_OUTS.unseen())
# The coach's plan from here starts with these moves, and the second gives away 12 points.
COACHS_MISTAKE = parse_line("7.7-5 4.4-6")
BEFORE_COACHS_MISTAKE = Position.parse(
    "yukon | 3C 5H | 4D 3S 2D | - | KH QS JD TS 9H 8C 7D 6C | <TC> 9C 8H AD 9D 8S 7H 6S TH 9S 8D 2S | KS 5D "
    "| KC QH JS | <TD> <AS> <KD> <7C> <JC> 6H 5C QD 4C 4S 3D 7S 6D 5S QC JH"
)


def line(text):
    return tuple(parse_line(text))


def reshuffled(position, seed):
    sight = Sight.of(position)
    return sight.filled(Random(seed).sample(sight.unseen(), sum(sight.hidden)))


def simple_game(number, variant="yukon"):
    positions, moves = [deal(number, variant)], []
    while move := best_visible_move(positions[-1]):
        moves.append(move)
        positions.append(positions[-1].play(move))
    return positions, moves


@cache
def simple_loss(number):
    """The position before the move that lost, that move, and the way round it."""
    positions, moves = simple_game(number)
    index = finish(finding_loss(JUDGE, positions)).number - 1
    return positions[index], moves[index], finish(rescuing(positions[index], moves[index]))
