"""Yukon solitaire. These names are the public interface; every submodule is internal."""

from game.rules.deals import deal
from game.rules.moves import Move
from game.rules.position import Position

__all__ = ["Move", "Position", "deal"]
