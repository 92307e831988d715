"""What each key means."""

from typing import NamedTuple

from game.rules.moves import FOUNDATION
from game.ui.core.intents import Act, Activate, Intent, MoveFocus, NamePile, Open, Signal
from game.ui.core.names import Action, ScreenName
from game.ui.input.shortcuts import LETTERS
from game.ui.modes.mode import Mode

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


def meaning(key: Key, mode: Mode, is_screen_open: bool, letters_anywhere: bool) -> list[Intent] | None:
    """None leaves the key to the browser. A held key that is ours may mean nothing."""
    name, takes_letters = key.name, key.is_on_table or letters_anywhere
    if is_screen_open:
        return [Signal.CLOSE_SCREEN] if name == "Escape" else None
    if key.has_alt:
        return None
    if key.has_control:
        return _shortcut(mode, "y" if key.has_shift else name, key.is_repeat) if name in ("z", "y") else None
    if name in _STEPS and (own := mode.typed(name)):
        return [own]
    if name in _STEPS and key.is_on_slider:
        return None
    if takes_letters and (own := mode.typed(name)):
        return [] if key.is_repeat else [own]
    if name in _STEPS:
        return [MoveFocus(*_STEPS[name]) if key.is_on_table else MoveFocus(0, 0)]
    if takes_letters and name in LETTERS:
        return _shortcut(mode, name, key.is_repeat)
    intent = _single_press(key, len(mode.frame.position.columns), takes_letters)
    if intent is None:
        return None
    return [] if key.is_repeat else [intent]


def _single_press(key: Key, columns: int, takes_letters: bool) -> Intent | None:
    name = key.name
    if name == "Escape":
        return Signal.DISMISS
    if name == "F1":
        return Open(ScreenName.KEYS)
    if name in ("Enter", " "):
        return Activate() if key.is_on_table else None
    if len(name) != 1 or not takes_letters:
        return None
    if name == "f":
        return NamePile(FOUNDATION)
    return NamePile(_DIGITS.index(name)) if name in _DIGITS[:columns] else None


def _shortcut(mode: Mode, letter: str, is_repeat: bool) -> list[Intent]:
    """A held key runs through the moves, but not on into another game."""
    meant = LETTERS[letter]
    if is_repeat and not (meant is Action.REDO or (meant is Action.UNDO and not mode.undo_leaves_game)):
        return []
    return [Act(meant) if isinstance(meant, Action) else Open(meant)]
