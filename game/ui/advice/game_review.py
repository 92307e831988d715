"""A game with its review so far. It outlives the mode, and stores the figures once they are final."""

from game.coach.review.report import Report, Stage
from game.play.counting import LINK
from game.play.links import Opening
from game.play.session import Session
from game.play.store.record import Review
from game.rules.moves import line_text
from game.ui.work.job import Job, Jobs
from game.worker.requests import ReviewGame


class GameReview:
    def __init__(self, session: Session, game_id: str, whole: Opening) -> None:
        self.game_id = game_id
        self.whole = whole
        self.report = Report()
        self._session = session

    def jobs(self) -> Jobs:
        if self.report.stage is Stage.DONE:
            return []
        return [Job(ReviewGame(self.whole.start, self.whole.moves), self._take)]

    def _take(self, report: Report) -> None:
        """A job that has started again says nothing new until it has caught up."""
        if report.progress >= self.report.progress:
            had_figures, self.report = self.report.has_figures, report
            if report.has_figures and not had_figures:
                self._store()

    def _store(self) -> None:
        """Only of the game as it stands, and only where it has moves, all of them the player's own."""
        record, report, moves = self._session.record_of(self.game_id), self.report, self.whole.moves
        if record and moves and LINK not in record.used and record.line() == line_text(moves):
            self._session.note_review(record.id, Review(report.accuracy, report.lesson_counts(), len(moves)))
