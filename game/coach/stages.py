"""What a plan is for: its goal, and the stages on the way. It reads no face-down card."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from game.coach.sight import Line, Sight
from game.rules.cards import Card
from game.rules.finish import finishing_line
from game.rules.moves import FOUNDATION

MOST_STAGES = 4


class Aim(StrEnum):
    """Of two on the way, the earlier here is the one more worth telling."""

    CLEAR = auto()
    """Empty ``column``, for a king."""
    KING = auto()
    """Move ``card`` to the empty column."""
    FREE = auto()
    """Uncover ``card``, on which a later move lands."""
    SEND_UP = auto()
    """Send ``card`` to its foundation, after any that it waits for."""
    TURN = auto()
    """Turn a card over in ``column``."""
    TURN_LAST = auto()
    """The same, where it is the column's last."""
    WIN = auto()


class Stage(NamedTuple):
    aim: Aim
    moves: int
    """How many moves of the plan have been made when it is reached."""
    column: int = 0
    card: Card = 0


def stages_of(sight: Sight, plan: Line) -> list[Stage]:
    """In order. The last is the plan's goal, and a plan of one move has no other."""
    sights = [sight]
    for move in plan:
        sights.append(sights[-1].play(move))
    column = plan[-1].source
    aim = Aim.WIN if not any(sight.hidden) else Aim.TURN_LAST if sight.hidden[column] == 1 else Aim.TURN
    goal = Stage(aim, len(plan), column)
    length = _moves_before_finish(sights) if aim is Aim.WIN else len(plan) - 1
    found = [stage for index in range(length) for stage in _reached(sights, plan, index)]
    return [*_spread_out(found, length), goal]


def _moves_before_finish(sights: list[Sight]) -> int:
    finishes = (count for count, sight in enumerate(sights) if finishing_line(sight.filled(())))
    return next(finishes, 0)


def _reached(sights: list[Sight], plan: Line, index: int) -> Iterator[Stage]:
    """What one move achieves for the rest of the plan, if anything."""
    move, before = plan[index], sights[index]
    base, left = before.columns[move.source][-move.size], before.columns[move.source][: -move.size]
    if move.target != FOUNDATION and not before.columns[move.target]:
        yield Stage(Aim.KING, index + 1, move.target, base)
    elif _is_landed_on(plan, index):
        yield Stage(Aim.FREE, index + 1, card=left[-1]) if left else Stage(Aim.CLEAR, index + 1, move.source)
    elif move.target == FOUNDATION and plan[index + 1].target != FOUNDATION:
        yield Stage(Aim.SEND_UP, index + 1, card=base)


def _is_landed_on(plan: Line, index: int) -> bool:
    """Is the card or the column that this move uncovers next used as a place? It may be carried first."""
    column = plan[index].source
    for later in plan[index + 1 :]:
        if later.target == column:
            return True
        if later.source == column:
            if later.target == FOUNDATION:
                return False
            column = later.target
    return False


def _spread_out(found: list[Stage], length: int) -> list[Stage]:
    """Too many are cut down to the most telling of each equal part of the plan, and of those the last."""
    parts, order = MOST_STAGES - 1, list(Aim)
    if len(found) <= parts:
        return found
    ranked = sorted(found, key=lambda stage: (-order.index(stage.aim), stage.moves))
    by_part = {(stage.moves - 1) * parts // length: stage for stage in ranked}
    return [by_part[part] for part in sorted(by_part)]
