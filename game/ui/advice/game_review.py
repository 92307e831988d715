"""All that the judge has said of one game. It outlives the mode, and stores the game's accuracy."""

from functools import partial
from typing import Any, TypeVar

from game.coach.review.report import Accuracy, Appraisal, Report
from game.play.game import Game
from game.play.session import Session
from game.play.store.record import Review
from game.rules.moves import Move
from game.ui.work.job import Job, Jobs
from game.worker.requests import RateDecisions, Request, ReviewGame

T = TypeVar("T")


class GameReview:
    def __init__(self, session: Session, game: Game) -> None:
        self.game_id = game.record.id
        self._session = session
        self._answers: dict[Request[Any], Any] = {}
        self.catch_up(game)

    def catch_up(self, game: Game) -> None:
        """Play may have gone on since the game was last reviewed."""
        self._start, self._length = game.tree.start, len(game.whole.moves)
        self._standing = game.record.rating if game.record.win else None
        decisions = game.tree.decisions()
        nodes = tuple(decision.node for decision in decisions)
        self._rate = RateDecisions(hash(nodes), tuple((each.position, each.move) for each in decisions))
        if self._rate in self._answers:
            self._store(self._answers[self._rate])

    def answer(self, request: Request[T]) -> T | None:
        return self._answers.get(request)

    def jobs_for(self, request: Request[Any]) -> Jobs:
        return [] if _is_final(self.answer(request)) else [Job(request, partial(self._take, request))]

    def _take(self, request: Request[T], answer: T) -> None:
        """A job that has started again says nothing new until it has caught up."""
        known = self.answer(request)
        if not (
            isinstance(answer, Report) and isinstance(known, Report) and answer.progress < known.progress
        ):
            self._answers[request] = answer
        if isinstance(answer, Accuracy) and request == self._rate:
            self._store(answer)

    def report(self, moves: tuple[Move, ...]) -> Report:
        return self.answer(ReviewGame(self._start, moves)) or Report()

    def line_jobs(self, moves: tuple[Move, ...]) -> Jobs:
        return self.jobs_for(ReviewGame(self._start, moves))

    def rating(self) -> Review | None:
        """That of a win stands once it is stored."""
        found = self.answer(self._rate)
        return self._standing or (found and self._as_stored(found))

    def rating_jobs(self) -> Jobs:
        return [] if self._standing else self.jobs_for(self._rate)

    def _as_stored(self, found: Accuracy) -> Review:
        return Review(found.share if found.decisions else None, found.lessons, self._length, found.decisions)

    def _store(self, found: Accuracy) -> None:
        self._session.note_review(self.game_id, self._as_stored(found))


def _is_final(answer: object) -> bool:
    if isinstance(answer, Report):
        return answer.is_done
    return answer.is_final if isinstance(answer, Appraisal) else answer is not None
