"""The settings. Each takes effect at once."""

from functools import partial

from game.play.settings import OPTIONS
from game.web.app import App
from game.web.dom import Element
from game.web.widgets import el

_GROUPS = {
    "table": ("theme", "felt", "back", "speed", "four_colour", "large_index", "left_handed", "clock"),
    "help": ("mark_movable", "auto_up", "warn"),
    "input": ("sound", "haptics", "letter_keys"),
}
_WITH_SAMPLES = ("felt", "back")


def build(app: App) -> list[Element]:
    parts = []
    for group, names in _GROUPS.items():
        parts += [el("h3", app.words(f"settings_{group}")), *(_control(app, name) for name in names)]
    return parts


def _control(app: App, name: str) -> Element:
    words, value, choose = app.words, app.settings[name], partial(app.choose, name)
    label, _, note = words(f"setting_{name}").partition("\n")
    if isinstance(value, bool):
        return app.dialog.switch(name, label, note, value, choose)
    labels = {str(option): words(f"{name}_{option}") for option in OPTIONS[name]}
    strip = app.dialog.strip(name, label, labels, value, choose)
    for option in strip.querySelectorAll("input") if name in _WITH_SAMPLES else ():
        option.parentElement.setAttribute(f"data-{name}", option.value)
    return strip
