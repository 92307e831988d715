"""All that a review's panel is drawn from: the place in view, and what the judge has said so far."""

from game.coach.review.reason import Place, Reason
from game.coach.review.report import Appraisal, Loss, Outcome, Remark, Report
from game.coach.sight import Sight
from game.play.frame import Frame
from game.play.game import Game
from game.rules.moves import Move
from game.ui.advice.game_review import GameReview
from game.ui.core.commands import Command
from game.ui.core.spots import Spot, follow
from game.ui.modes.review.attempts import attempts_of
from game.ui.modes.review.explorer import Explorer
from game.ui.table.arrows import arrows_along
from game.ui.work.job import Jobs
from game.worker.requests import CoachPlan, JudgeAttempt, JudgeMove, ListPlans

MOST_ARROWS = 4


class ReviewView:
    def __init__(self, game: Game, review: GameReview, main: tuple[Move, ...]) -> None:
        self.review = review
        self.is_won = game.record.win is not None
        self.attempts = attempts_of(game.tree, main)
        self._advised = {each.end: game.tree.advised(each.end) for each in self.attempts}
        # With every move taken back, it opens on the last attempt that has any.
        first = max(reversed(self.attempts), key=lambda each: (bool(each.moves), each.is_main))
        self.explorer = Explorer(game.tree.start, first)
        self.is_searching = False
        """The player is to find the better line, so the coach's plans are not shown."""
        self.may_show_cards = False
        self.held_back: Move | Command | None = None
        """What would show a face-down card, while the player is asked."""
        self.jumps = 0
        """It counts the times that there is something new to read from the top."""
        hidden = (frame.position.hidden for frame in game.tree.states.values())
        self._never_turned = tuple(map(min, zip(*hidden, strict=True)))

    # What the judge has said

    @property
    def report(self) -> Report:
        return self.review.report(self.explorer.attempt.moves)

    @property
    def advised(self) -> set[int]:
        """The numbers of the attempt's moves that followed advice. Their faults are not the player's."""
        return self._advised[self.explorer.attempt.end]

    @property
    def appraisal(self) -> Appraisal | None:
        return self.review.answer(request) if (request := self._move_request) else None

    @property
    def remark_at_cursor(self) -> Remark | None:
        """On the attempt's move from where the table stands, or from where its trial began."""
        explorer = self.explorer
        if explorer.is_summary or explorer.played is None:
            return None
        asked = self.review.answer(JudgeMove(explorer.frame_at(explorer.cursor).position, explorer.played))
        return self.report.remarks.get(explorer.cursor + 1) or (asked and asked.remark)

    @property
    def remark(self) -> Remark | None:
        """On the move that is being judged."""
        if self.explorer.is_on_attempt:
            return self.remark_at_cursor
        return self.appraisal and self.appraisal.remark

    @property
    def plans(self) -> tuple[CoachPlan, ...] | None:
        return self.review.answer(request) if (request := self._plans_request) else None

    @property
    def wants_plans(self) -> bool:
        is_spoiler = self.is_searching and (self.is_try or not self.explorer.trial)
        return self.explorer.subject is not None and not (is_spoiler or self.explorer.frame.position.is_won)

    @property
    def is_try(self) -> bool:
        return self._try_request is not None

    @property
    def outcome(self) -> Outcome | None:
        """Of a trial in place of a labelled move. None while the worker judges."""
        return self.review.answer(request) if (request := self._try_request) else None

    @property
    def _move_request(self) -> JudgeMove | None:
        subject = self.explorer.subject
        return subject and JudgeMove(subject[0].position, subject[1])

    @property
    def _plans_request(self) -> ListPlans | None:
        return ListPlans(Sight.of(self.explorer.frame.position)) if self.wants_plans else None

    @property
    def _try_request(self) -> JudgeAttempt | None:
        """A try is over once it has been found right or wrong, and further moves are plain trials."""
        explorer, remark = self.explorer, self.remark_at_cursor
        if not (remark and remark.better and explorer.played and explorer.trial) or explorer.is_guided:
            return None
        position, shown = explorer.frame_at(explorer.cursor).position, (remark.better, remark.rescue)
        for count in range(1, len(explorer.trial)):
            earlier = JudgeAttempt(position, explorer.played, shown, explorer.trial[:count])
            if earlier.line in shown or self.review.answer(earlier) in (Outcome.FOUND, Outcome.WRONG):
                return None
        return JudgeAttempt(position, explorer.played, shown, explorer.trial)

    def jobs(self) -> Jobs:
        """What is in view goes first. Of the rest, one job at a time keeps the worker busy."""
        review, asked = self.review, (self._plans_request, self._move_request, self._try_request)
        jobs = [job for request in asked if request for job in review.jobs_for(request)]
        others = filter(None, (review.line_jobs(attempt.moves) for attempt in self.attempts))
        line = review.line_jobs(self.explorer.attempt.moves)
        return jobs + (line or review.rating_jobs() or next(others, []))

    # The moves that decided the game

    @property
    def lost_start(self) -> Loss | None:
        """At the start of a deal that cannot be won, unless its first move has a remark to show."""
        loss, explorer = self.report.loss, self.explorer
        is_there = explorer.is_on_attempt and not explorer.is_summary and explorer.cursor == 0
        return loss if loss and loss.number == 0 and is_there and not self.remark else None

    @property
    def moments(self) -> list[int]:
        """The cursor before each labelled move, and at the start of a deal that cannot be won."""
        moments = {number - 1 for number in self.report.remarks}
        if self.report.loss and self.report.loss.number == 0:
            moments.add(0)
        return sorted(moments)

    @property
    def key_moment(self) -> int | None:
        """The one that lost, or else the first."""
        loss = self.report.loss
        if loss and loss.is_exact and (losing := max(loss.number - 1, 0)) in self.moments:
            return losing
        return next(iter(self.moments), None)

    @property
    def next_moment(self) -> int | None:
        cursor = -1 if self.explorer.is_summary else self.explorer.cursor
        return next((moment for moment in self.moments if moment > cursor), None)

    @property
    def previous_moment(self) -> int | None:
        cursor = self.explorer.cursor if self.explorer.is_on_attempt else self.explorer.cursor + 1
        return next((moment for moment in reversed(self.moments) if moment < cursor), None)

    # The reason, and face-down cards

    @property
    def reason(self) -> Reason | None:
        if self.is_searching and not self.explorer.trial:
            return None
        return self.remark.reason if self.remark else self.appraisal and self.appraisal.reason

    @property
    def named_spots(self) -> list[Spot]:
        """Where the cards that the reason names lie now."""
        places: list[Place] = list(self.lost_start.deadlock) if self.lost_start else []
        places = places or (self.reason.places if self.reason else [])
        before = self.explorer.subject[0] if self.explorer.subject else self.explorer.frame
        return [follow(Spot(*place), before, self.explorer.frame) for place in places]

    @property
    def is_reason_hidden(self) -> bool:
        return not self.may_show_cards and bool(_face_down(self.explorer.frame, self.named_spots))

    @property
    def shown_pieces(self) -> frozenset[int]:
        if not self.may_show_cards:
            return frozenset()
        explorer = self.explorer
        guided = explorer.ahead[:MOST_ARROWS] if explorer.is_guided else ()
        return frozenset(
            _face_down(explorer.frame, self.named_spots) | face_down_along(explorer.frame, guided)
        )

    def turns_unseen_card(self, move: Move) -> bool:
        """One that no attempt of the game has turned."""
        position = self.explorer.frame.position
        return position.turns_card(move) and position.hidden[move.source] <= self._never_turned[move.source]


def face_down_along(frame: Frame, line: tuple[Move, ...]) -> set[int]:
    return _face_down(
        frame, [spot for arrow in arrows_along(frame, line) for spot in (arrow.base, arrow.host)]
    )


def _face_down(frame: Frame, spots: list[Spot]) -> set[int]:
    """The pieces, of those at ``spots``."""
    counts = dict(enumerate(frame.position.hidden))
    return {frame.pieces[pile][depth] for pile, depth in spots if 0 <= depth < counts.get(pile, 0)}
