"""The settings, beside a small table that shows each one's effect at once."""

from collections.abc import Mapping
from functools import partial

from game.play.settings import OPTIONS, Value
from game.text.words import LANGUAGES, Words
from game.ui.core.device import Ability, Device
from game.ui.core.intents import Choose
from game.ui.widgets import sample_cards
from game.ui.widgets.components import section, strip, switch
from game.ui.widgets.nodes import Node, el

_GROUPS = {
    "table": ("theme", "felt", "speed", "left_handed", "clock"),
    "cards": ("back", "four_colour", "large_index"),
    "help": ("mark_movable", "auto_up", "fair_hints", "nudge", "chance", "warn", "guard"),
    "input": ("sound", "haptics", "letter_keys"),
}


def build(words: Words, device: Device, settings: Mapping[str, Value], is_guided: bool) -> list[Node]:
    names = {name for group in _GROUPS.values() for name in group}
    if not device.can(Ability.VIBRATE):
        names.remove("haptics")
    if not device.can(Ability.TYPE):
        names.remove("letter_keys")
    if not is_guided:
        names.remove("guard")
    groups = (
        section(
            words.settings_groups[group],
            *(_control(words, name, settings[name]) for name in members if name in names),
        )
        for group, members in _GROUPS.items()
    )
    choose = partial(Choose, "language")
    languages = {code: language.name for code, language in LANGUAGES.items()}
    language = strip("language", words.language_label, languages, words.language, choose, shows_legend=False)
    return [
        _preview(words, settings),
        el("div", *groups, section(words.language_label, language), class_="groups"),
    ]


def _control(words: Words, name: str, value: Value) -> Node:
    label, _, remark = words.setting_names[name].partition("\n")
    if isinstance(value, bool):
        return switch(name, label, remark, value, Choose(name, not value))
    labels = {str(option): words.option_names[name][str(option)] for option in OPTIONS[name]}
    picture = None if name == "speed" else partial(_swatch, name)
    return strip(name, label, labels, value, partial(Choose, name), picture)


def _swatch(name: str, value: str) -> Node:
    """It takes its look from the same attribute as the table does."""
    if name == "back":
        return el("span", el("span", sample_cards.back(), data_back=value, class_="felt"), class_="swatch")
    cloths = (
        el("span", on=None, class_="felt", **{f"data_{name}": each})
        for each in (("classic", "dark") if value == "auto" else (value,))
    )
    return el("span", *cloths, class_="swatch")


def _preview(words: Words, settings: Mapping[str, Value]) -> Node:
    """A new id makes the queen a new element, which glides in at the speed just chosen."""
    card, back = partial(sample_cards.card, words), sample_cards.back()
    speed, is_marked = settings["speed"], settings["mark_movable"]
    columns = (
        (back, card("KS"), card("QH", id=f"glide-{speed}")),
        (back, back, card("7D", data_movable=is_marked), card("AC", data_movable=is_marked)),
        (card("8C"), card("KS")),
        (back,),
        (card("AD"),),
    )
    piles = (el("span", *column, class_="pile") for column in columns)
    return el("div", *piles, class_="preview felt", aria_hidden="true")
