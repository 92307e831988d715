"""Yukon solitaire. These names are the public interface; every submodule is internal."""

from typing import TYPE_CHECKING

from game.rules.deals import deal
from game.rules.moves import Move
from game.rules.position import Position

if TYPE_CHECKING:
    from game.coach.advice import Advice
    from game.solver.search import Solution

__all__ = ["Move", "Position", "advise", "deal", "solve"]


def solve(position: Position, seconds: float = 10) -> "Solution":
    """Decide ``position``, seeing its face-down cards: won with a line, lost, or unknown if time runs out."""
    # Imported here, so that the page starts without the search.
    from game.solver import search

    return search.solve(position, seconds)


def advise(position: Position | str) -> "Advice":
    """The coach's plan and chance, from the face-up cards alone. In text, ``<??>`` is a face-down card."""
    from game.coach import advice
    from game.coach.sight import Sight

    return advice.advise(Sight.parse(position) if isinstance(position, str) else Sight.of(position))
