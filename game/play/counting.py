"""What counts: played, won, help, medal, record and streak.

All of it follows from two things that only ever grow: a game's tree, in which each move knows its maker, and
what the player has ``used``: each kind of question asked, undo and restart.
"""

from collections.abc import Container, Iterable
from enum import IntEnum
from typing import Any, NamedTuple

from game.play.move_tree import MoveTree
from game.play.tree import Maker
from game.rules.finish import finishing_line
from game.rules.moves import line_text
from game.rules.position import Position

UNDO, RESTART = "undo", "restart"
UNRECORDED = "unrecorded"
"""The game is from a time when undo and restart were not recorded."""
LINK = "link"
"""The game began with somebody else's moves."""


class Medal(IntEnum):
    BRONZE = 1
    SILVER = 2
    GOLD = 3


def help_in(used: Iterable[str]) -> tuple[str, ...]:
    return tuple(kind for kind in used if kind not in (UNDO, RESTART, UNRECORDED))


class Win(NamedTuple):
    """As things stood at the moment of winning."""

    ms: int
    moves: int
    line: str
    used: tuple[str, ...] = ()
    unknown: dict[str, Any] | None = None

    @property
    def medal(self) -> Medal:
        if help_in(self.used):
            return Medal.BRONZE
        return Medal.SILVER if self.used else Medal.GOLD


def is_decided(position: Position) -> bool:
    """Won, or nothing but the auto-finish is left."""
    return position.is_won or finishing_line(position) is not None


def makes_it_played(before: Position, used: Container[str]) -> bool:
    """Does the player's move from ``before`` make the game count? To finish off a link's win does not."""
    return not (LINK in used and is_decided(before))


def win_at_cursor(tree: MoveTree, used: tuple[str, ...], ms: int) -> Win | None:
    """A line with a link's moves in it is the player's win only if the player turned a card on it."""
    position = tree.frame.position
    if not is_decided(position):
        return None
    steps = [tree.nodes[node] for node in tree.path()]
    has_turned = any(
        maker >= Maker.ADVISED and tree.states[parent].position.hidden != tree.states[node].position.hidden
        for node, (parent, _, maker) in zip(tree.path(), steps, strict=True)
    )
    if not has_turned and any(step.maker is Maker.LINK for step in steps):
        return None
    line = tree.line() + (finishing_line(position) or [])
    return Win(ms, len(line), line_text(line), used)


def is_from_deal(deal: str | None, used: Container[str]) -> bool:
    """Only such a game has a medal, a record or a part in a streak."""
    return deal is not None and LINK not in used


class Result(NamedTuple):
    """All that statistics need of a game that has been played."""

    key: str
    """The time of the first move and the id, so that results sort by age."""
    is_from_deal: bool
    day: str | None
    medal: Medal | None
    """None unless the game is won."""
    ms: int
    moves: int
    accuracy: float | None
    mistakes: dict[str, int]

    @property
    def game_id(self) -> str:
        return self.key.partition(":")[2]


class Best(NamedTuple):
    """Records among some wins."""

    wins: int = 0
    ms: int | None = None
    moves: int | None = None

    def including(self, other: "Best") -> "Best":
        if self.ms is None or self.moves is None or other.ms is None or other.moves is None:
            return self if self.wins else other
        return Best(self.wins + other.wins, min(self.ms, other.ms), min(self.moves, other.moves))


class Tally(NamedTuple):
    """What results add up to. Tallies of neighbouring runs of games add too, so no total needs every game."""

    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    first_streak: int | None = None
    """The wins before the first game that was given up, if there is one."""
    unaided: Best = Best()
    gold: Best = Best()
    """With no undo or restart either."""
    medals: dict[str, int] | None = None
    """The best of each daily deal, by its day."""

    @staticmethod
    def of(results: Iterable[Result], still_open: Container[str] = ()) -> "Tally":
        """Oldest first. An unfinished game breaks the streak, unless its id is among those ``still_open``."""
        played = won = streak = best_streak = 0
        first_streak, unaided, gold, medals = None, Best(), Best(), dict[str, int]()
        for result in results:
            played += 1
            won += result.medal is not None
            if not result.is_from_deal:
                continue
            if result.medal:
                streak += 1
                best_streak = max(best_streak, streak)
                if result.medal > Medal.BRONZE:
                    unaided = unaided.including(win := Best(1, result.ms, result.moves))
                    gold = gold.including(win) if result.medal is Medal.GOLD else gold
                if result.day:
                    medals[result.day] = max(medals.get(result.day, 0), result.medal)
            elif result.game_id not in still_open:
                first_streak, streak = streak if first_streak is None else first_streak, 0
        return Tally(played, won, streak, best_streak, first_streak, unaided, gold, medals or None)

    def followed_by(self, later: "Tally") -> "Tally":
        """Without the medals, which only the calendar needs."""
        is_unbroken = later.first_streak is None
        joined = self.streak + (later.streak if later.first_streak is None else later.first_streak)
        return Tally(
            self.played + later.played,
            self.won + later.won,
            joined if is_unbroken else later.streak,
            max(self.best_streak, joined, later.best_streak),
            joined if self.first_streak is None and not is_unbroken else self.first_streak,
            self.unaided.including(later.unaided),
            self.gold.including(later.gold),
        )
