"""Where the player stands in a review: on an attempt, or on a trial that has left it."""

from game.play.frame import Frame
from game.play.move_tree import Line, MoveTree, Step
from game.play.tree import ROOT, Maker
from game.rules.moves import Move
from game.rules.position import Position


class Explorer:
    """Its tree is its own, with a node for every move, so nothing done here touches the game."""

    def __init__(self, start: Position, attempt: Line) -> None:
        self._tree = MoveTree(start)
        self.show(attempt)

    def show(self, attempt: Line) -> None:
        """It opens on its summary. A won game ends on an empty table, so that opens at its start."""
        self.attempt = attempt
        self._nodes = [ROOT]
        for move in attempt.moves:
            self._nodes.append(self._tree.add(self._nodes[-1], Step([move]), Maker.PLAYER))
        self.seek(0 if self.ends_in_win else len(attempt.moves))
        self._has_moved = False

    def seek(self, cursor: int) -> None:
        self.cursor = min(max(cursor, 0), len(self.attempt.moves))
        """How many of the attempt's moves have been made. A trial starts there."""
        self.trial: tuple[Move, ...] = ()
        self._ahead: tuple[Move, ...] = ()
        self.is_guided = False
        """Is the trial a line that the coach has shown?"""
        self._has_moved = True
        self._tree.go_to(self._nodes[self.cursor])

    @property
    def frame(self) -> Frame:
        return self._tree.frame

    def frame_at(self, cursor: int) -> Frame:
        return self._tree.states[self._nodes[cursor]]

    @property
    def ends_in_win(self) -> bool:
        return self.frame_at(-1).position.is_won

    @property
    def line(self) -> list[Move]:
        return [*self.attempt.moves[: self.cursor], *self.trial]

    @property
    def is_on_attempt(self) -> bool:
        return not (self.trial or self.is_guided)

    @property
    def is_summary(self) -> bool:
        return self.is_on_attempt and (not self._has_moved or self.played is None)

    @property
    def played(self) -> Move | None:
        """The attempt's move from the cursor."""
        return next(iter(self.attempt.moves[self.cursor :]), None)

    @property
    def ahead(self) -> tuple[Move, ...]:
        """The moves that a step forward follows."""
        return self.attempt.moves[self.cursor :] if self.is_on_attempt else self._ahead

    @property
    def subject(self) -> tuple[Frame, Move] | None:
        """The move to judge, with the table before it: a trial's last, or the attempt's next."""
        if self.is_guided or self.is_summary:
            return None
        if self.trial:
            return self._tree.states[self._tree.nodes[self._tree.cursor].parent], self.trial[-1]
        return self.frame, self.attempt.moves[self.cursor]

    def guide(self, line: tuple[Move, ...]) -> None:
        self._ahead, self.is_guided, self._has_moved = line, True, True

    def try_move(self, move: Move) -> None:
        """A move off a line that was shown makes the rest the player's own."""
        is_next = self._ahead[:1] == (move,)
        self._ahead = self._ahead[1:] if is_next else ()
        self.is_guided &= is_next
        self.trial += (move,)
        self._has_moved = True
        self._tree.play(Step([move]))

    def step_back(self) -> None:
        if not self.trial:
            self.seek(self.cursor if self.is_guided else self.cursor - 1)
            return
        self._ahead, self.trial = (self.trial[-1], *self._ahead), self.trial[:-1]
        self._tree.undo()
        if self.is_on_attempt:
            self._ahead = ()
