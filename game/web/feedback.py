"""Quiet sounds and haptics, both off until the player asks."""

from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from game.web.dom import Timer, window

if TYPE_CHECKING:
    from game.web.app import App


class Cue(NamedTuple):
    pitches: tuple[int, ...]
    seconds: float
    buzz_ms: int


_CUES = {
    "move": Cue((240,), 0.06, 8),
    "foundation": Cue((520, 780), 0.08, 12),
    "refusal": Cue((140, 120), 0.08, 35),
    "win": Cue((392, 494, 587, 784), 0.22, 90),
}
_VOLUME = 0.07


class Feedback:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._audio: Any = None
        self._rest_timer = Timer(lambda: self._audio.suspend())

    def signal(self, event: Literal["move", "foundation", "refusal", "win"]) -> None:
        cue, settings = _CUES[event], self._app.settings
        if settings["haptics"] and hasattr(window.navigator, "vibrate"):
            window.navigator.vibrate(cue.buzz_ms)
        if settings["sound"]:
            self._sound(cue)

    def _sound(self, cue: Cue) -> None:
        audio = self._audio = self._audio or window.AudioContext.new()
        audio.resume()
        for index, pitch in enumerate(cue.pitches):
            start = audio.currentTime + index * cue.seconds * 0.7
            tone, volume = audio.createOscillator(), audio.createGain()
            tone.type = "triangle"
            tone.frequency.value = pitch
            volume.gain.setValueAtTime(_VOLUME, start)
            volume.gain.exponentialRampToValueAtTime(0.001, start + cue.seconds)
            tone.connect(volume).connect(audio.destination)
            tone.start(start)
            tone.stop(start + cue.seconds)
        # A running audio context keeps the processor awake.
        self._rest_timer.start(3000)
