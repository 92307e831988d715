"""One game as it is stored."""

import dataclasses
import re
from collections.abc import Callable
from datetime import date
from enum import IntEnum
from typing import NamedTuple

from game.play.history import History
from game.play.store.schema import (
    FORMAT_VERSION,
    DamagedError,
    Json,
    TooLargeError,
    counts,
    field,
    list_of,
    optional,
    unknown_fields,
)
from game.rules.deals import deal, parse_deal_number
from game.rules.moves import line_text, parse_line
from game.rules.position import Position, replay

PROVED_LEVELS = ("easy", "medium", "hard")
ANY, DAILY = "any", "daily"
GAME_LEVELS = (*PROVED_LEVELS, DAILY, ANY)

MAX_MOVES = 50_000
"""In one game: more than the longest link can bring."""

_WORD = re.compile(r"[a-z0-9_-]{1,80}")


class Medal(IntEnum):
    BRONZE = 1
    """With help."""
    SILVER = 2
    """With undo or restart, or from a time when they were not recorded."""
    GOLD = 3


class Win(NamedTuple):
    """As things stood at the moment of winning."""

    ms: int
    moves: int
    line: str
    help: tuple[str, ...]
    finished: bool
    """False while only the auto-finish is left: such a game already counts as won."""
    undo: bool | None = None
    restart: bool | None = None
    unknown: Json | None = None

    @property
    def medal(self) -> Medal:
        if self.help:
            return Medal.BRONZE
        return Medal.GOLD if self.undo is False and self.restart is False else Medal.SILVER


class Review(NamedTuple):
    accuracy: float
    mistakes: dict[str, int]
    """How many of each kind."""
    moves: int
    """How many moves were reviewed, since play may go on afterwards."""
    unknown: Json | None = None


@dataclasses.dataclass
class GameRecord:
    id: str
    variant: str
    deal: str | None = None
    position: str | None = None
    """The start, for a game with no deal number."""
    level: str = ANY
    day: str | None = None
    given: str = ""
    """The moves that came with the game's link."""
    steps: str = ""
    cursor: int = 0
    branches: tuple[str, ...] = ()
    """Other steps from the same start, made in a copy of the game that has since been merged with it."""
    edits: dict[str, int] = dataclasses.field(default_factory=dict)
    """How often each visit has changed the steps or the cursor. It orders two copies with no clock."""
    ms: int = 0
    help: tuple[str, ...] = ()
    undo: bool | None = False
    """Whether a move was ever taken back. None if that is not known, as in a game from format 1."""
    restart: bool | None = False
    win: Win | None = None
    review: Review | None = None
    started: int | None = None
    """When the player first moved. A game without this does not count."""
    updated: int = 0
    previous: str | None = None
    """The game that this one took the place of."""
    unknown: Json = dataclasses.field(default_factory=dict)
    """What a later release wrote. A level that is not known here waits in it, and reads as "any"."""

    @property
    def is_in_progress(self) -> bool:
        return self.started is not None and self.win is None

    @property
    def is_from_deal(self) -> bool:
        """Played from a numbered deal's start, rather than from a set position or somebody's moves."""
        return self.deal is not None and not self.given

    @property
    def rating(self) -> Review | None:
        """The review, unless it is of a part of a game that has since been won."""
        review, win = self.review, self.win
        return None if review and win and review.moves != win.moves else review

    def start(self) -> Position:
        try:
            start = deal(self.deal, self.variant) if self.deal else Position.parse(self.position or "")
        except ValueError as error:
            raise DamagedError("position") from error
        if start.variant.id != self.variant:
            raise DamagedError("variant")
        return start

    def history(self) -> History:
        """Replay the game through the rules; a record that does not replay is damaged."""
        start = self.start()
        try:
            history = History(start, self.steps)
        except ValueError as error:
            raise DamagedError("steps") from error
        if self.cursor > len(history.steps):
            raise DamagedError("cursor")
        history.cursor = self.cursor
        try:
            replay(start, parse_line(self.win.line if self.win else ""))
        except ValueError as error:
            raise DamagedError("win") from error
        return history

    def line(self) -> str:
        """The moves worth watching: the win, or else the way to where the game was left."""
        history = self.history()
        return self.win.line if self.win else line_text(history.line())

    def to_json(self) -> Json:
        win, review = (part and _as_json(part._asdict()) for part in (self.win, self.review))
        return _as_json({**vars(self), "win": win, "review": review, "version": FORMAT_VERSION})

    @staticmethod
    def from_json(data: Json) -> "GameRecord":
        win, review = optional(data, "win", dict), optional(data, "review", dict)
        level, unknown = field(data, "level", str), unknown_fields(data, _KNOWN)
        record = GameRecord(
            id=field(data, "id", str),
            variant=field(data, "variant", str),
            deal=optional(data, "deal", str),
            position=optional(data, "position", str),
            level=level if level in GAME_LEVELS else ANY,
            day=optional(data, "day", str),
            given=_moves(field(data, "given", str)),
            steps=_moves(field(data, "steps", str)),
            cursor=field(data, "cursor", int),
            branches=tuple(map(_moves, list_of(data, "branches", str))),
            edits=counts(data, "edits"),
            ms=field(data, "ms", int),
            help=tuple(list_of(data, "help", str)),
            undo=optional(data, "undo", bool),
            restart=optional(data, "restart", bool),
            win=None if win is None else _win_from_json(win),
            review=None if review is None else _review_from_json(review),
            started=optional(data, "started", int),
            updated=field(data, "updated", int),
            previous=optional(data, "previous", str),
            unknown=unknown if level in GAME_LEVELS else {**unknown, "level": level},
        )
        for name, text in (("id", record.id), ("variant", record.variant)):
            if not _WORD.fullmatch(text):
                raise DamagedError(name)
        if record.deal is not None or record.position is None:
            # Only digits, though a player may type a number in other ways.
            _check_text("deal", record.deal or "", lambda text: (parse_deal_number(text), int(text)))
        if record.day is not None:
            _check_text("day", record.day, date.fromisoformat)
        return record


_KNOWN = {"version", *GameRecord.__dataclass_fields__} - {"unknown"}


def _as_json(fields: Json) -> Json:
    unknown: Json = fields.pop("unknown") or {}
    return {name: list(value) if type(value) is tuple else value for name, value in fields.items()} | unknown


def count_moves(steps: str) -> int:
    """A restart counts as one."""
    return steps.count(" ") + steps.count("+") + 1 if steps else 0


def _moves(steps: str) -> str:
    # No step is longer than a restart with its time.
    if len(steps) > MAX_MOVES and (count_moves(steps) > MAX_MOVES or len(steps) > 24 * MAX_MOVES):
        raise TooLargeError("steps")
    return steps


def _check_text(name: str, text: str, parse: Callable[[str], object]) -> None:
    try:
        parse(text)
    except ValueError as error:
        raise DamagedError(name) from error


def _win_from_json(data: Json) -> Win:
    return Win(
        field(data, "ms", int),
        field(data, "moves", int),
        _moves(field(data, "line", str)),
        tuple(list_of(data, "help", str)),
        field(data, "finished", bool),
        optional(data, "undo", bool),
        optional(data, "restart", bool),
        unknown_fields(data, Win._fields[:-1]) or None,
    )


def _review_from_json(data: Json) -> Review:
    accuracy = data.get("accuracy")
    if not isinstance(accuracy, int | float) or not 0 <= accuracy <= 1:
        raise DamagedError("accuracy")
    unknown = unknown_fields(data, Review._fields[:-1]) or None
    return Review(accuracy, counts(data, "mistakes"), field(data, "moves", int), unknown)
