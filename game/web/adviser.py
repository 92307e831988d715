"""The player's questions to the solver. A question dies with its position, so no answer comes late."""

from functools import partial
from typing import TYPE_CHECKING

from game.play.record import SHOWN
from game.rules.moves import Move
from game.rules.position import Position
from game.solver.hints import Knowledge, Known, purpose
from game.solver.review import Review, review
from game.text import sentences
from game.web.dom import Timer, page
from game.web.solver_client import Question, SolverClient

if TYPE_CHECKING:
    from game.web.app import App

_CONTROLS = ("hint", "check", "rewind")
QUESTIONS = (*_CONTROLS, SHOWN)

_THINK_SECONDS = 10
_SECOND_TRY_SECONDS = 20
_REVIEW_SECONDS = 4
_PATIENCE_MS = 2500
"""How long a hint waits for a proof before it offers a move by sight, which may well lose."""
_WARNING = "warn"


class Adviser:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.knowledge = Knowledge()
        self.client = SolverClient(self._receive, self._follow_worker)
        self._question: str | None = None
        self._is_impatient = False
        self._last_won: Position | None = None
        self._was_won = False
        self._patience_timer = Timer(self._lose_patience)

    @property
    def _verdict(self) -> Known | None:
        return self.knowledge.verdict(self._app.position)

    def follow(self, before: Position | None, is_new_game: bool) -> None:
        """Take in a new position; ``before`` is the one that the player has just moved from."""
        app = self._app
        self._question = None
        self._patience_timer.stop()
        if is_new_game:
            self.knowledge, self._last_won = Knowledge(), None
        earlier = self.knowledge.verdict(before) if before else None
        if earlier == "lost":
            self.knowledge.learn(app.position, "lost")
        elif before and app.settings["warn"] and not app.position.is_won:
            self._question, self._was_won = _WARNING, earlier == "won"
        self._show_verdict()
        self._show_worker()

    def think_ahead(self) -> None:
        """Runs after the frame that shows a position."""
        finishing_line = self._app.session.game.finishing_line
        if finishing_line and self._verdict != "won":
            self.knowledge.learn_win(self._app.position, finishing_line)
        self._show_verdict()
        if self._question != "rewind":
            self._solve(self._app.position if self._verdict is None else None, _THINK_SECONDS)
        if self._question == _WARNING:
            self._answer()

    def ask(self, question: str) -> None:
        self._app.session.use_help(question)
        self.client.start()
        was_undecided = self._verdict == "unknown"
        self._question = None
        if self.client.question is None or self.client.question.position != self._app.position:
            self.think_ahead()
        self._question, self._is_impatient = question, was_undecided or self.client.state == "failed"
        if was_undecided and question != "rewind":
            self._solve(self._app.position, _SECOND_TRY_SECONDS)
        self._patience_timer.start(_PATIENCE_MS)
        self._answer()

    def withdraw(self) -> None:
        self._question = None

    def learn_stuck(self) -> None:
        self.knowledge.learn(self._app.position, "lost")
        self._show_verdict()
        self._answer()

    def _solve(self, position: Position | None, seconds: float) -> None:
        pending = self.client.question
        if position is None:
            self.client.ask(None)
        elif pending is None or pending.position != position:
            near = self._last_won
            line = list(self.knowledge.line(near)) if near else []
            self.client.ask(Question(position, seconds, (near, line) if near and line else None))

    def _receive(self, position: Position, verdict: str, line: list[Move]) -> None:
        if verdict == "won":
            self.knowledge.learn_win(position, line)
        else:
            self.knowledge.learn(position, "lost" if verdict == "lost" else "unknown")
        self._show_verdict()
        self._answer()

    def _show_verdict(self) -> None:
        verdict = self._verdict
        page.mark("data-verdict", {"body": verdict} if verdict else {})
        if verdict == "won":
            self._last_won = self._app.position

    def _follow_worker(self) -> None:
        self._show_worker()
        self._answer()

    def _show_worker(self) -> None:
        state = self.client.state
        page.mark("data-solver", {"body": state})
        notes = {} if state == "ready" else dict.fromkeys(_CONTROLS, self._why_no_answer())
        page.mark("aria-description", notes)

    def _lose_patience(self) -> None:
        self._is_impatient = True
        if self._question == "hint":
            self._answer()

    def _answer(self) -> None:
        """Say what is known by now. The question stays open while more may be learnt."""
        app, words, question, verdict = self._app, self._app.words, self._question, self._verdict
        if question is None:
            return
        if question == "rewind":
            self._rewind()
        elif question == _WARNING:
            self._warn(verdict)
        elif verdict == "won":
            self._question = None
            self._tell_win(question)
        elif verdict == "lost":
            self._question = None
            app.highlights.advise()
            can_rewind = app.bar.available()["rewind"]
            offer = (words("rewind"), partial(app.perform, "rewind")) if can_rewind else None
            app.bar.say(words("stuck_hint" if app.ending.is_stuck else "verdict_lost"), offer=offer)
        elif question == "hint" and (self._is_impatient or verdict):
            self._hint_by_sight()
        else:
            app.bar.say(self._why_no_answer())

    def _why_no_answer(self) -> str:
        if self.client.state != "ready":
            return self._app.words(f"solver_{self.client.state}")
        if self._verdict is None:
            return self._app.words("thinking")
        return self._app.words("still_thinking" if self.client.question else "verdict_unknown")

    def _tell_win(self, question: str) -> None:
        app, words = self._app, self._app.words
        if question == SHOWN:
            app.playback.show_solution()
        elif question == "check":
            app.bar.say(words("verdict_won"), offer=(words("show"), partial(app.perform, SHOWN)))
        else:
            move, text = self.next_move()
            app.highlights.advise(hint=move)
            app.bar.say(words("hint_finish") if app.session.game.finishing_line else text)

    def next_move(self) -> tuple[Move, str]:
        """The next move of the winning line, and what it does in words."""
        app, position = self._app, self._app.position
        move, aim = next(self.knowledge.line(position)), purpose(position, self.knowledge.line(position))
        text = sentences.move(app.words, position, move)
        return move, app.words(f"hint_{aim.kind}", move=text, column=aim.column + 1, card=aim.card)

    def _hint_by_sight(self) -> None:
        # Imported here, as most visits never need it.
        from game.solver.blind import best_visible_move

        app, history = self._app, self._app.session.game.history
        visited = {frame.position for frame in history.frames[history.frame.attempt : history.cursor + 1]}
        move = best_visible_move(app.position, visited)
        reason = app.words("hint_undecided") if self.client.state == "ready" else self._why_no_answer()
        if move is None:
            app.bar.say(app.words("hint_none", reason=reason))
        else:
            app.highlights.advise(hint=move)
            app.bar.say(
                app.words("hint_by_sight", reason=reason, move=sentences.move(app.words, app.position, move))
            )

    def _warn(self, verdict: Known | None) -> None:
        app, words = self._app, self._app.words
        if verdict == "lost":
            self._question = None
            action = "undo" if self._was_won else "rewind"
            text = words("warning" if self._was_won else "verdict_lost")
            app.bar.say(text, offer=(words(action), partial(app.perform, action)))
            app.feedback.signal("refusal")

    def _rewind(self) -> None:
        app, history = self._app, self._app.session.game.history
        first = history.frame.attempt
        positions = [frame.position for frame in history.frames[first : history.cursor + 1]]
        found = review([self.knowledge.verdict(position) for position in positions])
        if found.next_question is None:
            self._question = None
            self._tell_review(found, first)
            return
        is_current = found.next_question == len(positions) - 1
        self._solve(positions[found.next_question], _THINK_SECONDS if is_current else _REVIEW_SECONDS)
        app.bar.say(app.words("reviewing") if self.client.state == "ready" else self._why_no_answer())

    def _tell_review(self, found: Review, first: int) -> None:
        app, words, history = self._app, self._app.words, self._app.session.game.history
        latest = None if found.first_lost is None else history.frames[first + found.first_lost].move_count
        if found.last_won is None:
            key = "verdict_unknown" if latest is None else "review_latest_only" if latest else "review_never"
            app.bar.say(words(key, number=latest))
            return
        cursor = first + found.last_won
        if cursor == history.cursor:
            app.bar.say(words("review_not_lost"))
            return
        played = history.steps[cursor].moves[0]
        if not app.change(partial(app.session.go_to, cursor)):
            return
        better = next(self.knowledge.line(app.position))
        key = "review_exact" if found.is_exact else "review_undecided" if latest is None else "review_latest"
        app.highlights.advise(hint=better, **({"blunder": played} if found.is_exact else {}))
        app.bar.say(
            words(
                key,
                number=history.frame.move_count + 1 if found.is_exact else latest,
                played=sentences.move(words, app.position, played),
                better=sentences.move(words, app.position, better),
            )
        )
