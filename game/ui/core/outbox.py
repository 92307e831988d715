"""Where the parts of the page leave what they want done: effects, timers and further intents."""

from game.ui.core.effects import Effect, StartTimer, StopTimer
from game.ui.core.intents import Intent
from game.ui.core.names import Timer


class Outbox:
    def __init__(self) -> None:
        self._effects: list[Effect] = []
        self._intents: list[Intent] = []
        self._running: set[Timer] = set()

    def ask(self, effect: Effect) -> None:
        self._effects.append(effect)

    def take_effects(self) -> list[Effect]:
        effects, self._effects = self._effects, []
        return effects

    def follow_with(self, intent: Intent) -> None:
        """It is handled before the page is next drawn."""
        self._intents.append(intent)

    def take_intent(self) -> Intent | None:
        return self._intents.pop(0) if self._intents else None

    def start_timer(self, timer: Timer, ms: float = 0, glides: float = 0) -> None:
        """One that is running starts afresh."""
        self._running.add(timer)
        self.ask(StartTimer(timer, ms, glides))

    def stop_timer(self, timer: Timer) -> None:
        if timer in self._running:
            self._running.remove(timer)
            self.ask(StopTimer(timer))

    def note_elapsed(self, timer: Timer) -> None:
        self._running.discard(timer)

    def is_running(self, timer: Timer) -> bool:
        """Whatever lasts for a time, such as the deal or the cheer, is read from here."""
        return timer in self._running
