"""Moves to the foundations that need no thought: auto-finish, and single moves that cannot lose."""

from typing import TypeAlias

from game.rules.cards import ACE, Card, rank_of, suit_of
from game.rules.moves import FOUNDATION, Move
from game.rules.position import Position
from game.rules.variants import guests_by_card

_Place: TypeAlias = tuple[int, int]


def is_safe_up(position: Position, card: Card) -> bool:
    """Does sending up ``card``, which can go, provably keep a winnable game winnable? Judged by sight alone.

    A top card is of use in its column only as a landing place, so it is safe once every card
    that could land on it is up. With two decks its copy may need the foundation first, so
    both cards below it in its suit must be up as well.
    """
    variant = position.variant

    def is_all_up(other: Card) -> bool:
        lowest = variant.foundations_of(suit_of(other))[-1]
        return position.foundations[lowest] >= rank_of(other)

    return rank_of(card) == ACE or (
        is_all_up(card - 1) and all(map(is_all_up, guests_by_card(variant)[card]))
    )


def safe_move(position: Position) -> Move | None:
    """The first move to a foundation that cannot lose."""
    for source, column in enumerate(position.columns):
        if column and position.foundation_for(column[-1]) is not None and is_safe_up(position, column[-1]):
            return Move(source, 1, FOUNDATION)
    return None


def finishing_line(position: Position) -> list[Move] | None:
    """The auto-finish: moves to the foundations alone that clear a face-up table, if any do.

    With one deck, sending up whatever can go is exact. With two, it matters which copy of a
    card goes first. Suppose that a greedy run stalls though some order succeeds, and take the
    earliest card of that order that the run left behind: it is on top of its column, and its
    copy took its turn. So it is enough to retry with each such top card going first.
    """
    if any(position.hidden) or position.is_won:
        return None
    trials: list[dict[Card, _Place]] = [{}]
    while trials:
        goes_first = trials.pop()
        line, end, first_up = _send_up(position, goes_first)
        if end.is_won:
            return line
        for source, column in enumerate(end.columns):
            if column and (top := column[-1]) in first_up and top not in goes_first:
                trials.append({**goes_first, top: (source, len(column))})
                goes_first = {**goes_first, top: first_up[top]}
    return None


def _send_up(
    position: Position, goes_first: dict[Card, _Place]
) -> tuple[list[Move], Position, dict[Card, _Place]]:
    """Send up all that can go, lowest first. Also tells where each card's first copy came from."""
    line: list[Move] = []
    first_up: dict[Card, _Place] = {}
    while True:
        ready = [
            (rank_of(top), source, top, place)
            for source, column in enumerate(position.columns)
            if column and position.foundation_for(top := column[-1]) is not None
            for place in [(source, len(column))]
            if top in first_up or goes_first.get(top, place) == place
        ]
        if not ready:
            return line, position, first_up
        _, source, top, place = min(ready)
        first_up.setdefault(top, place)
        line.append(Move(source, 1, FOUNDATION))
        position = position.play(line[-1])
