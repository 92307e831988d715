"""The status line: the weightiest of all that there is to say."""

from game.text.words import Words
from game.ui.advice.advice import GameAdvice
from game.ui.core.intents import Open, Signal
from game.ui.core.message import Message, Offer, Priority
from game.ui.core.names import ScreenName, WorkerState
from game.ui.modes.mode import Mode
from game.ui.table.scene import Scene, flag
from game.ui.widgets.nodes import Node, el
from game.ui.work.job import WorkerHealth


def status_of(
    words: Words, said: Message, mode: Mode, advice: GameAdvice, health: WorkerHealth, unsaved: str | None
) -> Message:
    message = max(said, _caption(words, mode, advice, health), key=lambda message: message.priority)
    if health.state is WorkerState.UNAVAILABLE and advice.advisor.is_waiting and not message.offer:
        return message._replace(offer=Offer(words.reload, Signal.RELOAD))
    if unsaved and (not message.text or message.priority is Priority.AMBIENT):
        offer = Offer(words.export, Open(ScreenName.BACKUP))
        if unsaved == "disconnected":
            offer = Offer(words.reload, Signal.RELOAD)
        return message._replace(text=words.unsaved_warnings[unsaved], offer=offer)
    return message


def _caption(words: Words, mode: Mode, advice: GameAdvice, health: WorkerHealth) -> Message:
    if advice.dead_end.is_stuck:
        title = stuck_title(words, advice.is_hopeless)
        if advice.dead_end.is_dismissed:
            return Message(title, Priority.CAPTION, spoken=words.stuck, icon="flag")
        return Message(
            priority=Priority.CAPTION, spoken=f"{title}. {words.stuck}"
        )  # Its panel shows the same.
    caption, jobs = mode.caption(words), mode.jobs()
    worker = health.state_for(jobs)
    if not jobs or worker is WorkerState.READY:
        return caption
    offers = {
        WorkerState.FAILED: Offer(words.retry, Signal.START_WORKER),
        WorkerState.JOB_FAILED: Offer(words.retry, Signal.START_WORKER),
        WorkerState.UNAVAILABLE: Offer(words.reload, Signal.RELOAD),
    }
    return Message(words.solver_states[worker], Priority.CAPTION, caption.spoken, offers.get(worker))


def stuck_title(words: Words, is_hopeless: bool) -> str:
    return words.hopeless_title if is_hopeless else words.stuck_title


def message_lines(message: Message) -> list[Node | str]:
    first, _, second = message.text.partition("\n")
    lines: list[Node | str] = [first] if first else []
    if second:
        lines += [" ", el("small", second)]
    if message.later_steps:
        lines += [" ", el("small", message.later_steps, id="later-steps")]
    return lines


def message_marks(message: Message) -> Scene:
    return {
        "messages": {"data-shown": flag(message.text or message.offer)},
        "status": {"data-icon": message.icon},
        "spoken": {"text": message.spoken},
        "offer": {"text": message.offer and message.offer.label, "data-shown": flag(message.offer)},
    }
