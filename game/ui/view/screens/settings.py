"""The settings. Each takes effect at once."""

from game.play.settings import OPTIONS
from game.ui.device import Ability
from game.ui.intents import Choose
from game.ui.nodes import Node, el
from game.ui.state import State
from game.ui.widgets import strip, switch

_GROUPS = {
    "table": ("theme", "felt", "back", "speed", "four_colour", "large_index", "left_handed", "clock"),
    "help": ("mark_movable", "auto_up", "warn"),
    "input": ("sound", "haptics", "letter_keys"),
}


def build(state: State, options: None) -> list[Node]:
    parts = []
    for group, every in _GROUPS.items():
        names = [name for name in every if name != "haptics" or state.device.can(Ability.VIBRATE)]
        parts += [el("h3", state.words(f"settings_{group}")), *(_control(state, name) for name in names)]
    return parts


def _control(state: State, name: str) -> Node:
    words, value = state.words, state.session.profile.settings[name]
    label, _, remark = words(f"setting_{name}").partition("\n")
    if isinstance(value, bool):
        return switch(name, label, remark, value, Choose(name, not value))
    labels = {str(option): words(f"{name}_{option}") for option in OPTIONS[name]}
    return strip(name, label, labels, value, lambda chosen: Choose(name, chosen))
