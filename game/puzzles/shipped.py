"""The puzzles that come with the game. Their file is read when first needed, and only ever grows.

A row is ``variant deal theme | the game so far | a solution``, and its number is the puzzle's id.
"""

from functools import cache
from pkgutil import get_data
from typing import NamedTuple

from game.puzzles.search import Line
from game.puzzles.themes import Theme
from game.rules.deals import deal
from game.rules.moves import parse_line
from game.rules.position import Position, replay

FILE = "puzzles.txt"


class Puzzle(NamedTuple):
    """Its moves stay text until it is opened, so that listing all the puzzles costs little."""

    id: str
    variant: str
    deal: int
    theme: Theme
    played: str
    solution: str

    @staticmethod
    def parse(number: int, row: str) -> "Puzzle":
        head, played, solution = (part.strip() for part in row.split("|"))
        variant, deal_number, theme = head.split()
        return Puzzle(str(number), variant, int(deal_number), Theme(theme), played, solution)

    def __str__(self) -> str:
        return f"{self.variant} {self.deal} {self.theme} | {self.played} | {self.solution}"

    @property
    def length(self) -> int:
        return self.solution.count(" ") + 1

    def position(self) -> Position:
        return replay(deal(self.deal, self.variant), parse_line(self.played))[-1]

    def line(self) -> Line:
        return tuple(parse_line(self.solution))


def parse_puzzles(text: str) -> list[Puzzle]:
    return [Puzzle.parse(number, row) for number, row in enumerate(text.splitlines(), 1)]


@cache
def shipped() -> dict[str, Puzzle]:
    text = (get_data("game.puzzles", FILE) or b"").decode()
    return {puzzle.id: puzzle for puzzle in parse_puzzles(text)}
