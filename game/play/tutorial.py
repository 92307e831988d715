"""The tutorial: one short ending, in which each move teaches one thing."""

from typing import NamedTuple

START = "yukon | 9C 9D 8H 6S | JC QS TD | KS QD | <QC> TS | KC JH | <9H> KD JS | <7S> 8S | KH QH JD TC TH 9S"


class Lesson(NamedTuple):
    topic: str
    move: str | None
    """The move to make; the last lesson asks for the auto-finish instead."""


LESSONS = (
    Lesson("passengers", "1.3-2"),
    Lesson("turning", "3.1-4"),
    Lesson("kings", "5.2-1"),
    Lesson("patience", "6.1-5"),
    Lesson("finish", None),
)
