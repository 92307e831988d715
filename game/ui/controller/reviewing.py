"""Opening a game's review, and working out a win's accuracy unasked."""

from typing import TYPE_CHECKING

from game.play.links import Opening
from game.rules.moves import parse_line
from game.ui.intents import Enter, Signal
from game.ui.job import Job
from game.ui.names import ModeName
from game.ui.state import State

if TYPE_CHECKING:
    from game.ui.study import Study

_MOST_KEPT = 8


def review(state: State, game_id: str, whole: Opening) -> None:
    state.follow_ups += [entrance(state, game_id, whole), Signal.START_WORKER]


def entrance(state: State, game_id: str, whole: Opening, cursor: int | None = None) -> Enter:
    """With no ``cursor`` the review opens on its summary."""
    return Enter(ModeName.REVIEW, (_study(state, game_id, whole), cursor))


def review_table(state: State) -> None:
    """The moves that led to the table. Those of a win include the auto-finish, pressed or not."""
    game = state.session.game
    line = tuple(game.history.line())
    win = tuple(parse_line(game.record.win.line)) if game.record.win and game.is_decided else ()
    review(state, game.record.id, game.opening._replace(moves=win if win[: len(line)] == line else line))


def _study(state: State, game_id: str, whole: Opening) -> "Study":
    # Imported here, so that the page starts without it.
    from game.ui.study import Study

    if (game_id, whole) not in state.studies:
        state.studies = dict(list(state.studies.items())[-_MOST_KEPT:])
        state.studies[game_id, whole] = Study(state.session, game_id, whole)
    return state.studies[game_id, whole]


def rating_jobs(state: State) -> list[Job]:
    """A win is rated to the end, even once it has left the table. One of an earlier release is not."""
    game = state.session.game
    record, win = game.record, game.record.win
    if win and win.undo is not None and not record.given and record.id not in state.ratings:
        whole = game.opening._replace(moves=tuple(parse_line(win.line)))
        state.ratings[record.id] = None if record.rating else _study(state, record.id, whole)
    return [job for study in reversed(state.ratings.values()) if study for job in study.jobs()]
