"""Around the table: the looks, the heading with its signs, and the controls."""

from collections.abc import Mapping

from game.play.frame import Frame
from game.play.settings import Value
from game.text.words import Words
from game.ui.advice.signs import Signs
from game.ui.core.names import Action, WorkerState
from game.ui.modes.stack import Modes
from game.ui.table import scene
from game.ui.table.scene import Properties, Scene, flag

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


def looks(settings: Mapping[str, Value], theme: str, language: str) -> Properties:
    choices: Properties = {f"data-{name}": settings[name] for name in _STYLE_CHOICES}
    flags = {f"data-{name.replace('_', '-')}": flag(settings[name]) for name in _STYLE_FLAGS}
    return {"lang": language, "data-theme": theme, **choices, **flags}


def heading_and_controls(modes: Modes, frame: Frame, words: Words) -> Scene:
    position, number = frame.position, modes.top.opening.number
    drawn = scene.heading(position, modes.top.title(words), frame.move_count, words)
    drawn["body"] = {"data-variant": position.variant.id, "data-deal": number and str(number)}
    for action in _CONTROLS:
        drawn[action] = {"aria-disabled": "false" if modes.allows(action) else "true"}
    return drawn


def sign_marks(signs: Signs, words: Words) -> Scene:
    return {
        "sign": {"data-sign": signs.verdict, "text": signs.verdict and words.signs[signs.verdict]},
        "chance": {"text": signs.chance and words.sign_chance(chance=signs.chance)},
    }


def solver_notes(worker: WorkerState, words: Words) -> Scene:
    """A screen reader hears why these controls may not answer."""
    if worker is WorkerState.READY:
        return {}
    return {action: {"aria-description": words.solver_states[worker]} for action in _SOLVER_CONTROLS}
