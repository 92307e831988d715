"""Where a win stands among the player's others."""

from contextlib import suppress
from datetime import date
from itertools import pairwise
from typing import NamedTuple

from game.play.counting import Best, Medal, Win
from game.play.profile import Profile
from game.play.store.backend import StorageError
from game.play.store.record import ANY, PROVED_LEVELS, GameRecord
from game.play.summaries import medals, statistics

_WINS_TO_MOVE_UP = 3


class Beaten(NamedTuple):
    figure: str
    """``ms`` or ``moves``."""
    among: str
    """The widest circle of wins that it beats: ``all``, those of its ``level``, or the ``gold`` ones."""


class Standing(NamedTuple):
    medals: dict[date, Medal]
    """Of the variant's daily deals."""
    records: tuple[Beaten, ...] = ()
    next_level: str | None = None
    """Given after a run of wins without help."""


async def standing(profile: Profile, game_id: str) -> Standing:
    """A win has its result even where the other games cannot be read."""
    with suppress(StorageError):
        if record := profile.game(game_id):
            return await _standing(profile, record)
    return Standing({})


async def _standing(profile: Profile, record: GameRecord) -> Standing:
    days = await medals(profile, record.variant)
    if not (record.win and record.is_from_deal and record.win.medal > Medal.BRONZE):
        return Standing(days)
    whole = await statistics(profile, record.variant, apart_from=record)
    level = await statistics(profile, record.variant, record.level, apart_from=record)
    circles = {
        "all": whole.unaided,
        "level": level.unaided if record.level != ANY else Best(),
        "gold": whole.gold if record.win.medal is Medal.GOLD else Best(),
    }
    run = [result.medal or 0 for result in level.recent[-_WINS_TO_MOVE_UP:]]
    is_ready = len(run) == _WINS_TO_MOVE_UP and min(run) > Medal.BRONZE
    harder = dict(pairwise(PROVED_LEVELS))
    return Standing(days, _beaten(record.win, circles), harder.get(record.level) if is_ready else None)


def _beaten(win: Win, circles: dict[str, Best]) -> tuple[Beaten, ...]:
    """A first win has no record to beat."""
    found = []
    for figure in ("ms", "moves"):
        for among, best in circles.items():
            if best.wins and getattr(win, figure) < getattr(best, figure):
                found.append(Beaten(figure, among))
                break
    return tuple(found)
