"""A game's line in the ledger: all that statistics need of it."""

from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from game.play.store.backend import Texts
from game.play.store.migrations import upgraded
from game.play.store.names import GAME, TO_ENTER
from game.play.store.record import GameRecord, Medal
from game.play.store.schema import DamagedError, NewerFormatError, dump, load_object


class Result(NamedTuple):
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

    @staticmethod
    def of(record: GameRecord) -> "Result":
        win, review = record.win, record.rating
        return Result(
            f"{record.started or 0:015d}:{record.id}",
            record.is_from_deal,
            record.day,
            *((win.medal, win.ms, win.moves) if win else (None, 0, 0)),
            *((review.accuracy, review.mistakes) if review else (None, {})),
        )

    @staticmethod
    def from_json(row: list[Any]) -> "Result":
        key, is_from_deal, day, medal, *rest = row
        return Result(key, is_from_deal, day, medal and Medal(medal), *rest)


def entries_between(before: GameRecord | None, after: GameRecord | None) -> dict[str, Result | None]:
    """What the ledger must enter, or strike out, when a game changes. A move changes nothing there."""
    return _difference(_entry(before), _entry(after))


def _difference(old: dict[str, Result | None], new: dict[str, Result | None]) -> dict[str, Result | None]:
    return {} if old == new else dict.fromkeys(old) | new


def _entry(record: GameRecord | None) -> dict[str, Result | None]:
    if record is None or record.started is None:
        return {}
    result = Result.of(record)
    return {f"{TO_ENTER}{record.variant}:{record.level}:{result.key}": result}


def entries_for(name: str, before: str | None, after: str | None) -> Texts:
    """The same as records, which are stored together with the game."""
    if not name.startswith(GAME):
        return {}
    entries = _difference(_entry_in(name, before), _entry_in(name, after))
    return {entry: dump(result) for entry, result in entries.items()}


@lru_cache(maxsize=2)
def _entry_in(name: str, text: str | None) -> dict[str, Result | None]:
    """Remembered, as one move's text is compared again on the next."""
    return _entry(game_in(name, text))


def game_in(name: str, text: str | None) -> GameRecord | None:
    with suppress(DamagedError, NewerFormatError):
        return GameRecord.from_json(upgraded(name, load_object(text))) if text else None
    return None
