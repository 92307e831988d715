"""The one door: every intent comes through ``Controller.handle``, and there is no other way in."""

from random import Random
from typing import assert_never

from game.play.catalogue import Catalogue
from game.play.links import Link
from game.play.profile import Profile
from game.play.session import Session
from game.rules.errors import InputError
from game.text import sentences
from game.text.words import Words, pick_language, words_for
from game.ui import intents
from game.ui.controller import (
    address,
    advice,
    dead_end,
    fetching,
    games,
    hand,
    keeping,
    keyboard,
    reviewing,
    table,
    upkeep,
    worker,
)
from game.ui.device import Device
from game.ui.effects import Effect, Errand, ToClipboard, ToSheet, Wait
from game.ui.intents import Intent, Signal
from game.ui.message import Message, Priority
from game.ui.modes.game import GameMode
from game.ui.names import QUESTIONS, Action, Timer
from game.ui.state import Hand, State

_RESIZE_MS = 120
_QUIET = (intents.Elapsed, intents.WorkerSaid, intents.Look)
"""They come unasked and often, and draw no open screen again."""


class Controller:
    @staticmethod
    async def open(
        profile: Profile, catalogue: Catalogue, device: Device, random: Random, visit: intents.Visit
    ) -> "Controller":
        """Open the page at ``visit``, with a profile that has been loaded."""
        await fetching.fetch(profile, catalogue, visit, device.local_date(device.now_ms()))
        return Controller(profile, catalogue, device, random, visit)

    def __init__(
        self, profile: Profile, catalogue: Catalogue, device: Device, random: Random, visit: intents.Visit
    ) -> None:
        """The first intent's effects include those of the start."""
        link, language = address.read(visit.fragment), address.language_of(visit.fragment)
        is_game = isinstance(link, Link) and not (link.is_watched or link.day)
        first = (link.opening or link.variant) if isinstance(link, Link) and is_game else None
        session = Session(profile, catalogue, device.steady_ms, random, first, visit.game_id)
        state = self.state = State(session, GameMode(session), device, _words(profile, device, language))
        state.link_language, state.theme = language, device.system_theme()
        state.offers_tutorial = link == Link() and not state.is_on("tutorial_offered")
        table.arrive(state)
        address.visit(state, visit.fragment, link, visit.game_id, is_first=True)

    def handle(self, intent: Intent) -> list[Effect]:
        state = self.state
        state.edition += not isinstance(intent, _QUIET)
        state.follow_ups.append(intent)
        while state.follow_ups:
            try:
                _dispatch(state, state.follow_ups.pop(0))
            except InputError as error:  # A game at its limit of moves.
                table.arrive(state)
                table.say(state, Message(sentences.capitalised(sentences.error(state.words, error))))
            upkeep.keep_up(state)
        effects, state.effects = state.effects, []
        return effects


def _words(profile: Profile, device: Device, link_language: str | None) -> Words:
    wishes = [link_language or "", str(profile.settings["language"]), *device.languages()]
    return words_for(pick_language(wishes))


def _dispatch(state: State, intent: Intent) -> None:
    if isinstance(intent, Signal):
        _on_signal(state, intent)
    elif isinstance(intent, intents.TableIntent):
        _on_table(state, intent)
    elif isinstance(intent, intents.ControlIntent):
        _on_control(state, intent)
    elif isinstance(intent, intents.GameIntent):
        fetching.begin(state, intent)
    elif isinstance(intent, intents.Fetched):
        _on_game(state, intent.intent)
    elif isinstance(intent, intents.StoreIntent):
        _on_store(state, intent)
    else:
        _on_outside(state, intent)


def _on_table(state: State, intent: intents.TableIntent) -> None:
    match intent:
        case intents.Look(spot, fans):
            hand.look(state, spot, fans)
        case intents.Walk(across, down):
            keyboard.walk(state, across, down)
        case intents.Play(position, move):
            state.screen = None
            if position == state.position and hand.reach(state):
                hand.play(state, move)
        case intents.Tap(spot) if hand.is_picked(state, spot):
            pass
        case _ if not hand.reach(state):
            pass
        case intents.Tap(spot):
            hand.tap(state, spot)
        case intents.SendUp(spot):
            hand.send_up(state, spot)
        case intents.Grab(spot):
            hand.grab(state, spot)
        case intents.Drop(pile):
            hand.drop(state, pile)
        case intents.NamePile(target):
            table.interrupt(state)
            keyboard.name_pile(state, target)
        case _:
            assert_never(intent)


def _on_control(state: State, intent: intents.ControlIntent) -> None:
    match intent:
        case intents.Act(action):
            _act(state, action)
        case intents.Open():
            table.interrupt(state)
            state.session.save()
            state.screen, state.report = intent, None
        case intents.Report():
            state.report = intent
        case intents.Choose(name, value):
            if name == "language":
                state.link_language = state.arrival = None
            state.session.profile.choose(name, value)
            if name == "fair_hints":
                table.hush(state)
                advice.withdraw(state)
            _reword(state)
        case intents.Enter():
            games.enter(state, intent)
        case intents.Tell(command):
            table.hush(state)
            table.obey(state, state.mode.tell(command, state.words))
        case intents.Copy(about, text, by_sheet):
            state.effects.append((ToSheet if by_sheet else ToClipboard)(about, text))
        case _:
            assert_never(intent)


def _on_store(state: State, intent: intents.StoreIntent | Signal) -> None:
    if isinstance(intent, intents.Found):
        state.findings.keep(intent.lookup, intent.answer)
    else:
        # Imported here, as most visits never need it.
        from game.ui.controller import backup

        backup.handle(state, intent)


def _act(state: State, action: Action) -> None:
    if not state.allows(action):
        return
    state.screen = None
    if action is Action.NEW:
        games.open_game(state, Session.new_game)
    elif action is Action.LEAVE:
        games.leave(state)
    elif not table.catch_up(state):
        table.interrupt(state)
        table.hush(state)
        state.hand = Hand()
        if action is Action.REVIEW:
            reviewing.review_table(state)
        elif action in QUESTIONS and state.is_in_game:
            advice.ask(state, action)
        else:
            table.obey(state, state.mode.act(action, state.words))


def _reword(state: State) -> None:
    words = _words(state.session.profile, state.device, state.link_language)
    if words is not state.words:
        state.words = words
        table.hush(state)
        advice.withdraw(state)
    state.effects.append(Wait(Timer.SETTLE))  # The saved picture holds the settings too.


def _on_game(state: State, intent: intents.GameIntent) -> None:
    match intent:
        case intents.Visit(fragment, game_id):
            state.link_language = address.language_of(fragment)
            state.offers_tutorial = False
            _reword(state)
            address.visit(state, fragment, address.read(fragment), game_id, is_first=False)
        case intents.Follow(link):
            games.follow_typed(state, link)
        case intents.SwitchVariant(variant):
            games.open_game(state, lambda session: session.switch_variant(variant), closes_screen=False)
        case intents.DealAt(level):
            state.session.profile.choose("level", level)
            games.open_game(state, Session.new_game)
        case intents.OpenDaily(variant, day):
            games.open_daily(state, variant, day or state.today)
        case intents.Resume(game_id):
            games.open_game(state, lambda session: session.resume(game_id))
        case intents.Revisit(game_id, mode):
            games.revisit(state, game_id, mode)
        case intents.TakeOver(opening, continues, game_id):
            games.take_over(state, opening, continues, game_id)
        case intents.TakeBranch(game_id):
            games.open_game(state, lambda session: session.take_branch(game_id))
        case _:
            assert_never(intent)


def _on_signal(state: State, signal: Signal) -> None:
    match signal:
        case Signal.DISMISS:
            _dismiss(state)
        case Signal.LET_GO:
            table.interrupt(state)
            if state.hand.fanned is None:
                state.hand.lit = None
        case Signal.FOLD:
            state.hand.fanned = state.hand.lit = None
        case Signal.ACTIVATE:
            table.interrupt(state)
            if not hand.is_picked(state, state.focus) and hand.reach(state):
                keyboard.activate(state)
        case Signal.CLOSE_SCREEN:
            state.screen = None
        case Signal.CLOSE_PANEL:
            _close_panel(state)
        case Signal.EXPORT | Signal.CANCEL_TRANSFER:
            _on_store(state, signal)
        case Signal.INSTALL:
            state.effects.append(Errand.INSTALL)
        case Signal.RESIZED:
            table.interrupt(state)
            state.hand.fanned, state.is_resizing = None, True
            state.effects.append(Wait(Timer.RESIZED, _RESIZE_MS))
        case Signal.DEVICE_CHANGED:
            state.theme = state.device.system_theme()
            _reword(state)
        case Signal.STORE_CHANGED:
            state.words = _words(state.session.profile, state.device, state.link_language)
            state.findings.doubt()
            table.catch_up(state)
        case Signal.START_WORKER:
            worker.start(state)
        case Signal.WORKER_FAILED:
            worker.fail(state)
        case _:
            assert_never(signal)


def _dismiss(state: State) -> None:
    if state.mode.is_left_by_escape and state.hand.fanned is None:
        games.leave(state)
        return
    table.interrupt(state)
    table.hush(state)
    table.calm(state)
    state.hand = Hand()
    advice.withdraw(state)
    _close_panel(state)


def _close_panel(state: State) -> None:
    if state.offers_tutorial:
        upkeep.close_offer(state)
    state.dead_end.is_dismissed = state.dead_end.is_stuck


def _on_outside(state: State, intent: intents.OutsideIntent) -> None:
    match intent:
        case intents.Elapsed(timer):
            _on_timer(state, timer)
        case intents.Attend(is_visible):
            table.interrupt(state)
            table.catch_up(state)
            state.is_visible = is_visible
            if state.is_in_game and not is_visible:
                state.effects.append(Errand.SAVE_PICTURE)
        case intents.OfflineChanged(offline):
            state.offline = offline
            if offline not in ("ready", "unsupported"):
                table.say(state, Message(state.words.offline_states[offline], Priority.AMBIENT))
        case intents.WorkerSaid(text):
            worker.hear(state, text)
        case _:
            assert_never(intent)


def _on_timer(state: State, timer: Timer) -> None:
    match timer:
        case Timer.SETTLE:
            if state.is_in_game:
                state.effects.append(Errand.SAVE_PICTURE)
            if not state.is_settled:
                state.is_settled = True
                dead_end.begin(state)
        case Timer.CLOCK:
            upkeep.tick(state)
        case Timer.BEAT:
            upkeep.beat(state)
        case Timer.PATIENCE:
            state.advice.is_impatient = True
        case Timer.DEAD_END:
            dead_end.search_on(state)
        case Timer.DEALT:
            state.is_dealing = False
        case Timer.CHEER:
            table.cheer(state)
        case Timer.CALM:
            table.calm(state)
        case Timer.RESIZED:
            state.is_resizing = False
        case Timer.WATCHDOG:
            worker.fail(state)
        case Timer.WORKER_RETRY:
            worker.start(state)
        case Timer.PROGRESS:
            keeping.show_progress(state)
        case Timer.DATE:
            state.is_watching_date = False
        case _:
            assert_never(timer)
