"""Making and checking the file of puzzles. Rows are only ever added, so an id keeps its puzzle."""

from collections import Counter
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.cli.errors import CommandError
from game.cli.parallel import ProgressLine, in_order
from game.cli.site.sources import write_whole
from game.puzzles.candidates import Candidate, candidates_of, choose, fault_of
from game.puzzles.shipped import Puzzle, parse_puzzles
from game.rules.errors import without_invisibles

_MOST_BYTES = 1_000_000


class Quota(NamedTuple):
    deals: int
    """The games to search are those of the deals from 1 to this."""
    counts: dict[int, int]
    """Of the puzzles of each length."""


QUOTAS = {
    "yukon": Quota(2000, {2: 42, 3: 56, 4: 56, 5: 49, 6: 42, 7: 28, 8: 16}),
    "russian": Quota(1000, {2: 5, 3: 8, 4: 8, 5: 8, 6: 7, 7: 5, 8: 5}),
    "double": Quota(120, {2: 6, 3: 8, 4: 7, 5: 4}),
}


def make(path: Path, jobs: int | None, quotas: dict[str, Quota] = QUOTAS) -> None:
    """Nothing is written unless every puzzle passes."""
    earlier = _read(path) if path.exists() else []
    _check(path, earlier, jobs)
    added: list[Puzzle] = []
    for variant, quota in quotas.items():
        own = [puzzle for puzzle in earlier if puzzle.variant == variant]
        if Counter(quota.counts) - Counter(puzzle.length for puzzle in own):
            added += choose(_candidates(variant, quota.deals, jobs), quota.counts, own)
    added.sort(key=lambda puzzle: (puzzle.length, list(quotas).index(puzzle.variant), puzzle.deal))
    text = "".join(f"{puzzle}\n" for puzzle in earlier + added)
    if added:
        _check(path, parse_puzzles(text)[len(earlier) :], jobs)
        write_whole(path, text.encode())
    print(f"{len(earlier) + len(added)} puzzles checked, {len(added)} of them new")


def _read(path: Path) -> list[Puzzle]:
    if path.stat().st_size > _MOST_BYTES:
        raise CommandError(f"{path} is larger than the limit of {_MOST_BYTES} bytes")
    try:
        return parse_puzzles(without_invisibles(path.read_text("utf-8")).rstrip())
    except ValueError as error:
        raise CommandError(f"{path} is not a file of puzzles: {error}") from error


def _check(path: Path, puzzles: list[Puzzle], jobs: int | None) -> None:
    for puzzle, fault in zip(puzzles, in_order(fault_of, puzzles, jobs), strict=True):
        if fault:
            raise CommandError(f"{path}: puzzle {puzzle.id}: {fault}")


def _candidates(variant: str, deals: int, jobs: int | None) -> list[Candidate]:
    candidates, progress = [], ProgressLine()
    for number, found in enumerate(in_order(partial(candidates_of, variant), range(1, deals + 1), jobs), 1):
        candidates += found
        progress.report(f"{variant}: {len(candidates)} found in {number} of {deals} games")
    return candidates
