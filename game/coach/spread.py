"""A sight as the coach's search holds it: one flat list of ints, quick to copy and to read.

Cards are numbered here by rank, so that equal cards differ and *twins*, the cards that share their
hosts, are neighbours. As in the solver, a face-up card is *seated* if it fits where it lies, and
*pinned* otherwise. Nothing here is trusted: the rules replay every plan.
"""

from functools import cache
from typing import NamedTuple, TypeAlias

from game.coach.primitives import zeros
from game.coach.sight import Sight
from game.rules.cards import ACE, DECK, KING, Card, make_card, rank_of, suit_of
from game.rules.moves import FOUNDATION, Move
from game.rules.variants import Variant, hosts_by_card

Spread: TypeAlias = list[int]

MOST_CARDS = 104
MOST_COLUMNS = 10
NO_CARD = MOST_CARDS
FLOOR = NO_CARD + 1
FACE_DOWN = NO_CARD + 2
COLUMN_STRIDE = 128

# Where each field starts. By column: its top card, its lowest face-up card, its count of face-down ones.
TOP = 0
BASE = TOP + MOST_COLUMNS
DOWN = BASE + MOST_COLUMNS
# By suit: the height of its higher foundation, and of its lower. With one deck they are the same.
HIGH = DOWN + MOST_COLUMNS
LOW = HIGH + 4
TURNING = LOW + 4
"""The column whose top card is about to turn over, or -1."""
# By card: its state, what lies under it and on it, and its column * COLUMN_STRIDE + its depth.
STATE = TURNING + 1
UNDER = STATE + MOST_CARDS
OVER = UNDER + MOST_CARDS
PLACE = OVER + MOST_CARDS
_LENGTH = PLACE + MOST_CARDS

# A card's states. From PINNED on, all are kinds of pinned.
UP, HIDDEN, SEATED, PINNED, ON_OWN_SUIT, ON_FACE_DOWN, ON_FLOOR = range(7)


class Pack(NamedTuple):
    """A variant's cards in the coach's numbering."""

    size: int
    columns: int
    decks: int
    twins: int
    """How many cards are in a group, which share their hosts."""
    faces: list[int]
    ranks: list[int]
    suits: list[int]
    group: list[int]
    host_group: list[int]
    """For a king, one past the last group: the floor."""
    lower: list[int]
    """The first copy of the card that goes up just before this one, or NO_CARD."""


@cache
def pack_of(variant: Variant) -> Pack:
    hosts = hosts_by_card(variant)
    # Aces stand for their suits here: kings have no hosts by which to tell their twins.
    order = sorted(DECK, key=lambda card: (rank_of(card), hosts[make_card(ACE, suit_of(card))], card))
    faces = [card for card in order for _ in range(variant.decks)]
    twins = len(hosts[0]) * variant.decks
    return Pack(
        size=len(faces),
        columns=len(variant.column_sizes),
        decks=variant.decks,
        twins=twins,
        faces=faces,
        ranks=[rank_of(face) for face in faces],
        suits=[suit_of(face) for face in faces],
        group=[card // twins for card in range(len(faces))],
        host_group=[(len(faces) if rank_of(f) == KING else faces.index(hosts[f][0])) // twins for f in faces],
        lower=[faces.index(face - 1) if rank_of(face) != ACE else NO_CARD for face in faces],
    )


def spread_of(sight: Sight) -> Spread:
    pack, decks = pack_of(sight.variant), sight.variant.decks
    spread = face_down_spread(pack)
    numbers: dict[Card, list[int]] = {}
    for card, face in enumerate(pack.faces):
        numbers.setdefault(face, []).append(card)
    for index, height in enumerate(sight.foundations):
        suit = index // decks
        spread[HIGH + suit] = max(spread[HIGH + suit], height)
        spread[LOW + suit] = height
        for rank in range(ACE, height + 1):
            spread[STATE + numbers[make_card(rank, suit)].pop()] = UP
    for column, (faces, hidden) in enumerate(zip(sight.columns, sight.hidden, strict=True)):
        spread[DOWN + column] = hidden
        for face in faces:
            lay(pack, spread, numbers[face].pop(), column)
    spread[TURNING] = -1 if sight.turning is None else sight.turning
    return spread


def face_down_spread(pack: Pack) -> Spread:
    """No card has a place yet."""
    spread = zeros(_LENGTH)
    for column in range(pack.columns):
        spread[TOP + column] = spread[BASE + column] = NO_CARD
    for card in range(pack.size):
        spread[STATE + card] = HIDDEN
        spread[UNDER + card] = spread[OVER + card] = NO_CARD
    spread[TURNING] = -1
    return spread


def lay(pack: Pack, spread: Spread, card: int, column: int) -> None:
    """Put a card, and its passengers, on a column."""
    under = spread[TOP + column]
    place = column * COLUMN_STRIDE
    if under == NO_CARD:
        spread[BASE + column] = card
        if spread[DOWN + column]:
            under, state = FACE_DOWN, ON_FACE_DOWN
        else:
            under, state = FLOOR, SEATED if pack.ranks[card] == KING else ON_FLOOR
    else:
        spread[OVER + under] = card
        place = spread[PLACE + under] + 1
        if pack.host_group[card] == pack.group[under]:
            state = SEATED
        elif pack.suits[card] == pack.suits[under] and pack.ranks[card] > pack.ranks[under]:
            state = ON_OWN_SUIT
        else:
            state = PINNED
    spread[UNDER + card] = under
    spread[STATE + card] = state
    while card != NO_CARD:
        spread[PLACE + card] = place
        spread[TOP + column] = card
        card = spread[OVER + card]
        place += 1


def reveal(pack: Pack, spread: Spread, card: int) -> None:
    column = spread[TURNING]
    spread[TURNING] = -1
    spread[DOWN + column] -= 1
    lay(pack, spread, card, column)


def carry(pack: Pack, spread: Spread, card: int, target: int) -> None:
    """Make a legal move."""
    source, under = spread[PLACE + card] // COLUMN_STRIDE, spread[UNDER + card]
    if under < NO_CARD:
        spread[TOP + source] = under
        spread[OVER + under] = NO_CARD
    else:
        spread[TOP + source] = spread[BASE + source] = NO_CARD
        if under == FACE_DOWN:
            spread[TURNING] = source
    if target != FOUNDATION:
        lay(pack, spread, card, target)
        return
    spread[STATE + card] = UP
    spread[UNDER + card] = NO_CARD
    suit, rank = pack.suits[card], pack.ranks[card]
    if pack.decks == 1 or spread[HIGH + suit] >= rank:
        spread[LOW + suit] = rank
    spread[HIGH + suit] = max(spread[HIGH + suit], rank)


def legal_moves(pack: Pack, spread: Spread) -> list[tuple[int, int]]:
    """Each as a card and its target. Kings take only the first empty column, and none from the floor."""
    ranks, suits, host_group, twins = pack.ranks, pack.suits, pack.host_group, pack.twins
    moves = []
    open_columns = zeros(pack.size // twins + 1)
    floor = len(open_columns) - 1
    for column in range(pack.columns):
        top = spread[TOP + column]
        if top == NO_CARD:
            open_columns[floor] = open_columns[floor] or 1 << column
        else:
            open_columns[pack.group[top]] |= 1 << column
            if ranks[top] - 1 in (spread[HIGH + suits[top]], spread[LOW + suits[top]]):
                moves.append((top, FOUNDATION))
    for column in range(pack.columns):
        card = spread[BASE + column]
        while card != NO_CARD:
            targets = open_columns[host_group[card]] & ~(1 << column)
            if targets and not (ranks[card] == KING and spread[UNDER + card] == FLOOR):
                for target in range(pack.columns):
                    if targets >> target & 1:
                        moves.append((card, target))
            card = spread[OVER + card]
    return moves


def safe_card(pack: Pack, spread: Spread) -> int:
    """The card of the rules' ``safe_move``, or NO_CARD. None while a card is about to turn."""
    if spread[TURNING] >= 0:
        return NO_CARD
    for column in range(pack.columns):
        top = spread[TOP + column]
        if top != NO_CARD and spread[LOW + pack.suits[top]] >= pack.ranks[top] - 1:
            is_needed = False
            if pack.ranks[top] > 1:
                first = (pack.ranks[top] - 2) * 4 * pack.decks
                for guest in range(first, first + 4 * pack.decks):
                    if spread[STATE + guest] != UP and pack.host_group[guest] == pack.group[top]:
                        is_needed = True
            if not is_needed:
                return top
    return NO_CARD


def send_safe_cards_up(pack: Pack, spread: Spread) -> None:
    card = safe_card(pack, spread)
    while card != NO_CARD:
        carry(pack, spread, card, FOUNDATION)
        card = safe_card(pack, spread)


def as_moves(pack: Pack, spread: Spread, path: list[tuple[int, int]]) -> tuple[Move, ...]:
    """A path of the search in the rules' terms, with the safe moves that it takes for granted."""
    spread = spread.copy()
    moves = []
    remaining = iter(path)
    while spread[TURNING] < 0:
        safe = safe_card(pack, spread)
        card, target = next(remaining) if safe == NO_CARD else (safe, FOUNDATION)
        source = spread[PLACE + card] // COLUMN_STRIDE
        moves.append(Move(source, spread[PLACE + spread[TOP + source]] - spread[PLACE + card] + 1, target))
        carry(pack, spread, card, target)
    return tuple(moves)
