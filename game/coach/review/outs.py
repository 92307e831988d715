"""The outs, as card players count them: which of the cards that may turn up end the game."""

from game.coach.digging import can_turn
from game.coach.review.reason import Outs
from game.coach.sight import Line, Sight
from game.rules.cards import Card
from game.solver.board import Work


def counting_outs(sight: Sight, played: Line, better: Line) -> Work[Outs | None]:
    """Both lines turn a card. None unless every card is decided, and the better line has fewer bad ones."""
    after_move = yield from _fatal_cards(sight.after(played))
    if not after_move:
        return None
    after_better = yield from _fatal_cards(sight.after(better))
    if after_better is None or len(after_better) >= len(after_move):
        return None
    return Outs(tuple(sight.unseen()), after_move, after_better, played)


def _fatal_cards(turning: Sight) -> Work[tuple[Card, ...] | None]:
    unseen, fatal = turning.unseen(), set()
    for card in sorted(set(unseen)):
        goes_on = yield from can_turn(turning.reveal(card))
        if goes_on is None:
            return None
        if not goes_on:
            fatal.add(card)
    return tuple(card for card in unseen if card in fatal)
