"""Rounds the points of an SVG path to whole units, which halves a large picture."""

import re

_COMMAND = re.compile(r"([A-Za-z])([^A-Za-z]*)")
_NUMBER = re.compile(r"-?(?:\d*\.\d+|\d+)")
# Each command's numbers: along x, along y, or (-) an arc's radii, tilt and flags, which are kept.
_AXES = {"m": "xy", "l": "xy", "t": "xy", "h": "x", "v": "y", "c": "xyxyxy", "s": "xyxy", "q": "xyxy"}
_AXES |= {"a": "-----xy", "z": ""}


def rounded(path: str) -> str:
    """Each point is rounded where it truly lies, so that the errors of relative steps do not add up.

    >>> rounded("M.4.4l1.4 0 1.4 0h1.4z")
    'M0 0l2 0 1 0h2z'
    """
    pen = start = {"x": 0.0, "y": 0.0}
    parts = []
    for letter, text in _COMMAND.findall(path):
        axes, numbers, written = _AXES[letter.lower()], _NUMBER.findall(text), []
        for first in range(0, len(numbers), len(axes) or 1):
            origin, pen = pen if letter.islower() else {"x": 0.0, "y": 0.0}, dict(pen)
            for axis, number in zip(axes, numbers[first : first + len(axes)], strict=True):
                if axis == "-":
                    written.append(f"{round(float(number), 1):g}")
                else:
                    pen[axis] = origin[axis] + float(number)
                    written.append(str(round(pen[axis]) - round(origin[axis])))
            if letter in "Mm" and first == 0:
                start = pen
        if letter in "Zz":
            pen = start
        parts.append(letter + " ".join(written).replace(" -", "-"))
    return "".join(parts)
