"""The review: a chart that scrubs the table, and the moves that decided the game."""

from game.play.session import Session
from game.ui.mode import Mode
from game.ui.modes.review.mode import Review
from game.ui.study import Study


def start(session: Session, below: Mode, subject: tuple[Study, int | None]) -> Mode:
    study, cursor = subject
    study.has_failed = False
    # Help weighs only on a win, so it is noted now: play may go on after a reload, or in another tab.
    session.use_help("review", study.game_id)
    return Review(session, study, cursor)
