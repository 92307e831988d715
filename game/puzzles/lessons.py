"""The six lessons: each is a position that proves its advice, and two puzzles.

After the tempting move no card can ever turn. After the right line the game is won, however the
face-down cards lie.
"""

from collections.abc import Container
from typing import NamedTuple

from game.puzzles.themes import Theme


class LessonPlan(NamedTuple):
    theme: Theme
    position: str
    tempting: str
    right: str
    puzzles: tuple[str, str]

    @property
    def number(self) -> int:
        return list(LESSONS).index(self.theme) + 1

    @property
    def steps(self) -> int:
        return 1 + len(self.puzzles)


class LessonStep(NamedTuple):
    """Its id is the lesson's for the position, and then ``twins-1`` and ``twins-2`` for the puzzles."""

    lesson: LessonPlan
    number: int

    @property
    def id(self) -> str:
        return f"{self.lesson.theme}-{self.number}" if self.number else self.lesson.theme.value

    @property
    def following(self) -> str | None:
        return self._replace(number=self.number + 1).id if self.number < len(self.lesson.puzzles) else None


LESSONS = {
    lesson.theme.value: lesson
    for lesson in (
        LessonPlan(
            Theme.PASSENGERS,
            "yukon | 7C TD 8H 7S | KC QH JS | KS QD JC TH | KH QC | <8C> <8S> 9S KD JH 9C "
            "| QS JD | 9H TS | TC",
            "4.1-2",
            "4.4-2",
            ("41", "95"),
        ),
        LessonPlan(
            Theme.TURNING,
            "yukon | 7C TD TH 7S | KC QD JC | 9S KH | - | <8C> <JH> <8S> <JD> KS "
            "| 9C QH TS | TC QS JS | KD QC",
            "2.1-3",
            "4.1-3",
            ("4", "103"),
        ),
        LessonPlan(
            Theme.KINGS,
            "yukon | 7C TD TH 7S | KD QC | TC JS | KC QD | JC | <JD> <8S> <JH> <8C> KS | 9C QH TS | 9S KH QS",
            "2.1-3",
            "4.1-3 5.1-4",
            ("2", "66"),
        ),
        LessonPlan(
            Theme.PATIENCE,
            "yukon | 7C 9D TH TS | KC QH JC | KS QD JS TD | KH QC JD | <TC> <8C> 9C | KD QS JH | - | -",
            "2-F",
            "4.1-2",
            ("16", "85"),
        ),
        LessonPlan(
            Theme.COVERING,
            "yukon | TC QD 7H 9S | KC | KS 9H QC JC TH | KD QS JH TS | - | <8H> <QH> JS | KH | -",
            "2.4-3",
            "3-F 5-F",
            ("12", "60"),
        ),
        LessonPlan(
            Theme.TWINS,
            "yukon | 9C 7D JH 9S | KC QH JS | KD QS | <8D> <JD> TS 9D | TC | KH QC | KS QD JC TD | -",
            "4-F",
            "3.1-4 3-F",
            ("13", "73"),
        ),
    )
}


def step_named(step_id: str) -> LessonStep | None:
    steps = (LessonStep(lesson, number) for lesson in LESSONS.values() for number in range(lesson.steps))
    return next((step for step in steps if step.id == step_id), None)


def next_lesson(finished: Container[str], after: LessonPlan | None = None) -> str | None:
    """The first that is not finished, going on from ``after`` and then round."""
    ids, skipped = list(LESSONS), after.number if after else 0
    return next((each for each in ids[skipped:] + ids[:skipped] if each not in finished), None)
