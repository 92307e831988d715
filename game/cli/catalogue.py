"""Making and checking the lists of deals in static/deals."""

from collections import Counter
from collections.abc import Container
from contextlib import closing
from functools import partial
from pathlib import Path

from game.cli.criteria import MOST_NODES, daily_rating, is_at_level, is_quick_win, passed_level, starter_moves
from game.cli.deal_files import (
    CATALOGUE,
    DAILY,
    DAILY_RATINGS,
    WEEKS,
    Levels,
    read_daily,
    read_levels,
    read_ratings,
    write_json,
)
from game.cli.errors import CommandError
from game.cli.parallel import ProgressLine, in_order
from game.play.catalogue import RATINGS, STARTERS, week_of
from game.rules.deals import deal
from game.rules.variants import DEFAULT_VARIANT
from game.solver.difficulty import LEVELS

DEALS_A_LEVEL = {DEFAULT_VARIANT: 400}
_DEALS_A_LEVEL_OTHERWISE = 100
WEEKS_LISTED = 53
RATED_DAYS = 62
"""Those of daily.json before weeks.json takes over."""
_CANDIDATES = {CATALOGUE: range(1, 10_000_001), WEEKS: range(10_000_001, 20_000_001)}


def generate(folder: Path, variants: list[str], per_level: int | None, jobs: int | None) -> None:
    """Make the catalogue, and the weeks too unless ``per_level`` is given."""
    for variant in variants:
        reserved = set(read_daily(folder, variant) if (folder / DAILY).exists() else ())
        size = per_level or DEALS_A_LEVEL.get(variant, _DEALS_A_LEVEL_OTHERWISE)
        _fill(folder / CATALOGUE, variant, dict.fromkeys(LEVELS, size), reserved, jobs)
        _trim_and_order(folder / CATALOGUE, variant, size)
        print(f"{variant}: {size} deals a level", flush=True)
        if per_level is None:
            _fill(folder / WEEKS, variant, Counter(week_of(variant) * WEEKS_LISTED), reserved, jobs)
            print(f"{variant}: {WEEKS_LISTED} weeks of daily deals", flush=True)


def _fill(
    path: Path, variant: str, sizes: dict[str, int], reserved: Container[int], jobs: int | None
) -> None:
    """Add the lowest numbers that pass. Each is saved at once, and a later run goes on from the highest."""
    lists = read_levels(path) if path.exists() else {}
    levels = lists.setdefault(variant, {level: [] for level in LEVELS})
    candidates, progress = _CANDIDATES[path.name], ProgressLine()
    while wanted := [level for level in LEVELS if len(levels[level]) < sizes[level]]:
        reached = {level: max(levels[level], default=candidates.start - 1) for level in wanted}
        numbers = range(min(reached.values()) + 1, candidates.stop)
        with closing(in_order(partial(_new_level, variant, reached), numbers, jobs)) as results:
            for number, level in zip(numbers, results, strict=True):
                if level and number not in reserved:
                    levels[level].append(number)
                    write_json(path, lists)
                filled = ", ".join(f"{each} {len(levels[each])}/{sizes[each]}" for each in LEVELS)
                progress.report(f"{path.name}, {variant}: {filled}, at deal {number}")
                if level and len(levels[level]) == sizes[level]:
                    break
            else:
                raise CommandError(f"{path.name}: {variant} has too few deals below {candidates.stop}")


def _new_level(variant: str, reached: dict[str, int], number: int) -> str | None:
    return passed_level(variant, number, [level for level, last in reached.items() if number > last])


def _trim_and_order(path: Path, variant: str, size: int) -> None:
    lists = read_levels(path)
    levels = lists[variant] = {level: sorted(numbers)[:size] for level, numbers in lists[variant].items()}
    if variant == DEFAULT_VARIANT:
        starters = sorted(levels["easy"], key=lambda number: starter_moves(deal(number)))[:STARTERS]
        levels["easy"] = starters + [number for number in levels["easy"] if number not in starters]
    write_json(path, lists)


def rate_daily(folder: Path, variants: list[str], jobs: int | None) -> None:
    ratings, progress = read_ratings(folder), ProgressLine()
    for variant in variants:
        numbers, found = read_daily(folder, variant)[:RATED_DAYS], []
        for rating in in_order(partial(daily_rating, variant), numbers, jobs):
            found.append(rating)
            progress.report(f"{variant}: {len(found)} of {len(numbers)} daily deals")
        ratings[variant] = "".join(rating[0] for rating in found)
        write_json(folder / DAILY_RATINGS, ratings)
        counts = ", ".join(f"{found.count(each)} {each}" for each in RATINGS.values())
        print(f"{variant}: {counts}", flush=True)


def listed(folder: Path, variant: str) -> list[tuple[int, str]]:
    """Each deal's number and level."""
    return sorted(_entries(read_levels(folder / CATALOGUE).get(variant, {})))


def _entries(levels: Levels) -> list[tuple[int, str]]:
    return [(number, level) for level, numbers in levels.items() for number in numbers]


def verify(folder: Path, variants: list[str], jobs: int | None) -> None:
    """Test every listed deal again. Raises at the first that fails."""
    catalogue, ratings = read_levels(folder / CATALOGUE), read_ratings(folder)
    weeks = read_levels(folder / WEEKS) if (folder / WEEKS).exists() else {}
    progress = ProgressLine()
    for variant in variants:
        if variant not in catalogue:
            raise CommandError(f"{CATALOGUE} has no deals of {variant}")
        daily, letters = read_daily(folder, variant), ratings.get(variant, "")
        if letters and len(letters) != len(daily[:RATED_DAYS]):
            raise CommandError(f"{DAILY_RATINGS}: {variant} has not one letter for each rated day")
        rated = dict(zip(daily, map(RATINGS.__getitem__, letters), strict=False))
        days = _entries(weeks.get(variant, {})) + [(number, "daily") for number in daily]
        entries = _entries(catalogue[variant]) + days
        for number, times in Counter(number for number, _ in entries).items():
            if times > 1:
                raise CommandError(f"{variant} deal {number} is listed {times} times")
        for index, fault in enumerate(in_order(partial(_fault, variant, rated), entries, jobs), 1):
            if fault:
                raise CommandError(fault)
            progress.report(f"{variant}: {index} of {len(entries)} deals")
        counts = ", ".join(f"{len(numbers)} {level}" for level, numbers in catalogue[variant].items())
        print(f"{variant}: verified {counts}, {len(days)} daily", flush=True)


def _fault(variant: str, rated: dict[int, str], entry: tuple[int, str]) -> str | None:
    number, name = entry
    if not is_quick_win(deal(number, variant)):
        return f"{variant} deal {number} ({name}) is not won within {MOST_NODES} nodes"
    if name in LEVELS and not is_at_level(variant, number, name):
        return f"{variant} deal {number} is not {name}, or not fair"
    if number in rated and daily_rating(variant, number) != rated[number]:
        return f"{variant} deal {number} ({name}) is wrongly rated “{rated[number]}”"
    return None
