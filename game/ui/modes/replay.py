"""Watching moves, with a timeline: a game from its start, or a solution from the table in view."""

from collections.abc import Callable, Sequence
from functools import reduce

from game.play.frame import Frame
from game.play.links import Link, Opening
from game.play.move_tree import MoveTree, Step
from game.play.session import WATCHED, Session
from game.play.tree import ROOT, Maker
from game.rules.finish import finishing_line
from game.rules.moves import FOUNDATION, Move
from game.solver.hints import purpose
from game.text import sentences
from game.text.words import Words
from game.ui.core.commands import Command, ReplayCommand, Seek
from game.ui.core.effects import StartTimer
from game.ui.core.intents import Act, Follow, TakeOver, Tell, Watch
from game.ui.core.message import Message, Priority
from game.ui.core.names import Action, ModeName, Timer
from game.ui.modes.mode import Mode, Reply
from game.ui.table.arrows import Arrow, arrows_along
from game.ui.widgets.components import Panel, button, icon_button, leave_button
from game.ui.widgets.timeline import steps, track

SPEEDS = {1: "1×", 2: "2×", 4: "4×", 0.5: "½×"}
_STEP_MS = 700
_LAST_RUN_STEP_MS = 110
"""Once only moves to the foundations are left, there is nothing to follow."""


class ReplayMode(Mode):
    name = ModeName.REPLAY
    is_left_by_escape = True

    def __init__(
        self,
        whole: Opening,
        attempts: Sequence[Sequence[Move]] = (),
        skipped: int = 0,
        below: ModeName | None = None,
    ) -> None:
        """The timeline has all the ``attempts``, or else the whole line less its first ``skipped`` moves.

        ``below`` is a solution's own mode.
        """
        self._whole = whole
        self._below = below
        self._tree = tree = MoveTree(whole.start)
        for line in attempts or [whole.moves]:
            reduce(lambda node, move: tree.add(node, Step([move]), Maker.REPLAY), line, ROOT)
        nodes, moves = [ROOT], list[Move | None]()
        for node, (parent, step, _) in tree.nodes.items():
            if parent != nodes[-1]:
                nodes.append(parent)
                moves.append(None)
            nodes.append(node)
            moves.append(step[0])
        self._nodes = nodes[skipped:]
        self._moves = moves[skipped:]
        """What leads on from each node. None goes back to where the next attempt begins."""
        self._ends_in_a_win = tree.states[nodes[-1]].position.is_won
        self._last_run = len(self._moves)
        while self._last_run and (move := self._moves[self._last_run - 1]) and move.target == FOUNDATION:
            self._last_run -= 1
        self._cursor = self._speed = 0
        self._bookmark = ""
        self._is_paused = self._is_somebodys = False
        self._count_as_help: Callable[[], None] | None = None

    @staticmethod
    def of_game(session: Session, watch: Watch) -> "ReplayMode":
        """Where somebody's moves would help with a game of the player's, it waits, and says so."""
        stored = session.game_of(watch.game_id) if watch.game_id else None
        attempts = map(stored.tree.line, stored.tree.leaves()) if stored and not stored.record.win else ()
        mode, helped = ReplayMode(watch.game, list(attempts)), session.games_helped_by(watch.game)
        mode._bookmark = watch.game_id or watch.game.fragment(is_watched=True)
        own = session.own_game(watch.game)
        mode._is_somebodys = not (own and own.record.started is not None)

        def count_as_help() -> None:
            for game_id in helped:
                session.use_help(WATCHED, game_id)

        if helped:
            mode._is_paused, mode._count_as_help = True, count_as_help
        return mode

    @staticmethod
    def of_solution(below: Mode, line: tuple[Move, ...]) -> "ReplayMode":
        """``line`` goes on from the table in view."""
        played = below.line()
        return ReplayMode(below.opening._replace(moves=(*played, *line)), (), len(played), below.name)

    @property
    def opening(self) -> Opening:
        return self._whole._replace(moves=())

    @property
    def frame(self) -> Frame:
        return self._tree.states[self._nodes[self._cursor]]

    def line(self) -> list[Move]:
        return self._tree.line(self._nodes[self._cursor])

    @property
    def whole(self) -> Opening:
        return super().whole if self._below else self._whole

    @property
    def _is_over(self) -> bool:
        return self._cursor == len(self._moves)

    @property
    def _is_playing(self) -> bool:
        return not (self._is_paused or self._is_over)

    @property
    def _is_hurrying(self) -> bool:
        return self._is_playing and self._cursor > self._last_run and self._ends_in_a_win

    def title(self, words: Words) -> str:
        return words.solution if self._below else words.replay

    def bookmark(self) -> str:
        return self._bookmark

    def caption(self, words: Words) -> Message:
        """It always speaks of the move to come, as the arrow does."""
        position = self.frame.position
        if self._count_as_help:
            text = words.watching_is_help
        elif self._is_over and position.is_won:
            text = f"{words.replay_won}\n{words.watched_is_help}" if self._is_somebodys else words.replay_won
        elif self._is_over:
            text = words.replay_over
        elif self._is_hurrying:
            text = words.action_announcements["finish"]
        elif (move := self._moves[self._cursor]) is None:
            count = self._tree.move_count(self._nodes[self._cursor + 1])
            text = words.replay_goes_back(number=count) if count else words.replay_restarts
        elif self._below:
            aim = purpose(position, filter(None, self._moves[self._cursor :]))
            text = sentences.hint(words, position, move, *aim)
        else:
            text = words.replay_next(move=sentences.move(words, position, move))
        return Message(text, Priority.CAPTION)

    def arrows(self) -> tuple[Arrow, ...]:
        move = (
            None if self._is_over or self._is_hurrying or self._count_as_help else self._moves[self._cursor]
        )
        return arrows_along(self.frame, [move] if move else [])

    def panel(self, words: Words) -> Panel:
        speed = list(SPEEDS.values())[self._speed]
        is_playing = self._is_playing
        play = icon_button(
            "pause" if is_playing else "play",
            words.pause if is_playing else words.resume,
            Tell(ReplayCommand.PLAY_OR_PAUSE),
            primary=True,
            id="replay-play",
        )
        back, forward = (
            Act(action) if self.allows(action) else None for action in (Action.UNDO, Action.REDO)
        )
        faster = button(
            speed, Tell(ReplayCommand.NEXT_SPEED), id="replay-speed", aria_label=words.speed(speed=speed)
        )
        take_over = button(
            words.take_over, Tell(ReplayCommand.TAKE_OVER), enabled=self._can_take_over, id="take-over"
        )
        if self._below is None and self.frame.position.is_won:
            again = (
                TakeOver(self.opening, continues=False) if self._is_somebodys else Follow(Link(self.opening))
            )
            take_over = button(words.play_this_deal, again, id="play-deal")
        parts = (
            track(words, self._cursor, len(self._moves), lambda cursor: Tell(Seek(cursor))),
            faster,
            steps(words, back, forward, play),
            leave_button(words.close) if self._below is ModeName.TUTORIAL else take_over,
        )
        return Panel("timeline", parts, replaces_controls=True)

    @property
    def _can_take_over(self) -> bool:
        return self._below is not ModeName.TUTORIAL and not self.frame.position.is_won

    def allows(self, action: Action) -> bool:
        match action:
            case Action.UNDO | Action.RESTART:
                return self._cursor > 0
            case Action.REDO:
                return not self._is_over
            case Action.FINISH:
                return self._ends_in_a_win and finishing_line(self.frame.position) is not None
        return False

    def act(self, action: Action, words: Words) -> Reply:
        stops = {Action.UNDO: self._cursor - 1, Action.REDO: self._cursor + 1, Action.RESTART: 0}
        self._is_paused = True
        return self._go_to(
            stops.get(action, len(self._moves)), is_played=action in (Action.REDO, Action.FINISH)
        )

    def touch(self, words: Words) -> Reply:
        self._is_paused = True
        return Reply(message=Message(words.replay_only if self._can_take_over else words.replay_look))

    def tell(self, command: Command, words: Words) -> Reply:
        match command:
            case Seek(cursor):
                self._is_paused = True
                return self._go_to(min(max(cursor, 0), len(self._moves)))
            case ReplayCommand.PLAY_OR_PAUSE:
                self._is_paused = self._is_playing
                return self._go_to(0 if self._is_over else self._cursor)
            case ReplayCommand.NEXT_SPEED:
                self._speed = (self._speed + 1) % len(SPEEDS)
            case ReplayCommand.TAKE_OVER if self._can_take_over:
                watched = self._whole._replace(moves=tuple(self.line()))
                return Reply(then=TakeOver(watched, continues=self._below is ModeName.GAME))
        return Reply()

    def autoplay_wait(self) -> StartTimer | None:
        if not self._is_playing:
            return None
        speed = list(SPEEDS)[self._speed]
        if self._is_hurrying:
            return StartTimer(Timer.AUTOPLAY, _LAST_RUN_STEP_MS / speed)
        return StartTimer(Timer.AUTOPLAY, _STEP_MS / speed, glides=2 / speed)

    def autoplay(self) -> Reply:
        return self._go_to(self._cursor + 1, is_played=True)

    def _go_to(self, cursor: int, is_played: bool = False) -> Reply:
        before, self._cursor = self._cursor, cursor
        if self._count_as_help and (cursor or not self._is_paused):
            self._count_as_help()
            self._count_as_help = None
        moves = self._moves[before:cursor] if is_played else []
        return Reply(tuple(filter(None, moves)) if all(moves) else ())
