"""The reviews of this visit: those that were asked for, and each win's, for its accuracy."""

from typing import TYPE_CHECKING

from game.play.game import Game
from game.play.lookups import UnratedWins
from game.play.session import Session
from game.rules.moves import parse_line
from game.ui.core.intents import OpenReview
from game.ui.work.job import Jobs
from game.ui.work.lookup_cache import LookupCache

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
        self._recent: dict[str, GameReview] = {}
        self._of_wins: dict[str, GameReview] = {}
        self._searched: set[str] = set()
        """The variants whose past wins have been looked through."""

    def of(self, session: Session, game: Game) -> "GameReview":
        # Imported here, so that the page starts without it.
        from game.ui.advice.game_review import GameReview

        if review := self._recent.get(game.record.id) or self._of_wins.get(game.record.id):
            review.catch_up(game)
            return review
        self._recent = dict(list(self._recent.items())[-_MOST_KEPT:])
        review = self._recent[game.record.id] = GameReview(session, game)
        return review

    def lookups(self, variant: str) -> list[UnratedWins]:
        return [] if variant in self._searched else [UnratedWins(variant)]

    def rate_wins(self, session: Session, lookups: LookupCache) -> None:
        """A win is rated even once it has left the table, if need be on the next visit."""
        record = session.game.record
        past = lookups.of(UnratedWins(record.variant))
        if past is not None:
            self._searched.add(record.variant)
        for win in (*reversed(past or ()), record):
            if win.lacks_rating and win.id not in self._of_wins and (game := session.game_of(win.id)):
                self._of_wins[win.id] = self.of(session, game)

    def jobs(self, game_id: str | None = None) -> Jobs:
        """Those that rate the wins, the latest first, or just the one with this id."""
        wins = (review for review in reversed(self._of_wins.values()) if game_id in (None, review.game_id))
        return [job for review in wins for job in review.rating_jobs()]
