"""A position as the solver sees it: each card numbered, with the facts about it that no move changes.

A card is *pinned* while it lies where the position had it, unless it fits on a face-up card there
or is a king at the bottom. Leaving that place is its *release*, which no move takes back. From
then on it is *seated*: it lies on a *host* that it fits, and may shuttle to another, until it goes
up. So a whole game is at most two lasting *events* for each card, its release and its going up.
A set of events is an int, with one bit for each.
"""

from collections.abc import Generator, Iterable, Iterator
from typing import TypeAlias, TypeVar

from game.rules.position import Position
from game.rules.variants import hosts_by_card, may_take_empty_column

_Result = TypeVar("_Result")
Work: TypeAlias = Generator[int, None, _Result]
"""A computation that pauses often, each time yielding how many nodes it has just searched."""

Events: TypeAlias = int
Step: TypeAlias = tuple[int, int]
"""A move told by cards, so that it keeps its sense in a nearby position: the base, and where it lands."""

UP = -1
"""Where a step to a foundation lands."""


def members(bits: int) -> Iterator[int]:
    """The index of each set bit, lowest first."""
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


class Board:
    """Cards are numbered column by column from the bottom, so that equal cards differ.

    Event ``card`` is the card's release, and event ``size + card`` is its going up.
    """

    def __init__(self, position: Position) -> None:
        self.position = position
        self.faces = [face for column in position.columns for face in column]
        self.size = size = len(self.faces)
        self.floor = size
        """What every column stands on: the host of kings."""
        self.all_events: Events = (1 << 2 * size) - 1
        self.copies: dict[int, list[int]] = {}
        for card, face in enumerate(self.faces):
            self.copies.setdefault(face, []).append(card)

        host_faces = hosts_by_card(position.variant)
        self.hosts = [
            [self.floor]
            if may_take_empty_column(face)
            else [host for other in host_faces[face] for host in self.copies.get(other, ())]
            for face in self.faces
        ]
        self.guests: list[list[int]] = [[] for _ in range(size + 1)]
        for card, hosts in enumerate(self.hosts):
            for host in hosts:
                self.guests[host].append(card)

        self.columns: list[bytes] = []
        self.under: list[int] = []
        self.is_hidden: list[bool] = []
        for column, hidden in zip(position.columns, position.hidden, strict=True):
            first = len(self.under)
            self.columns.append(bytes([self.floor, *range(first, first + len(column))]))
            self.under += self.columns[-1][:-1]
            self.is_hidden += [depth < hidden for depth in range(len(column))]
        self.is_hidden.append(False)

        self.start: Events = 0
        """The releases of the cards that are seated already."""
        self.uncovering: list[Events] = [0] * (size + 1)
        """For each card, the release of the card pinned on it, if any. For the floor, all such."""
        for card, under in enumerate(self.under):
            if under in self.hosts[card] and not self.is_hidden[under]:
                self.start |= 1 << card
            else:
                self.uncovering[under] |= 1 << card

    def releases(self, cards: Iterable[int]) -> Events:
        return sum(1 << card for card in cards)

    def ups(self, cards: Iterable[int]) -> Events:
        return self.releases(cards) << self.size

    def seated(self, done: Events) -> int:
        """The cards that are released and not yet up, one bit each."""
        return done & ~(done >> self.size) & self.all_events >> self.size
