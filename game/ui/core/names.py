"""The page's vocabulary. Each value that is text also picks a message, or is a page attribute's value."""

from enum import Enum, StrEnum, auto


class Action(StrEnum):
    """What a control or a shortcut asks of the mode."""

    NEW = auto()
    RESTART = auto()
    UNDO = auto()
    REDO = auto()
    FINISH = auto()
    HINT = auto()
    NUDGE = auto()
    CHECK = auto()
    REWIND = auto()
    SHOW = auto()
    REVIEW = auto()
    LEAVE = auto()


QUESTIONS = (Action.HINT, Action.NUDGE, Action.CHECK, Action.REWIND, Action.SHOW)


class ModeName(StrEnum):
    GAME = auto()
    TUTORIAL = auto()
    REPLAY = auto()
    PUZZLE = auto()
    REVIEW = auto()
    COMPANION = auto()


class ScreenName(StrEnum):
    HOME = auto()
    GAMES = auto()
    DAILY = auto()
    PUZZLES = auto()
    STATISTICS = auto()
    SHARE = auto()
    BACKUP = auto()
    SETTINGS = auto()
    MOVES = auto()
    COMPANION = auto()
    KEYS = auto()
    MORE = auto()


class Timer(Enum):
    SETTLE = auto()
    """The frame that shows a change is over, so that slower work can begin."""
    PAUSE = auto()
    """The player has stopped to think, so that work which the next move would waste can begin."""
    CLOCK = auto()
    AUTOPLAY = auto()
    PATIENCE = auto()
    DEAD_END = auto()
    DEALT = auto()
    CHEER = auto()
    CHEER_OVER = auto()
    RESIZED = auto()
    WATCHDOG = auto()
    WORKER_RETRY = auto()
    PROGRESS = auto()
    DATE = auto()
    SAVE_AGAIN = auto()


class WorkerState(StrEnum):
    LOADING = auto()
    READY = auto()
    FAILED = auto()
    """It has stopped, and is being started again."""
    UNAVAILABLE = auto()
    """It could not be loaded."""
    JOB_FAILED = auto()
    """It works, but the job in question has been given up."""

    @property
    def is_down(self) -> bool:
        return self not in (WorkerState.LOADING, WorkerState.READY)


class Cue(Enum):
    MOVE = auto()
    FOUNDATION = auto()
    REFUSAL = auto()
    WIN = auto()


class ExportMethod(StrEnum):
    """How an exported file leaves the page. A browser inside another app may not download."""

    DOWNLOAD = auto()
    SHARE = auto()
    COPY = auto()
