"""The one door: every intent comes through ``Controller.handle``, which hands it to the parts concerned."""

from collections.abc import Callable
from random import Random
from typing import assert_never

from game.play.catalogue import Catalogue
from game.play.links import Link
from game.play.lookups import PastGames
from game.play.profile import Profile
from game.play.session import Session
from game.rules.errors import InputError
from game.rules.moves import Move
from game.text import sentences
from game.text.words import Words
from game.ui.advice import tips
from game.ui.advice.reviews import review_of_table
from game.ui.controller import playing
from game.ui.controller.upkeep import keep_up
from game.ui.core import intents
from game.ui.core.device import Device
from game.ui.core.effects import SimpleEffect, ToClipboard, ToSheet
from game.ui.core.intents import Intent, Recovery, Signal
from game.ui.core.message import Message, Priority
from game.ui.core.names import QUESTIONS, Action, Cue, ScreenName, Timer
from game.ui.games import fetching, layers, opening
from game.ui.games.address import language_of, read_link
from game.ui.games.clock import WakingTime
from game.ui.games.tab_history import Arrival
from game.ui.modes.mode import Reply
from game.ui.saving import deleting
from game.ui.state import State
from game.ui.table.arrows import hinted_move
from game.ui.table.selection import look


class Controller:
    @staticmethod
    async def open(
        profile: Profile, catalogue: Catalogue, device: Device, random: Random, visit: intents.Visit
    ) -> "Controller":
        """Open the page at ``visit``, with a profile that has been loaded."""
        await fetching.fetch(profile, catalogue, visit, device.today())
        link = read_link(visit.fragment)
        is_game = isinstance(link, Link) and not (link.is_watched or link.day)
        first = (link.opening or link.variant) if isinstance(link, Link) and is_game else None
        session = Session(profile, catalogue, WakingTime(device.steady_ms), random, first, visit.game_id)
        controller = Controller(
            State(session, device, link == Link() and not profile.settings["tutorial_offered"])
        )
        controller.state.address.history.arrive(visit)
        controller._visit(visit, link, is_first=True)
        return controller

    def __init__(self, state: State) -> None:
        self.state = state
        self._needed_fan: Callable[[], Intent | None] = lambda: None

    def measure_by(self, needed_fan: Callable[[], Intent | None]) -> None:
        """Whether a column needs the fan depends on the screen, which can be measured only later."""
        self._needed_fan = needed_fan

    @property
    def _words(self) -> Words:
        return self.state.preferences.words

    def handle(self, intent: Intent) -> None:
        """The effects wait in the outbox."""
        state = self.state
        state.outbox.follow_with(intent)
        while due := state.outbox.take_intent():
            try:
                self._route(due)
            except InputError as error:  # A game at its limit of moves.
                self._say(Message(sentences.capitalised(sentences.error(self._words, error))))
            keep_up(state)

    def _show(self, reply: Reply) -> None:
        state, before = self.state, self.state.table.layout
        playing.show(state.table, state.modes, state.status, state.outbox, self._words, reply)
        if state.table.layout is not before:
            state.advice.follow(state.table.layout)
            if state.worker.health.state_for(jobs := state.modes.top.jobs()).is_down and jobs:
                state.worker.try_again()

    def _say(self, message: Message) -> None:
        self._show(Reply(message=message))

    def _catch_up(self) -> bool:
        reply = playing.catch_up(self.state.session, self.state.modes, self._words)
        if reply:
            self._show(reply)
        return reply is not None

    def _drop_answer(self) -> None:
        self.state.status.clear()
        self.state.advice.advisor.withdraw()

    def _route(self, intent: Intent) -> None:
        state = self.state
        if isinstance(intent, intents.TableIntent):
            self._on_table(intent)
        elif isinstance(intent, intents.OutsideIntent):
            self._on_outside(intent)
        elif isinstance(intent, Signal):
            self._on_signal(intent)
        elif isinstance(intent, intents.ControlIntent):
            self._on_control(intent)
        elif isinstance(intent, intents.ModeIntent):
            state.modes.enter(intent)
            if not intents.is_detour(intent):
                state.screens.close()
            self._show(Reply())
        elif isinstance(intent, intents.GameIntent):
            state.outbox.ask(fetching.fetch_for(state.session, intent, state.device.today()))
        elif isinstance(intent, intents.Fetched):
            self._on_game(intent.intent)
        elif isinstance(intent, intents.BackupIntent):
            self._on_backup(intent)
        elif isinstance(intent, intents.Found):
            state.lookups.keep(intent)
        else:
            self._on_recovery(intent)

    def _on_table(self, intent: intents.TableIntent) -> None:
        state, table = self.state, self.state.table
        if isinstance(intent, intents.Look):
            table.select(look(table.selection, intent.spot, intent.fans))
        elif isinstance(intent, intents.MoveFocus):
            playing.move_focus(table, state.status, intent)
        else:
            if isinstance(intent, intents.Play):
                state.screens.close()
            hinted = hinted_move(state.advice.advisor.answer.arrows or state.modes.top.arrows())
            meant = playing.pick(table, state.modes.top, state.status, self._words, hinted, intent)
            if not isinstance(meant, Move):
                self._show(meant)
            elif not self._catch_up():
                self._show(state.modes.top.move(meant, self._words))

    def _on_control(self, intent: intents.ControlIntent) -> None:
        state = self.state
        match intent:
            case intents.Act(action):
                if state.modes.allows(action):
                    self._act(action)
            case intents.Open():
                state.table.end_press()
                state.session.save()
                state.screens.open(intent)
            case intents.ScreenMessage():
                state.screens.say(intent)
            case intents.Choose(name, value):
                words = self._words
                state.preferences.choose(name, value)
                if name == "language":
                    state.address.forget_link()
                self._restyle(
                    drops_answer=self._words is not words or name in ("fair_hints", "guard", "warn")
                )
            case intents.Tell(command):
                state.status.clear()
                self._show(state.modes.top.tell(command, self._words))
            case intents.Copy(about, text, by_sheet):
                state.outbox.ask(ToSheet(about, text) if by_sheet else ToClipboard(about, text))
            case intents.Rewind(cursor):
                if not self._catch_up():
                    state.session.go_to(cursor)
                    self._show(Reply())
                    state.advice.advisor.explain(intent)
            case _:
                assert_never(intent)

    def _act(self, action: Action) -> None:
        state = self.state
        state.screens.close()
        if action is Action.NEW:
            state.modes.leave_all()
            state.session.new_game()
            self._show(Reply())
        elif action is Action.LEAVE:
            state.modes.leave()
            self._show(Reply())
        elif not self._catch_up():
            state.table.put_down()
            state.status.clear()
            if action is Action.REVIEW:
                state.outbox.follow_with(review_of_table(state.session.game))
            elif action in QUESTIONS and state.modes.is_in_game:
                state.worker.try_again()
                state.advice.ask(state.session, state.status, action)
            else:
                self._show(state.modes.top.act(action, self._words))

    def _restyle(self, drops_answer: bool) -> None:
        """The settings have changed, and the saved picture holds them too."""
        if drops_answer:
            self._drop_answer()
        self._save_picture()

    def _save_picture(self) -> None:
        if self.state.modes.is_in_game:
            self.state.outbox.ask(SimpleEffect.SAVE_PICTURE)

    def _on_game(self, intent: intents.GameIntent) -> None:
        state, today = self.state, self.state.device.today()
        if isinstance(intent, intents.Visit):
            arrival = state.address.history.arrive(intent)
            if arrival is Arrival.LINK:
                state.screens.withdraw_tutorial()
                self._visit(intent, read_link(intent.fragment))
            elif arrival is Arrival.LAYER and intent.entry:
                self._show_layers(intent.entry.layers)
        elif isinstance(intent, intents.Follow):
            self._say(
                opening.follow_typed(
                    state.session, state.modes, state.screens, self._words, today, intent.link
                )
            )
        else:
            if not isinstance(intent, intents.SwitchVariant):
                state.screens.close()
            opening.choose(state.session, state.modes, today, intent)
            self._show(Reply())

    def _visit(self, visit: intents.Visit, link: Link | InputError, is_first: bool = False) -> None:
        state, today = self.state, self.state.device.today()
        words = None if is_first else self._words
        state.preferences.use_link_language(language_of(visit.fragment))
        if words and self._words is not words:
            self._restyle(drops_answer=True)
        self._say(
            state.address.visit(
                state.session, state.modes, state.screens, self._words, today, visit, link, is_first
            )
        )
        if visit.entry:
            self._show_layers(visit.entry.layers)

    def _show_layers(self, names: tuple[str, ...]) -> None:
        state, before = self.state, self.state.modes.top
        state.table.end_press()
        layers.show(state.session, state.modes, state.screens, names)
        if state.modes.top is not before:
            self._show(Reply())

    def _on_backup(self, intent: intents.BackupIntent) -> None:
        state, backup, words = self.state, self.state.backup, self._words
        match intent:
            case intents.Import(file):
                state.screens.say(None)
                backup.start_import(state.session, file)
            case intents.ImportEnded():
                self._tell_of_backup(backup.end_import(state.session, words, intent, state.modes.is_in_game))
            case intents.ExportEnded():
                self._tell_of_backup(backup.end_export(words, intent))
            case intents.TransferFailed(error):
                self._tell_of_backup(backup.fail(words, error))
            case intents.PassOn(method):
                backup.pass_on(method)
            case intents.Delete(game_id):
                rows = len(state.lookups.latest(PastGames) or ())
                state.outbox.ask(deleting.delete(state.session, state.modes, state.screens, game_id, rows))
                self._show(Reply())
            case intents.Deleted():
                state.screens.say(deleting.outcome(words, intent))
                state.lookups.refresh()
            case _:
                assert_never(intent)

    def _tell_of_backup(self, message: intents.ScreenMessage) -> None:
        self.state.screens.say(message)
        is_seen = self.state.screens.name is ScreenName.BACKUP
        self._show(Reply() if is_seen else Reply(message=Message(message.text, Priority.ANSWER)))

    def _on_signal(self, signal: Signal) -> None:
        state = self.state
        match signal:
            case Signal.DISMISS:
                self._dismiss()
            case Signal.LET_GO:
                state.table.let_go()
            case Signal.CLOSE_FAN:
                state.table.close_fan()
            case Signal.CLOSE_SCREEN:
                state.screens.close()
            case Signal.CLOSE_PANEL:
                self._close_panel()
            case Signal.EXPORT:
                state.screens.say(None)
                state.backup.start_export(state.session)
            case Signal.CANCEL_TRANSFER:
                state.backup.cancel()
            case Signal.INSTALL:
                state.outbox.ask(SimpleEffect.INSTALL)
            case Signal.RELOAD:
                state.outbox.ask(SimpleEffect.RELOAD)
            case Signal.RESIZED:
                state.table.resize()
            case Signal.DEVICE_CHANGED:
                words = self._words
                state.preferences.read_device(state.device)
                self._restyle(drops_answer=self._words is not words)
            case Signal.STORE_CHANGED:
                state.lookups.refresh()
                self._catch_up()
            case Signal.START_WORKER:
                state.worker.try_again()
            case Signal.WORKER_FAILED:
                state.worker.fail()
            case _:
                assert_never(signal)

    def _dismiss(self) -> None:
        state = self.state
        if state.modes.top.is_left_by_escape and state.table.selection.fanned is None:
            self._act(Action.LEAVE)
        else:
            state.table.put_down()
            state.table.stop_celebrating()
            self._drop_answer()
            self._close_panel()

    def _close_panel(self) -> None:
        self.state.screens.close_tutorial_offer(self.state.preferences)
        self.state.advice.dead_end.dismiss()

    def _on_outside(self, intent: intents.OutsideIntent) -> None:
        state = self.state
        match intent:
            case intents.Elapsed(timer):
                state.outbox.note_elapsed(timer)
                self._on_timer(timer)
            case intents.WorkerSaid(text):
                state.worker.hear(text)
            case intents.VisibilityChanged(is_visible):
                state.table.end_press()
                state.screens.set_page_visible(is_visible)
                self._catch_up()
                if not is_visible:
                    self._save_picture()
                elif not (state.screens.current or state.address.has_link) and state.modes.is_in_game:
                    opening.greet_return(state.session.game, state.screens, state.device)
            case intents.OfflineChanged(offline):
                state.status.say(state.storage.note_offline(self._words, offline))
            case _:
                assert_never(intent)

    def _on_timer(self, timer: Timer) -> None:
        """For the timers that are left out, it is enough that they no longer run."""
        state = self.state
        if timer in (Timer.SETTLE, Timer.CHEER_OVER) and not (
            state.table.is_celebrating or state.screens.current
        ):
            self._give_tip()
        match timer:
            case Timer.SETTLE | Timer.DEAD_END if state.modes.is_in_game:
                state.advice.dead_end.search(state.advice.analysis, state.table.position)
            case Timer.PAUSE:
                self._save_picture()
            case Timer.CLOCK:
                state.clock.tick(state.session)
            case Timer.AUTOPLAY:
                self._show(state.modes.top.autoplay())
            case Timer.CHEER:
                state.status.cue(Cue.WIN)
                state.table.cheer()
            case Timer.WATCHDOG:
                state.worker.fail()
            case Timer.WORKER_RETRY:
                state.worker.start()
            case Timer.PROGRESS:
                state.backup.show_progress()
            case Timer.SAVE_AGAIN:
                state.session.save()

    def _give_tip(self) -> None:
        state, said = self.state, self.state.status.message
        if state.modes.is_in_game and not (said.text or state.screens.offers_tutorial):
            spoken = state.modes.top.caption(self._words).spoken or said.spoken
            tip = tips.give_tip(state.session, state.advice.analysis, self._words, spoken, self._needed_fan)
            state.status.say(tip)

    def _on_recovery(self, step: Recovery) -> None:
        state = self.state
        if step is Recovery.SAVE:
            state.session.save()
            return
        if step is Recovery.RETREAT:
            state.screens.close()
            state.modes.leave_all()
            self._drop_answer()
        state.table.let_go()
        self._show(Reply())
