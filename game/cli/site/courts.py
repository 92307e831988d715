"""Takes the twelve court pictures out of a deck that is published as React components."""

import re
from xml.etree.ElementTree import Element, SubElement, tostring

from game.cli.site.svg_paths import rounded
from game.rules.cards import SUIT_LETTERS

_TOKEN = re.compile(r'React\.createElement\("(\w+)"|(\w+): ("[^"]*"|[-\d.e]+)|([()])')
_PICTURE_BOX = "-82.4 -130.4 164.8 260.8"
_PICTURE_WIDTH = _PICTURE_BOX.split()[2]
_CAMEL_CASE_IN_SVG = ("viewBox", "preserveAspectRatio")
# The deck's screen primaries, toned down to printing inks.
_INKS = {"red": "#c0182f", "#44F": "#24407f", "#FC4": "#e9bd5a"}


def court_pictures(source: str) -> dict[str, str]:
    """SVG text by card, such as ``QS``: the figure alone, without the card's edge, indices and pips."""
    return {rank + suit: _picture(source, f"Svg{suit}{rank}") for rank in "JQK" for suit in SUIT_LETTERS}


def _picture(source: str, component: str) -> str:
    start = source.index("React.createElement", source.index(f"const {component} ="))
    svg = _parse(source[start : source.index("\n};", start)])
    svg.attrib = {
        "xmlns": "http://www.w3.org/2000/svg",
        "viewBox": _PICTURE_BOX,
        "preserveAspectRatio": "none",
    }
    # The figure is six layers of ink, each drawn twice. The rest is the edge, indices, pips and frame.
    svg[:] = [child for child in svg if child.tag == "defs" or child.get("width") == _PICTURE_WIDTH]
    for path in svg.iterfind("defs/symbol/path"):
        path.set("d", rounded(path.attrib["d"]))  # The layers are 1,300 units wide.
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
