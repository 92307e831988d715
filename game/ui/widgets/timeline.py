"""The controls for going through a line of moves."""

from collections.abc import Callable

from game.text.words import Words
from game.ui.core.intents import Intent
from game.ui.widgets.components import icon_button
from game.ui.widgets.nodes import Node, el


def track(words: Words, cursor: int, total: int, seek: Callable[[int], Intent]) -> Node:
    slider = el(
        "input",
        on=lambda value: seek(int(value)),
        type="range",
        id="timeline",
        max=total,
        value=cursor,
        style=f"--share: {cursor / max(total, 1):.4f}",
        aria_label=words.timeline,
        aria_valuetext=words.replay_place(number=cursor, total=total),
    )
    place = el("span", f"{cursor} / {total}", style=f"--digits: {len(str(total))}")
    return el("div", slider, place, class_="track")


def steps(words: Words, back: Intent | None, forward: Intent | None, *between: Node | None) -> Node:
    """A step back and a step on, each off where its intent is None, around whatever stands ``between``."""
    return el(
        "div",
        icon_button("chevron-left", words.step_back, back, id="step-back", repeats=True),
        *between,
        icon_button("chevron-right", words.step, forward, id="step-forward", repeats=True),
        class_="steps",
    )
