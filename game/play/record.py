"""One game as it is stored. The same record is the save and the game's row in the statistics."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple

from game.play.history import History
from game.play.schema import DamagedError, Json, choice, field, list_of, optional
from game.rules.deals import deal, parse_deal_number
from game.rules.moves import parse_line
from game.rules.position import Position, replay
from game.rules.variants import VARIANTS

PROVED_LEVELS = ("easy", "medium", "hard")
ANY, DAILY = "any", "daily"
LEVELS = (*PROVED_LEVELS, DAILY, ANY)

SHOWN = "show"
"""The kind of help with which the solver plays the moves itself."""


class Win(NamedTuple):
    ms: int
    moves: int
    line: str
    help: tuple[str, ...]
    finished: bool
    """False while only the auto-finish is left: such a game already counts as won."""


@dataclass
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
    ms: int = 0
    help: tuple[str, ...] = ()
    win: Win | None = None
    started: int | None = None
    """When the player first moved. A game without this does not count."""
    updated: int = 0
    previous: str | None = None
    """The game that this one took the place of."""

    @property
    def is_in_progress(self) -> bool:
        return self.started is not None and self.win is None

    @property
    def is_from_deal(self) -> bool:
        """Played from a numbered deal's start, rather than from a set position or somebody's moves."""
        return self.deal is not None and not self.given

    def start(self) -> Position:
        return deal(self.deal, self.variant) if self.deal else Position.parse(self.position or "")

    def history(self) -> History:
        """Replay the game through the rules; a record that does not replay is damaged."""
        try:
            history = History(self.start(), self.steps)
        except ValueError as error:
            raise DamagedError("steps") from error
        if self.cursor > len(history.steps) or history.start.variant.id != self.variant:
            raise DamagedError("cursor")
        history.cursor = self.cursor
        return history

    def line(self) -> str:
        """The moves worth watching: the win, or else the way to where the game was left."""
        history = self.history()
        if self.win is None:
            return " ".join(map(str, history.line()))
        try:
            replay(history.start, parse_line(self.win.line))
        except ValueError as error:
            raise DamagedError("win") from error
        return self.win.line

    def to_json(self) -> Json:
        return {**vars(self), "win": self.win and self.win._asdict()}

    @staticmethod
    def from_json(data: Json) -> "GameRecord":
        win = optional(data, "win", dict)
        record = GameRecord(
            id=field(data, "id", str),
            variant=choice(data, "variant", VARIANTS),
            deal=optional(data, "deal", str),
            position=optional(data, "position", str),
            level=choice(data, "level", LEVELS),
            day=optional(data, "day", str),
            given=field(data, "given", str),
            steps=field(data, "steps", str),
            cursor=field(data, "cursor", int),
            ms=field(data, "ms", int),
            help=tuple(list_of(data, "help", str)),
            win=None if win is None else _win_from_json(win),
            started=optional(data, "started", int),
            updated=field(data, "updated", int),
            previous=optional(data, "previous", str),
        )
        if not re.fullmatch(r"[a-z0-9-]{1,80}", record.id):
            raise DamagedError("id")
        if record.deal is not None or record.position is None:
            _check_text("deal", record.deal or "", parse_deal_number)
        if record.day is not None:
            _check_text("day", record.day, date.fromisoformat)
        return record


def _check_text(name: str, text: str, parse: Callable[[str], object]) -> None:
    try:
        parse(text)
    except ValueError as error:
        raise DamagedError(name) from error


def _win_from_json(data: Json) -> Win:
    return Win(
        field(data, "ms", int),
        field(data, "moves", int),
        field(data, "line", str),
        tuple(list_of(data, "help", str)),
        field(data, "finished", bool),
    )


def merged(kept: GameRecord, other: GameRecord) -> GameRecord:
    """``kept``'s moves, with any win, time and help that another copy of the game has seen."""
    wins = [win for win in (kept.win, other.win) if win]
    return replace(
        kept,
        win=max(wins, key=lambda win: win.finished, default=None),
        ms=max(kept.ms, other.ms),
        help=tuple(sorted({*kept.help, *other.help})),
        started=other.started if kept.started is None else kept.started,
    )
