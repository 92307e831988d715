"""What each key means."""

from typing import NamedTuple

from game.rules.moves import FOUNDATION
from game.ui.intents import Act, Intent, NamePile, Open, Signal, Walk
from game.ui.names import Action, ScreenName
from game.ui.shortcuts import LETTERS
from game.ui.state import State

_STEPS = {
    "ArrowLeft": (-1, 0),
    "ArrowRight": (1, 0),
    "ArrowUp": (0, -1),
    "ArrowDown": (0, 1),
    "Home": (0, -99),
    "End": (0, 99),
}
_DIGITS = "1234567890"


class Key(NamedTuple):
    key: str
    code: str = ""
    has_shift: bool = False
    has_control: bool = False
    has_alt: bool = False
    is_repeat: bool = False
    is_on_table: bool = False
    """A card or a pile has the focus."""
    is_on_slider: bool = False

    @property
    def name(self) -> str:
        """The key as a Latin layout names it: on a Russian one, by where it lies."""
        if len(self.key) != 1:
            return self.key
        if self.code == "Slash" and self.has_shift:
            return "?"
        if self.code.startswith("Digit") and not self.has_shift:
            return self.code[-1]
        return (self.code[-1] if not self.key.isascii() and self.code.startswith("Key") else self.key).lower()


def meaning(state: State, key: Key) -> list[Intent] | None:
    """None leaves the key to the browser. A held key that is ours may mean nothing."""
    name = key.name
    if state.screen:
        return [Signal.CLOSE_SCREEN] if name == "Escape" else None
    if key.has_alt or (key.is_on_slider and name in _STEPS):
        return None
    if key.has_control:
        return _shortcut(state, "y" if key.has_shift else name, key.is_repeat) if name in ("z", "y") else None
    if (key.is_on_table or state.is_on("letter_keys")) and (own := state.mode.typed(name)):
        return [own] * (not key.is_repeat)
    if name in _STEPS:
        return [Walk(*_STEPS[name]) if key.is_on_table else Walk(0, 0)]
    if name in LETTERS and (key.is_on_table or state.is_on("letter_keys")):
        return _shortcut(state, name, key.is_repeat)
    intent = _single_press(state, name, key.is_on_table)
    return None if intent is None else [intent] * (not key.is_repeat)


def _single_press(state: State, name: str, is_on_table: bool) -> Intent | None:
    if name == "Escape":
        return Signal.DISMISS
    if name == "F1":
        return Open(ScreenName.KEYS)
    if name in ("Enter", " "):
        return Signal.ACTIVATE if is_on_table else None
    if len(name) != 1 or not (is_on_table or state.is_on("letter_keys")):
        return None
    if name == "f":
        return NamePile(FOUNDATION)
    return NamePile(_DIGITS.index(name)) if name in _DIGITS[: len(state.position.columns)] else None


def _shortcut(state: State, letter: str, is_repeat: bool) -> list[Intent]:
    """A held key runs through the moves, but not on into another game."""
    meant = LETTERS[letter]
    has_moves = not state.is_in_game or state.session.game.history.cursor > 0
    if is_repeat and not (meant is Action.REDO or (meant is Action.UNDO and has_moves)):
        return []
    return [Act(meant) if isinstance(meant, Action) else Open(meant)]
