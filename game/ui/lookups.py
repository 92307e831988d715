"""What a screen or a mode wants of the past games. The store answers a moment later.

The controller asks for whatever the open screen and the mode want, and again when it may have changed.
A view reads the answers in ``state.findings``, and draws without them until they are there.
"""

from datetime import date
from importlib import import_module
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar, cast

from game.play.catalogue import Catalogue
from game.play.profile import Profile
from game.play.store.record import GameRecord, Medal
from game.play.store.tally import Standing, Statistics
from game.ui.intents import Open
from game.ui.names import ScreenName

T = TypeVar("T")

HISTORY_ROWS = 10


class Lookup(Generic[T]):
    """A call of a function in a module of game.play, with its arguments after the profile."""

    module: ClassVar[str] = "summaries"
    function: ClassVar[str]

    def __init__(self, *arguments: object) -> None:
        self._arguments = arguments

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and other._arguments == self._arguments

    async def run(self, profile: Profile) -> T:
        summarise = getattr(import_module(f"game.play.{self.module}"), self.function)
        return cast(T, await summarise(profile, *self._arguments))


class Totals(Lookup[Statistics]):
    function = "statistics"


class Past(Lookup[list[GameRecord]]):
    function = "history"


class Medals(Lookup[dict[date, Medal]]):
    function = "medals"


class DayGames(Lookup[list[GameRecord]]):
    function = "games_of_day"


class StandingOf(Lookup[Standing]):
    module = function = "standing"


class Findings:
    """The last answer to each kind of lookup."""

    def __init__(self) -> None:
        self._asked: dict[type, Lookup[Any]] = {}
        self._answers: dict[type, tuple[object, Any]] = {}

    def of(self, lookup: Lookup[T]) -> T | None:
        return self.latest(type(lookup)) if self.is_current(lookup) else None

    def is_current(self, lookup: Lookup[T]) -> bool:
        answered, answer = self._answers.get(type(lookup), (None, None))
        return answered == lookup and answer is not None

    def latest(self, kind: type[Lookup[T]]) -> T | None:
        """Perhaps for other arguments. It can hold the place of the answer that is on its way."""
        return cast(T | None, self._answers.get(kind, (None, None))[1])

    def want(self, lookups: list[Lookup[Any]]) -> list[Lookup[Any]]:
        """Forget all else, and give those of ``lookups`` that have yet to be asked."""
        new = [lookup for lookup in lookups if self._asked.get(type(lookup)) != lookup]
        self._asked = {type(each): self._asked[type(each)] for each in lookups if each not in new}
        self._asked |= {type(lookup): lookup for lookup in new}
        self._answers = {kind: answer for kind, answer in self._answers.items() if kind in self._asked}
        return new

    def keep(self, lookup: object, answer: object) -> None:
        if self._asked.get(type(lookup)) is lookup:
            self._answers[type(lookup)] = lookup, answer

    def doubt(self) -> None:
        """The games have changed. The answers stand until new ones come."""
        self._asked = {}


class Listing(NamedTuple):
    """The options of the statistics."""

    variant: str
    level: str | None = None
    skip: int = 0
    opened: str | None = None
    """The game whose choices are unfolded."""
    doubted: str | None = None
    """What the player has asked to delete, and not yet confirmed."""


class Month(NamedTuple):
    """The options of the calendar."""

    variant: str
    first_day: date


def wanted_by(screen: Open, variant: str, catalogue: Catalogue, today: date) -> list[Lookup[Any]]:
    """A screen opens on ``variant``, unless its options name another."""
    match screen:
        case Open(ScreenName.STATISTICS, options):
            variant, level, skip, *_ = options if isinstance(options, Listing) else Listing(variant)
            return [Totals(variant, level), Past(variant, level, skip, HISTORY_ROWS)]
        case Open(ScreenName.DAILY, options):
            variant = options.variant if isinstance(options, Month) else variant
            return [Medals(variant), DayGames(variant, catalogue.daily(variant, today), today)]
        case Open(ScreenName.HOME):
            return [Medals(variant)]
    return []
