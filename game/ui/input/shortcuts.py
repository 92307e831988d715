"""The single keys, for the keyboard and for the sheet that lists them."""

from game.ui.core.names import Action, ScreenName

LETTERS: dict[str, Action | ScreenName] = {
    "z": Action.UNDO,
    "u": Action.UNDO,
    "y": Action.REDO,
    "h": Action.HINT,
    "g": Action.NUDGE,
    "c": Action.CHECK,
    "w": Action.REWIND,
    "s": Action.SHOW,
    "v": Action.REVIEW,
    "a": Action.FINISH,
    "n": Action.NEW,
    "r": Action.RESTART,
    "l": ScreenName.MOVES,
    "m": ScreenName.HOME,
    "p": ScreenName.HOME,
    "?": ScreenName.KEYS,
}
