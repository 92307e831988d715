"""The page's vocabulary. Each value is also a key of the messages, or a value of a page attribute."""

from enum import Enum, StrEnum, auto


class Action(StrEnum):
    """What a control or a shortcut asks of the mode."""

    NEW = auto()
    RESTART = auto()
    UNDO = auto()
    REDO = auto()
    FINISH = auto()
    HINT = auto()
    CHECK = auto()
    REWIND = auto()
    SHOW = auto()
    REVIEW = auto()
    LEAVE = auto()


QUESTIONS = (Action.HINT, Action.CHECK, Action.REWIND, Action.SHOW)


class ModeName(StrEnum):
    """Each is a module of game.ui.modes, imported when first entered."""

    GAME = auto()
    TUTORIAL = auto()
    REPLAY = auto()
    PUZZLE = auto()
    REVIEW = auto()
    COMPANION = auto()


class ScreenName(StrEnum):
    """Each is a module of game.ui.view.screens, imported when first opened."""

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
    CLOCK = auto()
    BEAT = auto()
    PATIENCE = auto()
    DEAD_END = auto()
    DEALT = auto()
    CHEER = auto()
    CALM = auto()
    RESIZED = auto()
    WATCHDOG = auto()
    WORKER_RETRY = auto()
    PROGRESS = auto()
    DATE = auto()


class WorkerState(StrEnum):
    LOADING = auto()
    READY = auto()
    FAILED = auto()


class Cue(Enum):
    MOVE = auto()
    FOUNDATION = auto()
    REFUSAL = auto()
    WIN = auto()


class Way(StrEnum):
    """How an exported file leaves the page. A browser inside another app may not download."""

    DOWNLOAD = auto()
    SHARE = auto()
    COPY = auto()
