"""Quiet sounds and haptics."""

from typing import Any, NamedTuple

from game.ui.core.names import Cue
from game.web import dom
from game.web.dom import Timeout


class _Tune(NamedTuple):
    pitches: tuple[int, ...]
    seconds: float
    buzz_ms: int


_TUNES = {
    Cue.MOVE: _Tune((240,), 0.06, 8),
    Cue.FOUNDATION: _Tune((520, 780), 0.08, 12),
    Cue.REFUSAL: _Tune((140, 120), 0.08, 35),
    Cue.WIN: _Tune((392, 494, 587, 784), 0.22, 90),
}
_VOLUME = 0.07


def buzz(cue: Cue) -> None:
    if hasattr(dom.window.navigator, "vibrate"):
        dom.window.navigator.vibrate(_TUNES[cue].buzz_ms)


class Speaker:
    def __init__(self) -> None:
        self._audio: Any = None
        self._rest = Timeout(lambda: self._audio.suspend())

    def sound(self, cue: Cue) -> None:
        pitches, seconds, _ = _TUNES[cue]
        audio = self._audio = self._audio or dom.window.AudioContext.new()
        audio.resume()
        for index, pitch in enumerate(pitches):
            start = audio.currentTime + index * seconds * 0.7
            tone, volume = audio.createOscillator(), audio.createGain()
            tone.type = "triangle"
            tone.frequency.value = pitch
            volume.gain.setValueAtTime(_VOLUME, start)
            volume.gain.exponentialRampToValueAtTime(0.001, start + seconds)
            tone.connect(volume).connect(audio.destination)
            tone.start(start)
            tone.stop(start + seconds)
        # A running audio context keeps the processor awake.
        self._rest.start(3000)
