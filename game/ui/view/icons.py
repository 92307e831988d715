"""The icons that Python may put on the page, as ``data-icon``. The build takes each from Lucide by name."""

from typing import Literal, TypeAlias

Icon: TypeAlias = Literal[
    "lightbulb",
    "x",
]
