"""Charts with axes. Every value is a share of the chart's height, from 0 to 1."""

from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from game.ui.core.intents import Intent
from game.ui.widgets.components import Tone
from game.ui.widgets.nodes import Node, el

PERCENTS = ("0", "50", "100")


class Scrubber(NamedTuple):
    """Makes a chart a slider, for a finger, a mouse and the arrow keys. ``text`` is read out."""

    cursor: int
    seek: Callable[[int], Intent]
    text: str


def line_chart(
    name: str,
    label: str,
    values: Sequence[float | None],
    dots: Mapping[int, Tone] | None = None,
    scrubber: Scrubber | None = None,
    upward: Sequence[str] = PERCENTS,
    across: Sequence[str] | None = None,
    shaded_from: int | None = None,
) -> Node:
    """None is a gap. The labels ``upward`` and ``across`` are spread evenly along their axes."""
    last = max(len(values) - 1, 1)
    points = [None if value is None else (index / last, value) for index, value in enumerate(values)]
    runs = [[point for point in run if point] for is_known, run in groupby(points, bool) if is_known]
    lines = ["L".join(f"{x * 1000:.0f} {100 - y * 100:.1f}" for x, y in run) for run in runs]
    areas = [f"M{run[0][0] * 1000:.0f} 100L{line}V100" for run, line in zip(runs, lines, strict=True)]
    picture = el(
        "svg",
        el("path", d="".join(areas), class_="area"),
        el("path", d="".join(f"M{line}h0" for line in lines), class_="line"),
        viewBox="0 0 1000 100",
        preserveAspectRatio="none",
        aria_hidden="true",
    )
    marks = [
        el("i", class_="dot", data_tone=tone, style=f"--across: {point[0]:.4f}; --share: {point[1]:.3f}")
        for index, tone in (dots or {}).items()
        if (point := points[index])
    ]
    if shaded_from is not None:
        # It starts halfway through the step that leads there, and so shows even at the last one.
        marks.insert(0, el("i", class_="shade", style=f"--across: {max(shaded_from - 0.5, 0) / last:.4f}"))
    if across is None:
        across = ("0", str(last // 2), str(last)) if last % 2 == 0 else ("0", str(last))
    if scrubber is None:
        plot = el("div", picture, *marks, class_="plot", role="img", aria_label=label)
        return _framed(name, plot, upward, across)
    slider = el(
        "input",
        on=lambda value: scrubber.seek(int(value)),
        type="range",
        id=f"{name}-slider",
        max=len(values) - 1,
        value=scrubber.cursor,
        aria_label=label,
        aria_valuetext=scrubber.text,
    )
    cursor = el("i", class_="cursor", style=f"--across: {scrubber.cursor / last:.4f}")
    return _framed(name, el("div", slider, picture, cursor, *marks, class_="plot"), upward, across)


def _framed(name: str, plot: Node, upward: Sequence[str], across: Sequence[str]) -> Node:
    def axis(direction: str, labels: Sequence[str]) -> Node:
        return el("div", *(el("span", label) for label in labels), class_=direction, aria_hidden="true")

    parts = axis("upward", upward), plot, axis("across", across)
    return el("div", *parts, id=name, class_="chart", style=f"--bands: {max(len(upward) - 1, 1)}")
