"""The page's one way through: input → intent → session → new position → view."""

from collections.abc import Callable
from functools import partial
from random import Random
from time import monotonic, time

from game.play.catalogue import Catalogue
from game.play.game import Game
from game.play.history import Frame
from game.play.links import Opening
from game.play.profile import Profile
from game.play.session import Session
from game.play.settings import Settings, Value
from game.play.vault import Trouble
from game.rules.errors import InputError
from game.rules.moves import FOUNDATION, Move
from game.rules.position import Position
from game.text import sentences
from game.text.words import Words, pick_language, words_for
from game.ui.view.painter import flag
from game.web.address import Address
from game.web.adviser import QUESTIONS, Adviser
from game.web.bar import Bar
from game.web.coach import Coach
from game.web.dialogs.frame import SCREENS, Dialog
from game.web.dom import Timer, page, window
from game.web.ending import Ending
from game.web.feedback import Feedback
from game.web.hand import Hand
from game.web.highlights import Highlights
from game.web.keyboard import Keyboard
from game.web.notice import Notice
from game.web.playback import Playback
from game.web.pointer import Pointer
from game.web.storage import LocalStorage
from game.web.table import Table

_AFTER_FRAME_MS = 30
_STYLE_CHOICES = ("felt", "back", "speed")
_STYLE_FLAGS = ("four_colour", "large_index", "left_handed", "clock")


class App:
    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self.revision = 0
        """Counts the changes of the table."""
        self.offline_state = "not_yet"
        self._troubles: list[Trouble] = []
        self._settle_timer = Timer(self._settle)
        self._trouble_timer = Timer(self._tell_troubles)
        self.address = Address()
        self.profile = Profile(LocalStorage(), lambda: int(time() * 1000), self._note_trouble)
        link = self.address.read()
        self.words = self._choose_words()
        first = None if isinstance(link, InputError) else link
        self.session = self.make_session(self.profile, first, self.address.remembered_game())
        self.session.attend(not window.document.hidden)
        self._game = self.session.game
        self.table = Table(self._game.history.frame, self.words)
        self.highlights = Highlights(self.table)
        self.bar = Bar(self)
        self.notice = Notice()
        self.dialog = Dialog(self)
        self.hand = Hand(self)
        self.pointer = Pointer(self)
        self.keyboard = Keyboard(self)
        self.adviser = Adviser(self)
        self.ending = Ending(self)
        self.playback = Playback(self)
        self.coach = Coach(self)
        self.feedback = Feedback(self)
        self.apply_settings()
        self._tell_link(link)
        if link is None and self._game.record.started is None and not self.settings["tutorial_offered"]:
            self.coach.offer()

    @property
    def position(self) -> Position:
        return self.session.game.position

    @property
    def settings(self) -> Settings:
        return self.profile.settings

    def make_session(
        self, profile: Profile, first: Opening | str | None, game_id: str | None = None
    ) -> Session:
        return Session(profile, self.catalogue, lambda: int(monotonic() * 1000), Random(), first, game_id)

    # Intents

    def perform(self, action: str) -> None:
        """Do what a control, a shortcut or a menu item names."""
        if not self.bar.available().get(action, True):
            return
        if action in SCREENS:
            self.dialog.open(action)
        elif action == "offer":
            self.bar.take_offer()
        elif action == "hint" and self.coach.is_on:
            self.coach.follow()
        elif action in QUESTIONS:
            self.dismiss()
            if not self.position.is_won:
                self.adviser.ask(action)
        elif action == "new":
            self.open_game(lambda session: session.new_game())
        else:
            session = self.session
            step = {
                "undo": session.undo,
                "redo": session.redo,
                "restart": session.restart,
                "finish": session.finish,
            }
            self.change(step[action], by_move=action == "finish", spoken=self.words(f"said_{action}"))

    def play(self, move: Move) -> None:
        if self.coach.allows(move):
            if self.settings["warn"]:
                self.session.use_help("warn")  # Silence after a move tells something too.
            auto_up = bool(self.settings["auto_up"]) and not self.coach.is_on
            self.change(partial(self.session.play, move, auto_up), by_move=True)

    def open_game(self, choose: Callable[[Session], object]) -> None:
        self.dialog.close()
        self.coach.leave()
        self.sync()
        self.change(lambda: choose(self.session))

    def open_link(self) -> None:
        self.coach.leave()
        link = self.address.read()
        if isinstance(link, Opening):
            self.open_game(lambda session: session.open(link))
        elif isinstance(link, str):
            self.open_game(lambda session: session.switch_variant(link))
        elif game_id := self.address.remembered_game():
            self.open_game(lambda session: session.resume(game_id))
        self.apply_settings()
        self._tell_link(link)

    def _tell_link(self, link: Opening | str | InputError | None) -> None:
        if isinstance(link, InputError):
            self.bar.say(self.words("bad_link", reason=sentences.error(self.words, link)))
        elif not isinstance(link, Opening) or self._game.record.started is not None:
            return
        elif left := self.session.game_left_behind():
            go_back = partial(self.open_game, lambda session: session.resume(left.id))
            self.bar.say(self.words("game_kept"), offer=(self.words("go_back"), go_back))
        elif link.moves and not self.position.is_won:
            self.bar.say(self.words("link_has_moves"), offer=(self.words("watch"), self.playback.replay))

    def dismiss(self) -> None:
        """Escape: put down whatever is held, offered or shown."""
        self.pointer.cancel()
        self.hand.release()
        self.playback.stop()
        self.adviser.withdraw()
        self.notice.hide("offer", "stuck")
        if not self.coach.is_on:
            self.highlights.clear()
            self.bar.say("")

    def choose(self, name: str, value: Value) -> None:
        if name == "language":
            self.address.forget_language()
        self.profile.choose(name, value)
        self.apply_settings()

    def use_session(self, session: Session) -> None:
        self.session.attend(False)
        self.session = session
        session.sync()
        session.attend(True)
        self.show()

    # The one door

    def change(self, action: Callable[[], object], by_move: bool = False, spoken: str = "") -> bool:
        """Change the game and show it. Input meant for a table that another tab has changed is dropped."""
        if self.sync():
            return False
        action()
        self.show(by_move, spoken)
        return True

    def sync(self) -> bool:
        has_changed = self.session.sync()
        if has_changed:
            self.show()
            self.bar.say(self.words("other_tab"))
        return has_changed

    # The view

    def apply_settings(self) -> None:
        settings = self.settings
        self.words = self._choose_words()
        theme = window.yukonView.systemTheme() if settings["theme"] == "auto" else settings["theme"]
        page.keep("root", {"lang": self.words.language, "data-theme": theme})
        page.keep("root", {f"data-{name}": settings[name] for name in _STYLE_CHOICES})
        page.keep("root", {f"data-{name.replace('_', '-')}": flag(settings[name]) for name in _STYLE_FLAGS})
        self.show()

    def _choose_words(self) -> Words:
        wishes = [self.address.language or "", str(self.settings["language"]), *window.navigator.languages]
        return words_for(pick_language(wishes))

    def show(self, by_move: bool = False, spoken: str = "") -> None:
        """``by_move`` says that the game's last step has just been made."""
        game, before, had_focus = self.session.game, self.table.frame, self.keyboard.has_focus()
        is_new_game = game.record.id != self._game.record.id
        self._game = game
        self.revision += 1
        self.pointer.cancel()
        self.hand.release()
        self.playback.stop()
        self.highlights.clear()
        glides = 0.0
        if is_new_game:
            self.table.deal(game.history.frame, self.words)
            spoken = sentences.deal_name(self.words, game.record.deal, game.record.level)
        elif by_move:
            spoken, glides = self._show_step(game, before)
        else:
            self.table.show(game.history.frame, self.words)
        self.highlights.mark_movable(bool(self.settings["mark_movable"]))
        self.bar.show()
        self.bar.say("", f"{spoken} {self.words('finish_ready')}" if game.finishing_line else spoken)
        self.ending.follow(by_move, glides)
        self.adviser.follow(before.position if by_move else None, is_new_game)
        self.keyboard.follow_table(had_focus)
        self.coach.follow()
        if not self.coach.is_on:
            self.address.follow(game.record.id)
        self._settle_timer.start(_AFTER_FRAME_MS)

    def _show_step(self, game: Game, before: Frame) -> tuple[str, float]:
        moves = game.history.steps[game.history.cursor - 1].moves
        cascade, said, frame = [], [], before
        for move in moves:
            cascade.append(frame.pieces[move.source][-move.size])
            if not game.position.is_won:
                said.append(sentences.move_made(self.words, frame.position, move))
            frame = frame.play(move) if len(moves) > 1 else frame
        self.feedback.signal("foundation" if moves[0].target == FOUNDATION else "move")
        return " ".join(said), self.table.show(game.history.frame, self.words, cascade)

    def _settle(self) -> None:
        """Work that can wait until the move is on the screen."""
        self.save_snapshot()
        self.adviser.think_ahead()
        self.ending.look_for_dead_end()

    def save_snapshot(self) -> None:
        if not self.coach.is_on:
            page.flush()
            window.yukonView.saveSnapshot()

    def _note_trouble(self, trouble: Trouble) -> None:
        self._troubles.append(trouble)
        self._trouble_timer.start(0)

    def _tell_troubles(self) -> None:
        text = " ".join(self.words(f"storage_{trouble}") for trouble in self._troubles)
        self._troubles.clear()
        self.bar.say(text, offer=(self.words("export"), partial(self.perform, "backup")))
