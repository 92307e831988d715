"""Carries out the controller's effects."""

from collections.abc import Callable
from functools import partial
from typing import assert_never

from game.play.store.tasks import then
from game.ui import effects
from game.ui.effects import Effect, Errand
from game.ui.intents import Copy, Elapsed, Intent, Report
from game.ui.names import Timer
from game.ui.state import State
from game.ui.view.ids import id_at, ids_from
from game.web.device import glide_ms
from game.web.dom import Timeout, by_id, callback, js_object, window
from game.web.feedback import Speaker, buzz
from game.web.worker_client import WorkerClient


class Performer:
    def __init__(self, state: State, send: Callable[[Intent], None]) -> None:
        self._state = state
        self._send = send
        self._timers: dict[Timer, Timeout] = {}
        self._on_settled = callback(partial(send, Elapsed(Timer.SETTLE)))
        self._speaker = Speaker()
        self._worker = WorkerClient(send)

    def perform(self, effect: Effect) -> None:
        state = self._state
        match effect:
            case effects.Wait(Timer.SETTLE, ms):
                window.yukonFrames.afterFrame(self._on_settled, ms)
            case effects.Wait(timer, ms, glides):
                if timer not in self._timers:
                    self._timers[timer] = Timeout(partial(self._send, Elapsed(timer)))
                self._timers[timer].start(ms + (glides and glides * glide_ms()))
            case effects.StopWaiting(timer):
                if timer in self._timers:
                    self._timers[timer].stop()
            case effects.TellWorker(text):
                self._worker.tell(text)
            case Errand.START_WORKER:
                self._worker.start()
            case Errand.STOP_WORKER:
                self._worker.stop()
            case Errand.SAVE_PICTURE:
                window.yukonView.saveSnapshot()
            case Errand.FOCUS_TABLE:
                by_id(id_at(state.show.frame, state.focus)).focus()
            case effects.Sound(cue):
                self._speaker.sound(cue)
            case effects.Buzz(cue):
                buzz(cue)
            case effects.Shake(spot):
                swings = js_object(transform=[f"translateX({share}%)" for share in (0, -7, 7, -4, 0)])
                for element_id in ids_from(state.show.frame, spot):
                    by_id(element_id).animate(swings, 1.4 * glide_ms())
            case effects.SetAddress(fragment, game_id):
                window.history.replaceState(
                    js_object(game=game_id), "", state.device.page_address() + fragment
                )
            case effects.Await(task):
                then(task, self._send)
            case effects.HandOver():
                from game.web.files import hand_over

                hand_over(effect, state.words, self._send)
            case Errand.INSTALL:
                window.yukonDevice.install()
            case effects.ToClipboard(about, text):
                is_copied = window.yukonNodes.copy(text)
                self._send(
                    Report(
                        about, state.words.copied if is_copied else state.words.copy_by_hand, not is_copied
                    )
                )
            case effects.ToSheet(about, text):
                content = js_object(url=text) if text.startswith("http") else js_object(text=text)
                window.navigator.share(content).catch(
                    lambda error: None if error.name == "AbortError" else self._send(Copy(about, text))
                )
            case _:
                assert_never(effect)
