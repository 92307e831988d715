"""The player's settings: each is a row of allowed values, the default first."""

from typing import TypeAlias

from game.play.record import ANY, PROVED_LEVELS
from game.play.schema import DamagedError, Json, optional

Value: TypeAlias = str | bool
Settings: TypeAlias = dict[str, Value]

OFF, ON = (False, True), (True, False)
OPTIONS: dict[str, tuple[Value, ...]] = {
    "level": (*PROVED_LEVELS, ANY),
    "theme": ("auto", "classic", "light", "dark", "contrast"),
    "felt": ("green", "blue", "wine", "slate"),
    "back": ("red", "navy", "gold"),
    "speed": ("normal", "fast", "slow", "none"),
    "four_colour": OFF,
    "large_index": OFF,
    "left_handed": OFF,
    "clock": ON,
    "mark_movable": OFF,
    "auto_up": OFF,
    "warn": OFF,
    "sound": OFF,
    "haptics": OFF,
    "letter_keys": ON,
    "tutorial_offered": OFF,
}
DEFAULTS: Settings = {"language": "auto", **{name: values[0] for name, values in OPTIONS.items()}}


def chosen_from_json(data: Json) -> Json:
    """The settings that the player has chosen, and when. A name left out has its default."""
    for name, values in OPTIONS.items():
        if name in data and not (type(data[name]) is type(values[0]) and data[name] in values):
            raise DamagedError(name)
    optional(data, "language", str)
    known = {name: data[name] for name in DEFAULTS if data.get(name) is not None}
    return {**known, "updated": optional(data, "updated", int) or 0}
