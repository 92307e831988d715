"""A search over the order of events, rather than over positions.

Play greedily. When that gets stuck although another order might not, assume that a blocked event
comes before one that stood in its way, and play again. When the assumptions rule out a win even
with nothing standing in the way, find the few to blame and learn from them. So moves that have
nothing to do with each other are never tried in both orders, and no shuttle is ever searched.

Every real game orders each pair of events one way or the other, and obeys the model. So when both
ways of every choice have ended in the model's dead ends, no real game wins.
"""

from game.solver.board import Board, Events, Step, Work, members
from game.solver.choices import Choices
from game.solver.knots import guessed_knot, proved_knot
from game.solver.model import Condition, Model, Ordering
from game.solver.styles import Style
from game.solver.tableau import Tableau


class Planner:
    def __init__(self, board: Board) -> None:
        self.is_exhausted = False
        self.has_guessed = False
        """True once it has learned something unproved. Its exhaustion then proves nothing."""
        self._board = board
        self._model = Model(board)
        self._choices = Choices()

    @property
    def has_proved_loss(self) -> bool:
        return self.is_exhausted and not self.has_guessed

    def run(self, style: Style, rounds: int) -> Work[list[Step] | None]:
        """Look for a win for up to ``rounds`` greedy games. What is learned is kept for the next run."""
        board, model, choices = self._board, self._model, self._choices
        choices.restart()
        for _ in range(rounds):
            yield 1
            culprits = choices.propagate()
            if culprits is None:
                assumed = choices.assumed()
                earlier = [0] * 2 * board.size
                for first, second in assumed:
                    earlier[second] |= 1 << first
                conditions = list(map(model.condition, range(len(earlier)), earlier))
                done, blocked = self._play(style, conditions, None)
                if done == board.all_events:
                    yield 1
                    table = Tableau(board)
                    done, blocked = self._play(style, conditions, table)
                    if done == board.all_events:
                        return table.steps
                    self._learn_from_table(table, done, blocked, conditions)
                    continue
                reached = model.reach(done, conditions)
                if reached == board.all_events:
                    self._choose(done, blocked, conditions)
                    continue
                culprits = yield from self._find_culprits(reached, assumed, earlier, conditions)
            if not choices.back_out(culprits):
                self.is_exhausted = True
                break
        return None

    def _play(
        self, style: Style, conditions: list[Condition], table: Tableau | None
    ) -> tuple[Events, list[int]]:
        """Make the most preferred event that can happen, while any can: in the model, or on a real table.

        Returns what was done, and the events that are blocked although their conditions hold.
        """
        obstacles, effects, size = self._model.obstacles, self._model.effects, self._board.size
        done = self._board.start
        waiting = list(style.preference)
        while True:
            blocked = []
            for event in waiting:
                # Condition.holds, written out for speed.
                all_of, seat_makers, seats_short, one_of_each = conditions[event]
                if (
                    done & all_of == all_of
                    and (done & seat_makers).bit_count() >= seats_short
                    and (not one_of_each or all(map(done.__and__, one_of_each)))
                ):
                    if not obstacles(event, done) and (
                        not table or table.make(event, done, style.displacers)
                    ):
                        break
                    blocked.append(event)
            else:
                return done, blocked
            waiting.remove(event)
            if event >= size and not done >> (event - size) & 1:
                waiting.remove(event - size)
            done |= effects[event]

    def _choose(self, done: Events, blocked: list[int], conditions: list[Condition]) -> None:
        self._choices.choose(
            [
                (event, obstacle)
                for event in blocked
                for obstacle in members(self._model.obstacles(event, done) & ~conditions[event].all_of)
            ]
        )

    def _learn_from_table(
        self, table: Tableau, done: Events, blocked: list[int], conditions: list[Condition]
    ) -> None:
        """The model allowed a game that the table does not: teach it why, guessing only as a last resort."""
        knotted = [event for event in blocked if not self._model.obstacles(event, done)]
        proved = [(event, lemma) for event in knotted if (lemma := proved_knot(self._board, event, done))]
        for event, lemma in proved:
            self._model.learn(event, lemma)
        if proved:
            return
        if len(knotted) < len(blocked):
            self._choose(done, blocked, conditions)
        else:
            self.has_guessed = True
            self._model.learn(knotted[0], guessed_knot(table, knotted[0], done))

    def _find_culprits(
        self, reached: Events, assumed: list[Ordering], earlier: list[Events], conditions: list[Condition]
    ) -> Work[list[Ordering]]:
        """Drop each assumption, the latest first, without which the win is still out of reach."""
        culprits = []
        for first, second in reversed(assumed):
            if reached >> second & 1:
                continue
            yield 1
            strict = conditions[second]
            conditions[second] = self._model.condition(second, earlier[second] ^ 1 << first)
            further = self._model.reach(reached, conditions) if conditions[second].holds(reached) else reached
            if further == self._board.all_events:
                conditions[second] = strict
                culprits.append((first, second))
            else:
                earlier[second] ^= 1 << first
                reached = further
        return culprits
