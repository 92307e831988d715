"""Where was the game lost? A bisection over the positions that the player went through.

Every position before a winnable one is winnable, and every one after a lost one is lost.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.solver.hints import Known


class Bounds(NamedTuple):
    last_won: int | None
    first_lost: int | None
    next_question: int | None
    """The position to solve next, or None when the bisection has gone as far as it can."""

    @property
    def is_exact(self) -> bool:
        return self.last_won is not None and self.first_lost == self.last_won + 1


def narrow(verdicts: Sequence[Known | None]) -> Bounds:
    """``verdicts`` has one entry for each position, None where the solver has not been asked."""
    end = len(verdicts)
    last_won = max((index for index in range(end) if verdicts[index] == "won"), default=-1)
    first_lost = next((index for index in range(last_won + 1, end) if verdicts[index] == "lost"), end)
    undecided = [index for index in range(last_won + 1, first_lost) if verdicts[index] == "unknown"]
    # Positions between two undecided ones are likely as hard, so only the two flanks are narrowed.
    flanks = [range(last_won + 1, min(undecided, default=first_lost))]
    if undecided:
        flanks.append(range(undecided[-1] + 1, first_lost))
    question = next((flank[len(flank) // 2] for flank in flanks if flank), None)
    if verdicts[-1] is None and first_lost == end:
        question = end - 1
    return Bounds(None if last_won < 0 else last_won, None if first_lost == end else first_lost, question)
