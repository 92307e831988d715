"""A player's results in the puzzles and lessons, kept in the profile's notes. It reads no puzzle."""

from enum import IntEnum
from typing import NamedTuple

from game.play.profile import Profile

_RESULTS, _LESSONS = "puzzles", "lessons"
_SOLVED_RANK = 10


class Grade(IntEnum):
    """The most that a puzzle has cost the player, up to its first solving."""

    CLEAN = 0
    RETRIED = 1
    HELPED = 2
    SKIPPED = 3


class PuzzleResult(NamedTuple):
    grade: Grade
    is_solved: bool
    at: int


def results(profile: Profile) -> dict[str, PuzzleResult]:
    """By id, the oldest first. A note that this release cannot read is passed over."""
    found = {}
    for puzzle_id, note in profile.notes(_RESULTS).items():
        match note:
            case {"grade": int(grade), "solved": bool(is_solved), "at": int(at)} if grade in list(Grade):
                found[puzzle_id] = PuzzleResult(Grade(grade), is_solved, at)
    return dict(sorted(found.items(), key=lambda pair: pair[1].at))


def record(profile: Profile, puzzle_id: str, grade: Grade, is_solved: bool = False) -> None:
    """Help is noted when it is taken, so a reload does not undo it. The first solving stands.

    In a merge, solved beats unsolved; of two solvings the better stands, and of two tries the worse.
    """
    earlier = results(profile).get(puzzle_id)
    if earlier and earlier.is_solved:
        return
    grade = max(grade, earlier.grade) if earlier else grade
    grade = min(grade, Grade.HELPED) if is_solved else grade
    note = {"grade": int(grade), "solved": is_solved, "at": profile.now_ms()}
    profile.note(_RESULTS, puzzle_id, note, rank=_SOLVED_RANK - grade if is_solved else int(grade))


def solved_count(profile: Profile) -> int:
    return sum(result.is_solved for result in results(profile).values())


def finished_lessons(profile: Profile) -> set[str]:
    return set(profile.notes(_LESSONS))


def finish_lesson(profile: Profile, lesson_id: str) -> None:
    profile.note(_LESSONS, lesson_id, True, rank=1)
