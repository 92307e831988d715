"""A tree of moves from a position: what a game, a replay, a trial and a puzzle are made of."""

from collections.abc import Sequence
from functools import lru_cache, reduce
from typing import NamedTuple

from game.play.frame import Frame
from game.play.tree import ROOT, Maker, Tree
from game.rules.finish import finishing_line
from game.rules.moves import Move
from game.rules.position import Position


class Step(tuple[Move, ...]):
    """What one undo takes back: a move, with the automatic ones that followed it."""

    def __str__(self) -> str:
        return "+".join(map(str, self))

    @staticmethod
    @lru_cache(4096)
    def parse(text: str) -> "Step":
        """Only the very text that ``str`` gives, since a node's id is made from it."""
        step = Step(map(Move.parse, text.split("+")))
        if str(step) != text:
            raise ValueError(text)
        return step


class Line(NamedTuple):
    """One attempt: the way from the start to ``end``."""

    end: int
    moves: tuple[Move, ...]
    shared: int
    """How many of them it has in common with the main line, or with a longer one. The rest are its own."""
    is_main: bool


class Decision(NamedTuple):
    """A move that the player chose unadvised, whether or not it was taken back."""

    node: int
    number: int
    """Its place in any line through ``node``, counted from 1."""
    position: Position
    """Before the move."""
    move: Move


class MoveTree(Tree[Step, Frame]):
    def __init__(self, start: Position, moves: Sequence[Move] = (), maker: Maker = Maker.LINK) -> None:
        """The cursor stands after ``moves``, each of which is a step."""
        super().__init__(Frame.first(start), lambda frame, step: reduce(Frame.play, step, frame))
        self.follow(moves, maker)

    @property
    def start(self) -> Position:
        return self.states[ROOT].position

    @property
    def frame(self) -> Frame:
        return self.state

    def move_count(self, node: int) -> int:
        return self.states[node].move_count

    def line(self, node: int | None = None) -> list[Move]:
        """The moves from the start to ``node``, or else to the cursor."""
        return [move for each in self.path(node) for move in self.nodes[each].step]

    def find(self, moves: Sequence[Move]) -> tuple[int, bool]:
        """The last node on the way of ``moves``, and whether the tree has all of them.

        Moves that end inside a step are there, though their node is the one before that step.
        """
        moves, reached, is_inside = tuple(moves), {ROOT: 0}, False
        for node, (parent, step, _) in self.nodes.items():
            if parent in reached:
                wanted = moves[reached[parent] : reached[parent] + len(step)]
                if wanted == step:
                    reached[node] = reached[parent] + len(step)
                elif wanted == step[: len(wanted)]:
                    is_inside = True
        last = max(reached, key=reached.__getitem__)
        return last, is_inside or reached[last] == len(moves)

    def follow(self, moves: Sequence[Move], maker: Maker) -> None:
        """Go to where ``moves`` lead from the start. Those that the tree lacks are added as ``maker``'s."""
        self.go_to(self.find(moves)[0])
        for move in moves[self.frame.move_count :]:
            self.play(Step([move]), maker)

    def lines(self, main: int | None = None, least_own: int = 1) -> list[Line]:
        """Every attempt, in the order in which they ended, so that the first is the player's first try.

        The main line ends at ``main``, or else at the cursor. Any other needs ``least_own`` moves of its own.
        """
        main = self.cursor if main is None else main
        taken, lines = {ROOT, *self.path(main)}, {main: Line(main, tuple(self.line(main)), 0, True)}
        for end in sorted(self.leaves(), key=self.move_count, reverse=True):
            fork = end
            while fork not in taken:
                taken.add(fork)
                fork = self.nodes[fork].parent
            shared = self.move_count(fork)
            if self.move_count(end) - shared >= max(least_own, 1):
                lines[end] = Line(end, tuple(self.line(end)), shared, False)
        # A main line that stops short of its branch's end was gone back to, and so is the latest.
        return [lines[end] for end in dict.fromkeys([*self.leaves(), main]) if end in lines]

    def decisions(self) -> list[Decision]:
        """Oldest first. Automatic moves are none, nor is any once only the auto-finish is left."""
        return [
            Decision(node, before.move_count + 1, before.position, step[0])
            for node, (parent, step, maker) in self.nodes.items()
            for before in [self.states[parent]]
            if maker is Maker.PLAYER and not finishing_line(before.position)
        ]

    def is_advised(self, node: int) -> bool:
        """Did a hint or the coach choose the step to ``node``?"""
        return node != ROOT and self.nodes[node].maker in (Maker.REPLAY, Maker.ADVISED)

    def advised(self, end: int) -> set[int]:
        """The numbers of such moves on the way to ``end``."""
        return {
            self.move_count(self.nodes[node].parent) + 1 for node in filter(self.is_advised, self.path(end))
        }

    def without_loops(self) -> "MoveTree":
        """The line to the cursor alone, less every run of steps that came back to where it began."""
        latest = {self.states[node].position: node for node in (ROOT, *self.path())}
        following = {self.nodes[node].parent: self.nodes[node] for node in self.path()}
        tree = MoveTree(self.start)
        while next_node := following.get(latest[tree.frame.position]):
            tree.play(next_node.step, next_node.maker)
        return tree
