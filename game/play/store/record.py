"""One game as it is stored.

A field is declared once, with its type and the rule by which two copies of it merge. Reading, writing and
merging all follow from that. No rule minds which copy comes first.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from typing import Annotated, Any, NamedTuple, TypeVar

from game.play import counting
from game.play.counting import Result, Win
from game.play.move_tree import MoveTree, Step
from game.play.store.schema import FORMAT_VERSION, DamagedError, Json, TooLargeError, as_json, reader
from game.play.store.tree_text import extended, is_too_large, line_to, read_nodes, trimmed, union
from game.play.tree import ROOT, Place
from game.rules.deals import deal, parse_deal_number
from game.rules.moves import parse_line
from game.rules.position import Position, replay

T = TypeVar("T")

PROVED_LEVELS = ("easy", "medium", "hard")
ANY, DAILY = "any", "daily"
GAME_LEVELS = (*PROVED_LEVELS, DAILY, ANY)

_LONGEST_FINISH = 104
_WORD = re.compile(r"[a-z0-9_-]{1,80}")


class Review(NamedTuple):
    accuracy: float | None
    """None if the player made no decision."""
    mistakes: dict[str, int]
    """How many of each kind."""
    moves: int
    """The length of the line that was in play, since play may go on afterwards."""
    decisions: int | None = None
    """How many the accuracy is of. None in a review from format 2, which is of that line alone."""
    unknown: Json | None = None


class Bookmark(NamedTuple):
    """Where the player left the tree, and when."""

    updated: int = 0
    """Always later than the bookmark that it was made from, whatever the clock says."""
    cursor: int = ROOT
    end: int = ROOT
    restarts: tuple[int, ...] = ()
    attempt: int = 0
    restart_ms: tuple[int, ...] = ()
    """The game's time at each restart."""
    unknown: Json | None = None

    @property
    def place(self) -> Place:
        return Place(self.cursor, self.end, self.restarts, self.attempt)


class Recent(NamedTuple):
    """What has changed since a game was last stored whole, so that a move costs the same in any tree."""

    tree: str
    ms: int
    updated: int
    cursor: int
    end: int
    unknown: Json | None = None

    def merged(self, other: "Recent") -> "Recent":
        later = max(self, other, key=lambda recent: (recent.updated, recent.cursor, recent.end))
        return later._replace(tree=union(self.tree, other.tree), ms=max(self.ms, other.ms))

    def to_json(self) -> Json:
        return as_json(self._asdict()) | {"version": FORMAT_VERSION}


read_recent: Callable[[Json, str], Recent] = reader(Recent)


def _same(one: T, other: T) -> T:
    if one != other:
        raise DamagedError("id")
    return one


def _highest(rank: Callable[[Any], Any]) -> Callable[[T, T], T]:
    """Any value stands before None. Its text settles a tie."""
    return lambda one, other: max(
        one, other, key=lambda value: () if value is None else (rank(value), repr(value))
    )


_either = _highest(str)


@dataclass
class GameRecord:
    id: Annotated[str, _same]
    variant: Annotated[str, _same]
    deal: Annotated[str | None, _same] = None
    position: Annotated[str | None, _same] = None
    """The start, for a game with no deal number."""
    level: Annotated[str, _either] = ANY
    day: Annotated[str | None, _either] = None
    tree: Annotated[str, union] = ""
    dropped: Annotated[int, max] = 0
    """How many attempts the tree has lost to its limit."""
    bookmark: Annotated[Bookmark, _highest(lambda mark: mark[:3])] = Bookmark()  # noqa: RUF009
    ms: Annotated[int, max] = 0
    used: Annotated[tuple[str, ...], lambda one, other: tuple(sorted({*one, *other}))] = ()
    win: Annotated[Win | None, _highest(lambda win: (win.medal, -win.ms, -win.moves))] = None
    review: Annotated[Review | None, _highest(lambda review: (review.decisions or 0, review.moves))] = None
    started: Annotated[int | None, _highest(lambda ms: -ms)] = None
    """When the game began to count as played."""
    previous: Annotated[str | None, _either] = None
    """The game that this one took the place of."""
    unknown: Annotated[Json | None, lambda one, other: (other or {}) | (one or {}) or None] = None
    """What a later release wrote. A level that is not known here waits in it, and reads as "any"."""

    @property
    def is_in_progress(self) -> bool:
        return self.started is not None and self.win is None

    @property
    def is_from_deal(self) -> bool:
        return counting.is_from_deal(self.deal, self.used)

    @property
    def has_medal_at_stake(self) -> bool:
        """Would help now cost it a medal and a record?"""
        return self.win is None and self.is_from_deal and not counting.help_in(self.used)

    @property
    def rating(self) -> Review | None:
        """The review, unless it is of a part of a game that has since been won."""
        review, win = self.review, self.win
        return None if review and win and review.moves != win.moves else review

    @property
    def lacks_rating(self) -> bool:
        """Is it a win whose accuracy is due? One from format 1 has it only once it is reviewed."""
        return self.win is not None and self.rating is None and counting.UNRECORDED not in self.win.used

    def line(self) -> str:
        """The moves worth watching: the win, or else the way to where the game was left."""
        return self.win.line if self.win else line_to(self.tree, self.bookmark.cursor)

    def result(self) -> Result:
        win, review = self.win, self.rating
        key = f"{self.started or 0:015d}:{self.id}"
        medal, ms, moves = (win.medal, win.ms, win.moves) if win else (None, 0, 0)
        accuracy, mistakes = (review.accuracy, review.mistakes) if review else (None, {})
        return Result(key, self.is_from_deal, self.day, medal, ms, moves, accuracy, mistakes)

    def start(self) -> Position:
        try:
            start = deal(self.deal, self.variant) if self.deal else Position.parse(self.position or "")
        except ValueError as error:
            raise DamagedError("position") from error
        if start.variant.id != self.variant:
            raise DamagedError("variant")
        return start

    def replayed(self, known: MoveTree | None = None) -> MoveTree:
        """The tree, built onto the part that is ``known``. One that breaks the rules is damaged."""
        tree = known or MoveTree(self.start())
        try:
            for parent, step, maker in read_nodes(self.tree).values():
                tree.add(parent, Step.parse(step), maker)
            replay(tree.start, parse_line(self.win.line if self.win else ""))
        except (ValueError, KeyError) as error:
            raise DamagedError("tree") from error
        try:
            tree.stand_at(self.bookmark.place)
        except ValueError:  # It names an attempt that has been dropped, or that another tab has left.
            cursor = self.bookmark.cursor
            cursor = cursor if cursor in tree.states else next(reversed(tree.states))
            tree.stand_at(Place(cursor, cursor))
        return tree

    def merged(self, other: "GameRecord") -> "GameRecord":
        both = GameRecord(*(merge(vars(self)[name], vars(other)[name]) for name, merge in _MERGES.items()))
        if not is_too_large(both.tree):
            return both
        # Where one copy has been trimmed already, the same attempts only go a second time.
        return both.trimmed() if self.dropped == other.dropped else replace(both, tree=both.trimmed().tree)

    def with_recent(self, data: Json | None) -> "GameRecord":
        if data is None:
            return self
        recent = read_recent(data, "recent")
        tree, is_whole = extended(self.tree, recent.tree, recent.end)
        mark = self.bookmark._replace(updated=recent.updated, cursor=recent.cursor, end=recent.end)
        mark = _MERGES["bookmark"](self.bookmark, mark) if is_whole else self.bookmark
        both = replace(self, tree=tree, ms=max(self.ms, recent.ms), bookmark=mark)
        return both.trimmed() if is_too_large(tree) else both

    def has_moves_of(self, data: Json) -> bool:
        recent = read_recent(data, "recent")
        return extended(self.tree, recent.tree, recent.end) == (self.tree, True)

    def trimmed(self) -> "GameRecord":
        tree, dropped = trimmed(self.tree, kept=self.bookmark.cursor)
        return replace(self, tree=tree, dropped=self.dropped + dropped)

    def to_json(self) -> Json:
        return as_json({**vars(self), "version": FORMAT_VERSION})

    @staticmethod
    def from_json(data: Json) -> "GameRecord":
        record: GameRecord = _read_game({name: data[name] for name in data if name != "version"}, "JSON")
        if record.level not in GAME_LEVELS:
            record.level, record.unknown = ANY, {**(record.unknown or {}), "level": record.level}
        if is_too_large(record.tree) or (record.win and is_too_large(record.win.line, -_LONGEST_FINISH)):
            raise TooLargeError("tree")
        for name, text in (("id", record.id), ("variant", record.variant)):
            if not _WORD.fullmatch(text):
                raise DamagedError(name)
        if record.deal is not None or record.position is None:
            # Only digits, though a player may type a number in other ways.
            _check_text("deal", record.deal or "", lambda text: (parse_deal_number(text), int(text)))
        if record.day is not None:
            _check_text("day", record.day, date.fromisoformat)
        return record


_read_game = reader(GameRecord)
_MERGES = {name: kind.__metadata__[0] for name, kind in GameRecord.__annotations__.items()}


def _check_text(name: str, text: str, parse: Callable[[str], object]) -> None:
    try:
        parse(text)
    except ValueError as error:
        raise DamagedError(name) from error
