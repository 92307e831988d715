"""The player's settings: each is a row of allowed values, the default first."""

from typing import TypeAlias

from game.play.store.record import ANY, PROVED_LEVELS
from game.play.store.schema import Json

Value: TypeAlias = str | bool
Settings: TypeAlias = dict[str, Value]

OFF, ON = (False, True), (True, False)
OPTIONS: dict[str, tuple[Value, ...]] = {
    "level": (*PROVED_LEVELS, ANY),
    "puzzle_length": ("fitting", "short", "middling", "long"),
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
    "guard": ON,
    "chance": OFF,
    "fair_hints": OFF,
    "nudge": OFF,
    "sound": OFF,
    "haptics": OFF,
    "letter_keys": ON,
    "tutorial_offered": OFF,
    "erasing_told": OFF,
}
DEFAULTS: Settings = {"language": "auto", **{name: values[0] for name, values in OPTIONS.items()}}


def settings_from(stored: Json) -> Settings:
    """A name that is left out, or has a value that only a later release knows, has its default."""

    def is_known(name: str, value: object) -> bool:
        return type(value) is type(DEFAULTS[name]) and (name not in OPTIONS or value in OPTIONS[name])

    return {name: stored[name] if is_known(name, stored.get(name)) else DEFAULTS[name] for name in DEFAULTS}
