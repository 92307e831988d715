"""Keys: shortcuts, a focus that walks over the cards, and moves typed as two column numbers."""

from typing import TYPE_CHECKING

from game.play.choices import Spot
from game.rules.moves import FOUNDATION
from game.web.dom import Event, by_id, document, listen, page, window

if TYPE_CHECKING:
    from game.web.app import App

LETTERS = {
    "z": "undo",
    "u": "undo",
    "y": "redo",
    "h": "hint",
    "c": "check",
    "w": "rewind",
    "s": "show",
    "a": "finish",
    "n": "new",
    "r": "restart",
    "l": "moves",
    "m": "menu",
    "?": "keys",
}
_ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}
_DIGITS = "1234567890"


def _key_name(event: Event) -> str:
    """The key as a Latin layout names it: on a Russian one, by where it lies."""
    key: str = event.key or ""
    if len(key) != 1:
        return key
    if event.code == "Slash" and event.shiftKey:
        return "?"
    if event.code.startswith("Digit") and not event.shiftKey:
        return str(event.code[-1])
    return str(event.code[-1] if not key.isascii() and event.code.startswith("Key") else key).lower()


class Keyboard:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._focus_id = ""
        self._source: int | None = None
        """The column named by the first of two digits."""
        self._is_aimed = False
        """The player has walked to one card of that column."""
        listen(window, "keydown", self.press)

    @property
    def _spot(self) -> Spot:
        """The card or empty place that has the focus, or would get it."""
        table = self._app.table
        spot = table.spot_of(self._focus_id)
        return spot if spot and table.is_movable(spot) else table.top_of(spot.pile if spot else 0)

    def follow_table(self, had_focus: bool) -> None:
        """After a change the focus stays with its card, or with the top of that card's pile."""
        self._source = None
        self._focus(self._spot, had_focus)

    def has_focus(self) -> bool:
        return bool(self._app.table.element.contains(document.activeElement))

    def _focus(self, spot: Spot, takes_focus: bool = True) -> None:
        self._focus_id = self._app.table.id_at(spot)
        page.mark("tabindex", {self._focus_id: 0})
        if takes_focus:
            page.flush()
            by_id(self._focus_id).focus()

    def press(self, event: Event) -> None:
        app, key = self._app, _key_name(event)
        if app.dialog.is_open or event.altKey:
            return
        if event.ctrlKey or event.metaKey:
            if key not in ("z", "y"):
                return
            self._perform("redo" if event.shiftKey else LETTERS[key], event.repeat)
        elif key == "Escape":
            self._source = None
            app.dismiss()
        elif key in _ARROWS:
            self._walk(*_ARROWS[key])
        elif key in ("Home", "End"):
            self._walk(0, 99 if key == "End" else -99)
        elif key in ("Enter", " ") and self.has_focus():
            if not event.repeat:
                self._activate()
        elif key == "F1":
            app.perform("keys")
        elif not self._press_character(key, event.repeat):
            return
        event.preventDefault()

    def _press_character(self, key: str, is_repeat: bool) -> bool:
        app = self._app
        if len(key) != 1 or not (app.settings["letter_keys"] or self.has_focus()):
            return False
        if key in LETTERS:
            self._perform(LETTERS[key], is_repeat)
        elif key == "f" or key in _DIGITS[: len(app.position.columns)]:
            if not is_repeat:
                app.pointer.cancel()
                self._name_pile(FOUNDATION if key == "f" else _DIGITS.index(key))
        else:
            return False
        return True

    def _perform(self, action: str, is_repeat: bool) -> None:
        # A held key runs through the moves, but not on into another game.
        if not is_repeat or action == "redo" or (action == "undo" and self._app.session.game.history.cursor):
            self._app.perform(action)

    def _walk(self, across: int, down: int) -> None:
        app, table, spot = self._app, self._app.table, self._spot
        if self.has_focus() and across:
            piles = sorted(map(table.pile_taking, app.hand.offers)) or list(range(len(table.frame.pieces)))
            onward = [pile for pile in piles[::across] if (pile - spot.pile) * across > 0]
            spot = table.top_of((onward or piles[::across])[0])
            self._forget_source()
        elif self.has_focus() and table.is_movable(spot):
            lowest, highest = app.position.hidden[spot.pile], table.top_of(spot.pile).depth
            spot = Spot(spot.pile, min(max(spot.depth + down, lowest), highest))
            self._is_aimed = True
        self._focus(spot)
        app.highlights.light(spot if spot.depth >= 0 else None)

    def _forget_source(self) -> None:
        if self._source is not None:
            self._source = None
            self._app.highlights.offer([], [])
            self._app.bar.say("")

    def _activate(self) -> None:
        app = self._app
        app.pointer.cancel()
        self._forget_source()
        chosen = app.hand.chosen
        app.hand.tap(self._spot)
        if app.hand.chosen and app.hand.chosen != chosen:
            self._focus(app.table.top_of(min(map(app.table.pile_taking, app.hand.offers))))

    def _name_pile(self, target: int) -> None:
        app, source = self._app, self._source
        if app.hand.chosen:
            app.hand.put(app.hand.chosen, target)
        elif source == target:
            self._forget_source()
        elif source is not None:
            self._move_between(source, target)
        elif target == FOUNDATION:
            app.hand.send_up(self._spot)
        else:
            self._choose_source(target)

    def _choose_source(self, pile: int) -> None:
        app = self._app
        moves = [move for move in app.position.moves() if move.source == pile]
        self._focus(app.table.top_of(pile))
        app.highlights.light(None)
        app.highlights.offer([Spot.base_of(app.position, move) for move in moves], moves)
        self._source, self._is_aimed = (pile if moves else None), False
        app.bar.say(app.words("key_source" if moves else "key_no_moves", column=pile + 1))

    def _move_between(self, source: int, target: int) -> None:
        """Two columns nearly always settle which card moves. Where they do not, the arrows do."""
        app, position, focused = self._app, self._app.position, self._spot
        moves = [move for move in position.moves() if (move.source, move.target) == (source, target)]
        bases = [Spot.base_of(position, move) for move in moves]
        if len(bases) > 1 and not (self._is_aimed and focused in bases):
            self._focus(bases[-1])
            self._is_aimed = True
            app.highlights.offer(bases, moves)
            app.bar.say(app.words("key_which", digit=_DIGITS[target]))
            return
        self._forget_source()
        if bases or self._is_aimed or target == FOUNDATION:
            spot = focused if self._is_aimed or not bases else bases[0]
            self._focus(spot)
            app.hand.put(spot, target)
        else:
            app.bar.say(app.words("key_no_fit", source=source + 1, column=target + 1))
