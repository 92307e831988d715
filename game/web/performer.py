"""Carries out the controller's effects."""

from collections.abc import Callable
from functools import partial
from typing import assert_never

from game.ui.core import effects
from game.ui.core.effects import BrowserEffect, SimpleEffect
from game.ui.core.intents import Copy, Elapsed, Intent, ScreenMessage
from game.ui.core.names import Timer
from game.ui.core.preferences import Preferences
from game.web import dom
from game.web.device import glide_ms
from game.web.dom import Timeout, by_id, callback, js_object
from game.web.feedback import Speaker, buzz
from game.web.history import BrowserHistory
from game.web.pointer import Pointer
from game.web.worker_client import WorkerClient


class Performer:
    def __init__(
        self,
        preferences: Preferences,
        pointer: Pointer,
        history: BrowserHistory,
        send: Callable[[Intent], None],
    ) -> None:
        self._preferences = preferences
        self._pointer = pointer
        self._history = history
        self._send = send
        self._timers: dict[Timer, Timeout] = {}
        self._on_settled = callback(partial(send, Elapsed(Timer.SETTLE)))
        self._speaker = Speaker()
        self._worker = WorkerClient(send)

    def perform(self, effect: BrowserEffect) -> None:
        match effect:
            case effects.StartTimer(Timer.SETTLE, ms):
                dom.window.yukonFrames.afterFrame(self._on_settled, ms)
            case effects.StartTimer(timer, ms, glides):
                if timer not in self._timers:
                    self._timers[timer] = Timeout(partial(self._send, Elapsed(timer)))
                self._timers[timer].start(ms + (glides and glides * glide_ms()))
            case effects.StopTimer(timer):
                if timer in self._timers:
                    self._timers[timer].stop()
            case effects.TellWorker(text):
                self._worker.tell(text)
            case SimpleEffect.START_WORKER:
                self._worker.start()
            case SimpleEffect.STOP_WORKER:
                self._worker.stop()
            case SimpleEffect.SAVE_PICTURE:
                dom.window.yukonView.saveSnapshot()
            case SimpleEffect.END_PRESS:
                self._pointer.end_drag()
            case effects.Focus(element_id):
                by_id(element_id).focus()
            case effects.Sound(cue):
                self._speaker.sound(cue)
            case effects.Buzz(cue):
                buzz(cue)
            case effects.Shake(element_ids):
                swings = js_object(transform=[f"translateX({share}%)" for share in (0, -7, 7, -4, 0)])
                for element_id in element_ids:
                    by_id(element_id).animate(swings, 1.4 * glide_ms())
            case effects.SetAddress():
                self._history.write(effect)
            case effects.GoBack(steps):
                dom.window.history.go(-steps)
            case effects.ShowFailure(is_saved, details):
                dom.window.yukonFailure.show(is_saved, details)
            case SimpleEffect.RELOAD:
                dom.window.location.reload()
            case effects.HandOver():
                # Imported here, as most visits never need it.
                from game.web.files import hand_over

                hand_over(effect, self._preferences.words, self._send)
            case SimpleEffect.INSTALL:
                dom.window.yukonDevice.install()
            case effects.ToClipboard(about, text):
                is_copied = dom.window.yukonNodes.copy(text)
                self._send(
                    ScreenMessage(
                        about,
                        self._preferences.words.copied if is_copied else self._preferences.words.copy_by_hand,
                        not is_copied,
                    )
                )
            case effects.ToSheet(about, text):
                content = js_object(url=text) if text.startswith("http") else js_object(text=text)
                dom.window.navigator.share(content).catch(
                    lambda error: None if error.name == "AbortError" else self._send(Copy(about, text))
                )
            case _:
                assert_never(effect)
