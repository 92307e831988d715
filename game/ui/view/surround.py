"""Around the table: the looks, the heading, the controls, the status line and the page's attributes."""

from game.text import sentences
from game.ui.arrows import Arrow, ArrowKind
from game.ui.intents import Open, Signal
from game.ui.message import Message, Offer, Priority
from game.ui.names import Action, ModeName, ScreenName, WorkerState
from game.ui.nodes import Node, el
from game.ui.state import State
from game.ui.view import scene
from game.ui.view.painter import Painter, flag

_STYLE_CHOICES = ("felt", "back", "speed")
_STYLE_FLAGS = ("four_colour", "large_index", "left_handed", "clock")
_SOLVER_CONTROLS = (Action.HINT, Action.CHECK, Action.REWIND)
_CONTROLS = (
    Action.NEW,
    Action.RESTART,
    Action.UNDO,
    Action.REDO,
    Action.FINISH,
    Action.REVIEW,
    *_SOLVER_CONTROLS,
)
_NO_ADVICE = (ArrowKind.BLUNDER, ArrowKind.PLAYED)


def draw_looks(painter: Painter, state: State) -> None:
    settings = state.session.profile.settings
    theme = state.theme if settings["theme"] == "auto" else settings["theme"]
    painter.keep("root", {"lang": state.words.language, "data-theme": theme})
    painter.keep("root", {f"data-{name}": settings[name] for name in _STYLE_CHOICES})
    painter.keep("root", {f"data-{name.replace('_', '-')}": flag(settings[name]) for name in _STYLE_FLAGS})


def draw_controls(painter: Painter, state: State) -> None:
    position, words, number = state.position, state.words, state.mode.opening.number
    heading = scene.heading(position, state.mode.title(words), state.show.frame.move_count, words)
    for element_id, properties in heading.items():
        painter.keep(element_id, properties)
    painter.keep("body", {"data-variant": position.variant.id, "data-deal": number and str(number)})
    painter.keep("counters", {"data-idle": flag(position.is_won or not state.show.frame.move_count)})
    for action in _CONTROLS:
        painter.keep(action, {"aria-disabled": "false" if state.allows(action) else "true"})


def status_of(state: State) -> Message:
    caption = state.mode.caption(state.words)
    if state.dead_end.is_stuck:
        title, reason = stuck_title(state), state.words.stuck
        caption = Message(title, Priority.CAPTION, spoken=reason, icon="flag")
        if not state.dead_end.is_dismissed:  # Its panel shows the same.
            caption = Message(priority=Priority.CAPTION, spoken=f"{title}. {reason}")
    elif state.worker.state is WorkerState.FAILED and state.mode.jobs():
        retry = Offer(state.words.retry, Signal.START_WORKER)
        caption = Message(state.words.solver_failed, Priority.CAPTION, offer=retry)
    message = max(state.message, caption, key=lambda message: message.priority)
    if (
        state.mode.name is ModeName.REVIEW
        and state.worker.state is not WorkerState.READY
        and state.mode.jobs()
    ):
        return message._replace(text=state.words.solver_states[state.worker.state])
    unsaved = state.session.profile.vault.unsaved
    if unsaved and (not message.text or message.priority is Priority.AMBIENT):
        offer = Offer(state.words.export, Open(ScreenName.BACKUP))
        return message._replace(text=state.words.unsaved_warnings[unsaved.value], offer=offer)
    return message


def stuck_title(state: State) -> str:
    return state.words.hopeless_title if state.is_hopeless else state.words.stuck_title


def message_lines(message: Message) -> list[Node | str]:
    first, _, second = message.text.partition("\n")
    return [first, " ", el("small", second)] if second else [first] if first else []


def draw_status(painter: Painter, state: State, message: Message, arrows: tuple[Arrow, ...]) -> None:
    sign = _sign(state)
    painter.mark("data-icon", {"status": message.icon})
    texts = {
        "spoken": message.spoken,
        "offer": message.offer.label if message.offer else "",
        "sign": state.words.signs[sign] if sign else "",
        "chance": state.words.sign_chance(chance=state.chance or "…") if state.shows_chance else "",
    }
    painter.mark("text", texts)
    shown = {"offer": message.offer, "messages": message.text or message.offer, "arrows": arrows}
    painter.flag("data-shown", [element_id for element_id, content in shown.items() if content])
    painter.mark("data-sign", {"sign": sign})
    painter.keep(
        "clock", {"text": sentences.duration(state.session.game.elapsed_ms()) if state.is_in_game else ""}
    )

    hint = next((arrow.move for arrow in arrows if arrow.kind not in _NO_ADVICE), None)
    painter.describe(
        "body",
        {
            "data-state": "won"
            if state.position.is_won and state.mode.is_playable
            else "stuck"
            if state.dead_end.is_stuck
            else "playing",
            "data-mode": state.mode.name,
            "data-screen": state.screen and state.screen.screen,
            "data-verdict": state.knowledge.verdict(state.position) if state.mode.is_playable else None,
            "data-hint": hint and str(hint),
            "data-solver": state.worker.state,
            "data-offline": None if state.offline == "not_yet" else state.offline,
            "data-unsaved": (unsaved := state.session.profile.vault.unsaved) and unsaved.value,
            "data-imported": state.backup.imported,
        },
    )
    is_ready = state.worker.state is WorkerState.READY
    notes = (
        {}
        if is_ready
        else dict.fromkeys(map(str, _SOLVER_CONTROLS), state.words.solver_states[state.worker.state])
    )
    painter.mark("aria-description", notes)


def _sign(state: State) -> str | None:
    """With the warning on, this stands whatever the status line says, so that no silence reads as safe."""
    if not state.is_warned:
        return None
    verdict = state.knowledge.verdict(state.position)
    if verdict == "lost":
        return "lost"
    is_blind = verdict == "unknown" or (verdict is None and state.worker.state is not WorkerState.READY)
    return "unchecked" if is_blind else None
