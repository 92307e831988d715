"""Judging the player's try at a better line."""

from game.coach.advice import advising, chance
from game.coach.review.blame import is_saving
from game.coach.review.chart import is_open, played
from game.coach.review.hindsight import is_settled_by
from game.coach.review.report import Label, Line, Outcome, Remark
from game.coach.review.verdicts import THOROUGH, deciding
from game.coach.sight import Sight
from game.rules.moves import Move
from game.rules.position import Position, replay
from game.solver.board import Work
from game.solver.search import Verdict


def judging(position: Position, move: Move, remark: Remark, line: Line) -> Work[Outcome]:
    """A try is judged as the move was: by sight if that was blamed, or else by the cards as they lay."""
    sight = Sight.of(position)
    if line == remark.better[: len(line)]:
        return Outcome.FOUND if line == remark.better else Outcome.GOING
    if not remark.is_blame or is_open(sight):
        verdict = (yield from deciding(replay(position, line)[-1], THOROUGH)).verdict
        if verdict is not Verdict.WON:
            return Outcome.WRONG if verdict is Verdict.LOST else Outcome.UNDECIDED
        return Outcome.FOUND if (yield from is_settled_by(position, move, line)) else Outcome.GOING
    end = played(sight, line)
    if remark.label is Label.BLUNDER:
        is_good = yield from is_saving(sight, line)
    else:
        kept = (yield from advising(end)).chance if end.turning is None else chance(end)
        is_good = kept >= remark.bar
    return Outcome.WRONG if not is_good else Outcome.GOING if end.turning is None else Outcome.FOUND
