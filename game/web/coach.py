"""The tutorial, played on the real table in a session that is never stored."""

from typing import TYPE_CHECKING

from game.play.links import Opening
from game.play.profile import Profile
from game.play.session import Session
from game.play.tutorial import LESSONS, START
from game.play.vault import MemoryStorage
from game.rules.moves import Move
from game.rules.position import Position

if TYPE_CHECKING:
    from game.web.app import App


class Coach:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._own_session: Session | None = None
        """The player's real session, set aside meanwhile."""

    @property
    def is_on(self) -> bool:
        return self._own_session is not None

    def offer(self) -> None:
        app, words = self._app, self._app.words
        app.profile.choose("tutorial_offered", True)
        text = words("tutorial_offer")
        app.notice.show(
            "offer", "", text, {words("tutorial_start"): self.start, words("not_now"): app.notice.hide}
        )

    def start(self) -> None:
        app = self._app
        self._own_session = self._own_session or app.session
        scratch = Profile(MemoryStorage(), app.profile.now_ms)
        app.use_session(app.make_session(scratch, Opening(Position.parse(START))))

    def leave(self) -> None:
        session, self._own_session = self._own_session, None
        if session:
            self._app.notice.hide()
            self._app.use_session(session)

    def _wanted(self) -> Move | None:
        cursor = self._app.session.game.history.cursor
        text = LESSONS[cursor].move if cursor < len(LESSONS) else None
        return Move.parse(text) if text else None

    def allows(self, move: Move) -> bool:
        """Each lesson has one move. After the last of them the player is free."""
        if not self.is_on or self._wanted() in (None, move):
            return True
        self.follow()
        self._app.bar.say(self._app.words("lesson_other_move"))
        return False

    def follow(self) -> None:
        app, words = self._app, self._app.words
        if not self.is_on:
            app.notice.hide("offer")
        elif app.position.is_won:
            app.notice.show("lesson", words("won_title"), words("lesson_done"), {words("play"): self.leave})
            app.bar.say("", spoken=words("lesson_done"))
        else:
            number = min(app.session.game.history.cursor + 1, len(LESSONS))
            topic = LESSONS[number - 1].topic
            title, text = (
                f"{number}/{len(LESSONS)} · {words(f'lesson_{topic}_title')}",
                words(f"lesson_{topic}"),
            )
            app.notice.show("lesson", title, text, {words("skip"): self.leave})
            app.bar.say("", spoken=f"{title}. {text}")
            if move := self._wanted():
                app.highlights.advise(hint=move)
