"""Steps taken from a start, as a tree with a cursor. It knows no storage, no clock and no rule.

A step after an undo starts a branch, so nothing is ever cut off. Undo and redo still behave as they do over
a list, in which a restart is one more step:

    tree = Tree(0, operator.add)
    tree.play(1); tree.play(2); tree.undo(); tree.play(5)  # state 6, and the 2 is kept as a branch
    tree.restart(); tree.undo()                            # state 0, then 6 again

The nodes lie in one flat table, so no depth meets a recursion limit.
"""

from binascii import crc32
from collections.abc import Callable, Iterable
from copy import copy
from enum import IntEnum
from itertools import pairwise
from typing import Generic, NamedTuple, Self, TypeVar

S = TypeVar("S")
"""A step. Two are the same if ``str`` gives the same text."""
T = TypeVar("T")
"""The state that steps lead to."""

ROOT = 0
_MODULUS, _MULTIPLIER = 10**14 - 27, 61_803_398_874_989


class Maker(IntEnum):
    """Who made a step. Of two copies of it, the higher stands."""

    LINK = 1
    REPLAY = 2
    """The solver or the coach, in a line that the player watched and then took over."""
    ADVISED = 3
    """The player, after being shown the step."""
    PLAYER = 4


class TreeNode(NamedTuple, Generic[S]):
    parent: int
    step: S
    maker: Maker


class Place(NamedTuple):
    """The cursor, and the way that undo and redo take from it."""

    cursor: int = ROOT
    end: int = ROOT
    """Where redo stops."""
    restarts: tuple[int, ...] = ()
    """The nodes at which the restarts on that way were made."""
    attempt: int = 0
    """How many of them lie behind the cursor."""

    @property
    def end_of_attempt(self) -> int:
        return self.restarts[self.attempt] if self.attempt < len(self.restarts) else self.end


def node_id(parent: int, step: object) -> int:
    """A hash of the way from the root, so that a node has the same id in every copy of its tree."""
    return id_after(parent, [str(step).encode("utf-8", "replace")])


def id_after(node: int, steps: Iterable[bytes]) -> int:
    for checksum in map(crc32, steps):
        node = (node * _MULTIPLIER + checksum + 1) % _MODULUS
    return node


def id_among(nodes: dict[int, TreeNode[S]], parent: int, step: S) -> int:
    """The id that a step has among ``nodes``, or would have. One that is taken gives way to the next."""
    node = node_id(parent, step)
    while (known := nodes.get(node)) and (known.parent, known.step) != (parent, step):
        node += 1
    return node


class Tree(Generic[S, T]):
    def __init__(self, start: T, advance: Callable[[T, S], T]) -> None:
        """``advance`` gives the state after a step. If it raises, the tree is left as it was."""
        self.nodes: dict[int, TreeNode[S]] = {}
        """All but the root, oldest first, and so each after its parent."""
        self.states = {ROOT: start}
        self.place = Place()
        self._advance = advance
        self._last_visited: dict[int, int] = {}
        """For each node with children, the one to which redo leads."""

    @property
    def cursor(self) -> int:
        return self.place.cursor

    @property
    def state(self) -> T:
        return self.states[self.cursor]

    def path(self, node: int | None = None) -> list[int]:
        """The nodes after the root, up to ``node`` or else the cursor."""
        node, path = self.cursor if node is None else node, []
        while node != ROOT:
            path.append(node)
            node = self.nodes[node].parent
        return path[::-1]

    def leaves(self) -> list[int]:
        """The end of every branch, oldest first."""
        return [node for node in self.nodes if node not in self._last_visited]

    # Growing

    def add(self, parent: int, step: S, maker: Maker) -> int:
        """Keep a step without moving the cursor, and give its node."""
        node = id_among(self.nodes, parent, step)
        known = self.nodes.get(node)
        if known is None:
            self.states[node] = self._advance(self.states[parent], step)
            self._last_visited.setdefault(parent, node)
        if known is None or maker > known.maker:
            self.nodes[node] = TreeNode(parent, step, maker)
        return node

    def play(self, step: S, maker: Maker = Maker.PLAYER) -> None:
        """Take a step at the cursor. To repeat a step that one has been shown is no decision of one's own."""
        cursor, _, restarts, attempt = self.place
        if id_among(self.nodes, cursor, step) in self.nodes:
            maker = min(maker, Maker.ADVISED)
        node = self._last_visited[cursor] = self.add(cursor, step, maker)
        self.place = Place(node, node, restarts[:attempt], attempt)

    def merge(self, other: "Tree[S, T]") -> None:
        """Become the union of two trees from one start. The cursor stays."""
        here = {ROOT: ROOT}
        for node, (parent, step, maker) in other.nodes.items():
            here[node] = self.add(here[parent], step, maker)

    def copy(self) -> Self:
        twin = copy(self)
        twin.nodes, twin.states = dict(self.nodes), dict(self.states)
        twin._last_visited = dict(self._last_visited)
        return twin

    def remove(self, nodes: Iterable[int]) -> None:
        """Forget these nodes and all that follows them. None may be on the way to the cursor."""
        gone = set(nodes)
        for node, (parent, _, _) in list(self.nodes.items()):
            if node in gone or parent in gone:
                gone.add(node)
                del self.nodes[node], self.states[node]
        kept = {node: child for node, child in self._last_visited.items() if child not in gone}
        self._last_visited = {parent: node for node, (parent, _, _) in self.nodes.items()} | kept
        if gone.intersection((self.place.end, *self.place.restarts)):
            self.place = Place(self.cursor, self.cursor)

    # Moving the cursor

    @property
    def can_undo(self) -> bool:
        return self.cursor != ROOT or self.place.attempt > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor != self.place.end or self.place.attempt < len(self.place.restarts)

    def undo(self) -> None:
        """Take back a step, or at the root the restart that led there."""
        place = self.place
        if place.cursor != ROOT:
            self.place = place._replace(cursor=self.nodes[place.cursor].parent)
        elif place.attempt:
            self.stand_at(place._replace(cursor=place.restarts[place.attempt - 1], attempt=place.attempt - 1))

    def redo(self) -> None:
        place = self.place
        if place.cursor != place.end_of_attempt:
            self.place = place._replace(cursor=self._last_visited[place.cursor])
        elif self.can_redo:
            self.stand_at(place._replace(cursor=ROOT, attempt=place.attempt + 1))

    def restart(self) -> None:
        cursor, _, restarts, attempt = self.place
        self.place = Place(ROOT, ROOT, (*restarts[:attempt], cursor), attempt + 1)

    def go_to(self, node: int) -> None:
        """Redo then leads on as it did, or from a node off that way along the branch last visited."""
        if node == ROOT or node in self.path(self.place.end_of_attempt):
            self.place = self.place._replace(cursor=node)
            return
        end, attempt = node, self.place.attempt
        while end in self._last_visited:
            end = self._last_visited[end]
        self.stand_at(Place(node, end, self.place.restarts[:attempt], attempt))

    def stand_at(self, place: Place) -> None:
        """Take the place of another copy of the tree. One that does not fit raises a ValueError."""
        if not {place.end, *place.restarts} <= self.states.keys() or place.attempt > len(place.restarts):
            raise ValueError("no such place")
        way = [ROOT, *self.path(place.end_of_attempt)]
        if place.cursor not in way:
            raise ValueError("no such place")
        self._last_visited.update(pairwise(way))
        self.place = place
