"""The table in view: its cards, how they came there, and what the player has picked out."""

from collections.abc import Callable
from itertools import accumulate
from typing import NamedTuple

from game.play.frame import Frame
from game.rules.moves import Move
from game.rules.position import Position
from game.ui.core.effects import Focus, Shake, SimpleEffect
from game.ui.core.names import Timer
from game.ui.core.outbox import Outbox
from game.ui.core.spots import Spot, can_lift, follow, pile_count, top_of
from game.ui.table.geometry import cascade_glides
from game.ui.table.ids import id_at, ids_from
from game.ui.table.selection import Pick, Selection

_AFTER_FRAME_MS = 30
_PAUSE_MS = 1000
_SLOWEST_GLIDE_MS = 500
_DEAL_GLIDES = 4
_DEAL_MS = 2000
_CHEER_GLIDES = 36
_RESIZE_MS = 120


class Layout(NamedTuple):
    """The cards as they lie. Every change of the table makes a new one."""

    start: Position
    frame: Frame
    moves: tuple[tuple[Frame, Move], ...] = ()
    """Those that have just led here, each with the frame in which it was made."""
    landed_ms: int = 0
    """By the steady clock, when every card has come to rest."""

    @property
    def moved_from(self) -> Position | None:
        return self.moves[0][0].position if self.moves else None


class Table:
    def __init__(self, outbox: Outbox, steady_ms: Callable[[], int], start: Position, frame: Frame) -> None:
        self._outbox = outbox
        self._steady_ms = steady_ms
        self.layout = Layout(start, frame)
        self.selection = Selection()
        self.focus = Spot(0, -1)
        self.show(start, frame)

    @property
    def frame(self) -> Frame:
        return self.layout.frame

    @property
    def position(self) -> Position:
        return self.layout.frame.position

    @property
    def is_settled(self) -> bool:
        """The last change has been drawn, so slower work can begin."""
        return not self._outbox.is_running(Timer.SETTLE)

    @property
    def is_paused(self) -> bool:
        """The player has stopped to think."""
        return not self._outbox.is_running(Timer.PAUSE)

    @property
    def is_in_flight(self) -> bool:
        return self._steady_ms() <= self.layout.landed_ms

    @property
    def is_dealing(self) -> bool:
        return self._outbox.is_running(Timer.DEALT)

    @property
    def is_resizing(self) -> bool:
        return self._outbox.is_running(Timer.RESIZED)

    @property
    def is_cheering(self) -> bool:
        return self._outbox.is_running(Timer.CHEER_OVER)

    @property
    def is_celebrating(self) -> bool:
        """From the winning move, through the last cards' flight and the cheer."""
        return self._outbox.is_running(Timer.CHEER) or self.is_cheering

    def show(self, start: Position, frame: Frame, moves: tuple[Move, ...] = ()) -> None:
        """``moves`` led to ``frame`` from the one before, if any did."""
        before, is_dealt = self.layout, start != self.layout.start
        made = tuple(zip(accumulate(moves[:-1], Frame.play, initial=before.frame), moves, strict=False))
        glides = _DEAL_GLIDES if is_dealt else cascade_glides(len(moves))
        landed_ms = max(self._steady_ms() + int(glides * _SLOWEST_GLIDE_MS), before.landed_ms)
        self.layout = Layout(start, frame, made, landed_ms)
        self.put_down()
        self._place_focus(self.focus if is_dealt else follow(self.focus, before.frame, frame))
        self._outbox.start_timer(Timer.SETTLE, _AFTER_FRAME_MS)
        self._outbox.start_timer(Timer.PAUSE, _PAUSE_MS)
        if is_dealt:
            self._outbox.start_timer(Timer.DEALT, _DEAL_MS)
        else:
            self._outbox.stop_timer(Timer.DEALT)
        self.stop_celebrating()

    def select(self, selection: Selection) -> None:
        if self.selection.held and not selection.held:
            self._outbox.ask(SimpleEffect.END_PRESS)
        self.selection = selection

    def apply(self, pick: Pick) -> None:
        """All of it that concerns the table alone."""
        self.select(pick.selection)
        if pick.shaken:
            self._outbox.ask(Shake(ids_from(self.frame, pick.shaken)))
        if pick.focus:
            self._place_focus(pick.focus)
            self._outbox.ask(Focus(id_at(self.frame, self.focus)))

    def _place_focus(self, spot: Spot) -> None:
        """The focus rests on a card that can be lifted, or else on the top of that card's pile."""
        top = top_of(self.position, min(spot.pile, pile_count(self.position) - 1))
        is_liftable = top.pile == spot.pile and spot <= top and can_lift(self.position, spot)
        self.focus = spot if is_liftable else top

    def end_press(self) -> None:
        self._outbox.ask(SimpleEffect.END_PRESS)
        if self.selection.held:
            self.selection = self.selection._replace(held=None, lit=None)

    def put_down(self) -> None:
        self.end_press()
        self.selection = Selection()

    def let_go(self) -> None:
        self.end_press()
        if self.selection.fanned is None:
            self.selection = self.selection._replace(lit=None)

    def close_fan(self) -> None:
        self.selection = self.selection._replace(fanned=None, lit=None)

    def resize(self) -> None:
        self.end_press()
        self.selection = self.selection._replace(fanned=None)
        self._outbox.start_timer(Timer.RESIZED, _RESIZE_MS)

    def celebrate(self) -> None:
        """The cheer begins once the last cards have landed."""
        self._outbox.start_timer(Timer.CHEER, glides=cascade_glides(len(self.layout.moves)))

    def cheer(self) -> None:
        self._outbox.start_timer(Timer.CHEER_OVER, glides=_CHEER_GLIDES)

    def stop_celebrating(self) -> None:
        self._outbox.stop_timer(Timer.CHEER)
        self._outbox.stop_timer(Timer.CHEER_OVER)
