"""Where the player is in a review, and what may be shown there."""

from itertools import accumulate

from game.coach.review.report import Line, Loss, Outcome, Reason, Remark, Report
from game.play.history import Frame
from game.rules.moves import Move
from game.ui.advice.game_review import GameReview
from game.ui.core.commands import ReviewCommand
from game.ui.core.spots import Spot
from game.ui.table.arrows import arrows_along

MOST_ARROWS = 4


class Branch:
    """Moves in place of the one that was played: the better line, or the player's try at it."""

    def __init__(self, start: Frame, given: Line | None = None) -> None:
        self.frames = [start]
        self.line: Line = ()
        self.given = given
        self.outcomes: dict[Line, Outcome] = {}

    @property
    def outcome(self) -> Outcome | None:
        """None while the worker judges."""
        return self.outcomes.get(self.line) if self.line else Outcome.GOING

    @property
    def rest(self) -> Line:
        return (self.given or ())[len(self.line) :]

    def play(self, move: Move) -> None:
        self.frames.append(self.frames[-1].play(move))
        self.line += (move,)

    def note_outcome(self, line: Line, outcome: Outcome) -> None:
        self.outcomes[line] = outcome

    def take_back(self) -> None:
        self.frames.pop()
        self.line = self.line[:-1]


class Reading:
    """A moment is the position before a remarked move, or the start of a deal that cannot be won."""

    def __init__(self, review: GameReview, is_won: bool) -> None:
        self.review = review
        self.is_won = is_won
        self.moves = review.whole.moves
        self.frames = list(accumulate(self.moves, Frame.play, initial=Frame.first(review.whole.start)))
        # A won game ends on an empty table, so it opens at its start.
        self.cursor = 0 if self.frames[-1].position.is_won else len(self.moves)
        self.has_moved = False
        self.branch: Branch | None = None
        self.may_show_cards = False
        self.held_back: Move | ReviewCommand | None = None
        """What would show a face-down card, while the player is asked."""

    @property
    def report(self) -> Report:
        return self.review.report

    @property
    def frame(self) -> Frame:
        return self.branch.frames[-1] if self.branch else self.frames[self.cursor]

    @property
    def is_summary(self) -> bool:
        return not self.has_moved or self.cursor == len(self.moves)

    @property
    def remark(self) -> Remark | None:
        return None if self.is_summary else self.report.remark_on(self.cursor + 1)

    @property
    def loss(self) -> Loss | None:
        """If this is where it happened."""
        loss = self.report.loss
        if self.is_summary or not loss or not loss.is_exact or (loss.number == 0 and self.remark):
            return None
        return loss if max(loss.number - 1, 0) == self.cursor else None

    @property
    def moments(self) -> list[int]:
        at_start = [0] if self.report.loss and self.report.loss.number == 0 else []
        return sorted({*at_start, *(remark.number - 1 for remark in self.report.remarks)})

    @property
    def next_moment(self) -> int | None:
        """From the summary the one that lost, and from there on round."""
        moments, loss = self.moments, self.report.loss
        if not self.is_summary:
            moments = sorted(set(moments) - {self.cursor}, key=lambda each: (each < self.cursor, each))
        elif loss and loss.is_exact and (losing := max(loss.number - 1, 0)) in moments:
            return losing
        return moments[0] if moments else None

    # Face-down cards

    @property
    def _places_of_loss(self) -> list[Spot]:
        reasons = self.loss.reasons if self.loss else ()
        return [Spot(*place) for reason in reasons for place in reason.places]

    @property
    def is_reason_hidden(self) -> bool:
        return not self.may_show_cards and bool(self._face_down(self._places_of_loss))

    @property
    def reasons(self) -> tuple[Reason, ...]:
        return self.loss.reasons if self.loss and not self.is_reason_hidden else ()

    def _face_down(self, spots: list[Spot]) -> set[int]:
        """The pieces, of those at ``spots`` before the move."""
        frame = self.frames[self.cursor]
        counts = dict(enumerate(frame.position.hidden))
        return {frame.pieces[pile][depth] for pile, depth in spots if 0 <= depth < counts.get(pile, 0)}

    def face_down_along(self, line: Line) -> set[int]:
        arrows = arrows_along(self.frames[self.cursor], line)
        return self._face_down([spot for arrow in arrows for spot in (arrow.base, arrow.host)])

    @property
    def shown_pieces(self) -> frozenset[int]:
        if not self.may_show_cards:
            return frozenset()
        given = self.branch and self.branch.given and self.branch.given[: len(self.branch.line) + MOST_ARROWS]
        return frozenset(self._face_down(self._places_of_loss) | self.face_down_along(given or ()))

    def turns_unseen_card(self, move: Move) -> bool:
        """One that the game itself never turned."""
        frame, last = self.frame, self.frames[-1]
        depth = frame.position.hidden[move.source] - 1
        return frame.position.turns_card(move) and depth < last.position.hidden[move.source]
