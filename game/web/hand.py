"""What the player means by picking a card or a pile, whether by pointer or by key."""

from typing import TYPE_CHECKING

from game.play.choices import Spot, distinct_moves, moves_from
from game.rules.moves import FOUNDATION, Move, Refusal
from game.text import sentences

if TYPE_CHECKING:
    from game.web.app import App


class Hand:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.chosen: Spot | None = None
        """The card that waits for the player to pick one of its ``offers``."""
        self.offers: list[Move] = []

    def release(self) -> None:
        if self.chosen:
            self.chosen, self.offers = None, []
            self._app.highlights.offer([], [])
            self._app.bar.say("")

    def tap(self, spot: Spot | None) -> None:
        app, table, chosen = self._app, self._app.table, self.chosen
        target = table.target_of(spot.pile) if spot else None
        move = next((move for move in self.offers if move.target == target), None)
        self.release()
        if move:
            app.play(move)
        elif spot is None or spot == chosen:
            return
        elif table.is_movable(spot):
            self._move_or_offer(spot)
        elif chosen and spot.pile != chosen.pile:
            self.put(chosen, table.target_of(spot.pile))
        elif spot.depth >= 0:
            self.refuse_to_lift(spot)

    def _move_or_offer(self, spot: Spot) -> None:
        app, position = self._app, self._app.position
        moves = moves_from(position, spot)
        distinct = distinct_moves(position, moves)
        if len(distinct) == 1:
            app.play(distinct[0])
        elif moves:
            self.chosen, self.offers = spot, moves
            app.highlights.offer([spot], moves)
            places = "; ".join(sentences.destination(app.words, position, move) for move in moves)
            app.bar.say(app.words("choose_pile" if distinct else "idle_move"), spoken=places)
        else:
            app.bar.say(sentences.no_move(app.words, position, spot.move_to(position, FOUNDATION)))
            app.highlights.light(spot)
            self._shake(spot)

    def send_up(self, spot: Spot) -> None:
        if self._app.table.is_movable(spot):
            self.put(spot, FOUNDATION)
        elif spot.depth >= 0:
            self.refuse_to_lift(spot)

    def put(self, spot: Spot, target: int, shakes: bool = True) -> None:
        """Make the move, or say why not."""
        app, position = self._app, self._app.position
        self.release()
        move = spot.move_to(position, target)
        refusal = position.refusal(move)
        if refusal is None:
            app.play(move)
        else:
            app.bar.say(sentences.refusal(app.words, position, move, refusal))
            self._shake(spot if shakes else None)

    def refuse_to_lift(self, spot: Spot) -> None:
        refusal = Refusal.FACE_DOWN if self._app.table.is_column(spot.pile) else Refusal.FOUNDATION_IS_FINAL
        self._app.bar.say(self._app.words(f"refusal_{refusal.name.lower()}"))
        self._shake(None)

    def _shake(self, spot: Spot | None) -> None:
        self._app.feedback.signal("refusal")
        if spot:
            self._app.highlights.shake(spot)
