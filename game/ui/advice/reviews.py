"""The reviews of this visit: those that were asked for, and each win's, for its accuracy."""

from typing import TYPE_CHECKING

from game.play.counting import LINK
from game.play.game import Game
from game.play.links import Opening
from game.play.session import Session
from game.rules.moves import parse_line
from game.ui.core.intents import OpenReview
from game.ui.work.job import Jobs

if TYPE_CHECKING:
    from game.ui.advice.game_review import GameReview

_MOST_KEPT = 8


def review_of_table(game: Game) -> OpenReview:
    """The moves that led to the table. Those of a win include the auto-finish, pressed or not."""
    line = tuple(game.tree.line())
    win = tuple(parse_line(game.record.win.line)) if game.record.win and game.is_decided else ()
    return OpenReview(game.record.id, game.opening._replace(moves=win if win[: len(line)] == line else line))


class Reviews:
    def __init__(self) -> None:
        self._recent: dict[tuple[str, Opening], GameReview] = {}
        self._of_wins: dict[str, GameReview] = {}

    def of(self, session: Session, game_id: str, whole: Opening) -> "GameReview":
        # Imported here, so that the page starts without it.
        from game.ui.advice.game_review import GameReview

        if (game_id, whole) not in self._recent:
            self._recent = dict(list(self._recent.items())[-_MOST_KEPT:])
            self._recent[game_id, whole] = GameReview(session, game_id, whole)
        return self._recent[game_id, whole]

    def rate_win(self, session: Session) -> None:
        """A win is rated to the end, even once it has left the table. One of an earlier release is not."""
        record = session.game.record
        if record.lacks_rating and LINK not in record.used and record.id not in self._of_wins:
            self._of_wins[record.id] = self.of(session, record.id, session.game.whole)

    def jobs(self, game_id: str | None = None) -> Jobs:
        """Those that rate the wins, the latest first, or just the one with this id."""
        wins = (review for review in reversed(self._of_wins.values()) if game_id in (None, review.game_id))
        return [job for review in wins for job in review.jobs()]
