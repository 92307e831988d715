"""Takes the twelve court pictures out of a deck that is published as React components."""

import re
from xml.etree.ElementTree import Element, SubElement, tostring

from game.rules.cards import SUIT_LETTERS

_TOKEN = re.compile(r'React\.createElement\("(\w+)"|(\w+): ("[^"]*"|[-\d.e]+)|([()])')
_PICTURE_BOX = "-82.4 -130.4 164.8 260.8"
_CAMEL_CASE_IN_SVG = ("viewBox", "preserveAspectRatio")
# The deck's screen primaries, toned down to printing inks.
_INKS = {"red": "#c8102e", "#44F": "#27408f", "#FC4": "#eebb45"}


def court_pictures(source: str) -> dict[str, str]:
    """SVG text by card, such as ``QS``: the figure alone, without the card's edge and indices."""
    return {rank + suit: _picture(source, f"Svg{suit}{rank}") for rank in "JQK" for suit in SUIT_LETTERS}


def _picture(source: str, component: str) -> str:
    start = source.index("React.createElement", source.index(f"const {component} ="))
    svg = _parse(source[start : source.index("\n};", start)])
    svg.attrib = {
        "xmlns": "http://www.w3.org/2000/svg",
        "viewBox": _PICTURE_BOX,
        "preserveAspectRatio": "none",
    }
    for child in list(svg):
        if child.tag in ("title", "rect"):
            svg.remove(child)
    svg.remove(svg[-1])  # The frame, which CSS draws sharper.
    return tostring(svg, encoding="unicode")


def _parse(calls: str) -> Element:
    root = Element("root")
    open_calls = [root]
    for tag, name, value, bracket in _TOKEN.findall(calls):
        if tag:
            open_calls.append(SubElement(open_calls[-1], tag))
        elif bracket == "(":
            open_calls.append(open_calls[-1])
        elif bracket:
            open_calls.pop()
        else:
            if name not in _CAMEL_CASE_IN_SVG:
                name = re.sub("[A-Z]", lambda capital: f"-{capital[0].lower()}", name).removeprefix("xlink-")
            text = value.strip('"')
            open_calls[-1].set(name, _INKS.get(text, text))
    return root[0]
