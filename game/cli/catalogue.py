"""Making and checking the lists of fair deals, and the ratings of the daily ones."""

import json
from collections import Counter
from functools import partial
from math import inf
from pathlib import Path
from typing import Any, TypeAlias, TypedDict

from game.cli.errors import CommandError
from game.cli.fairness import is_fair
from game.cli.parallel import Progress, in_order
from game.play.catalogue import LUCK, RATINGS
from game.rules.deals import MAX_DEAL, deal
from game.solver.difficulty import GAMES, LEVELS, nearest_level, rate
from game.solver.search import Verdict, solve

MOST_NODES = 3000
"""The most that the solver may need to win a listed deal. Unlike a time, it is the same on every machine."""
CATALOGUE, DAILY, DAILY_RATINGS = "catalogue.json", "daily.json", "ratings.json"
_SELDOM_WINNABLE = ("russian",)
_BATCH = 200

Levels: TypeAlias = dict[str, list[int]]


class _Scan(TypedDict):
    """How far the search for one variant's deals has come."""

    per_level: int
    next_number: int
    found: dict[str, list[tuple[int, int]]]
    """For each level, its deals' numbers with their blind wins."""


def is_quick_win(variant: str, number: int) -> bool:
    return solve(deal(number, variant), inf, MOST_NODES).verdict == Verdict.WON


def generate(folder: Path, variants: list[str], per_level: int | None, jobs: int | None, work: Path) -> None:
    """Fill each level with its lowest deal numbers. Neither jobs nor interruptions change the result."""
    catalogue = _read_catalogue(folder) if (folder / CATALOGUE).exists() else {}
    daily = _read_json(folder / DAILY) if (folder / DAILY).exists() else {}
    sizes = {
        name: per_level or max(map(len, catalogue.get(name, {}).values()), default=0) for name in variants
    }
    if not all(sizes.values()):
        raise CommandError(f"{folder / CATALOGUE} has no sizes to keep: give --per-level")
    folder.mkdir(parents=True, exist_ok=True)
    scans = _read_scans(work)
    progress = Progress()
    for variant, size in sizes.items():
        if variant not in scans or scans[variant]["per_level"] != size:
            scans[variant] = _Scan(per_level=size, next_number=1, found={level: [] for level in LEVELS})
        scan = scans[variant]
        reserved = set(_numbers(daily.get(variant, []), f"{DAILY}: {variant}"))
        while any(len(found) < size for found in scan["found"].values()):
            _scan_batch(variant, scan, reserved, jobs)
            _write_json(work, scans)
            filled = ", ".join(f"{level} {len(found)}/{size}" for level, found in scan["found"].items())
            progress.report(f"{variant}: {filled}, at deal {scan['next_number']}")
        catalogue[variant] = _levels(scan)
        print(f"{variant}: {size} deals a level", flush=True)
    _write_json(folder / CATALOGUE, catalogue)
    work.unlink()


def _scan_batch(variant: str, scan: _Scan, reserved: set[int], jobs: int | None) -> None:
    found, size, first = scan["found"], scan["per_level"], scan["next_number"]
    wanted = [level for level in LEVELS if len(found[level]) < size]
    numbers = [number for number in range(first, first + min(_BATCH, 10 * size)) if number not in reserved]
    for number, rating in zip(
        numbers, in_order(partial(_rating, variant, wanted), numbers, jobs), strict=True
    ):
        if rating and len(found[rating[0]]) < size:
            found[rating[0]].append((number, rating[1]))
    scan["next_number"] += min(_BATCH, 10 * size)


def _rating(variant: str, wanted: list[str], number: int) -> tuple[str, int] | None:
    # The checks go in the order that refuses a deal soonest.
    if variant in _SELDOM_WINNABLE and not is_quick_win(variant, number):
        return None
    start = deal(number, variant)
    rating = rate(start, wanted)
    return rating if rating and is_fair(start) and is_quick_win(variant, number) else None


def _levels(scan: _Scan) -> Levels:
    levels = {}
    for level, found in scan["found"].items():
        # A level opens with a deal that the blind player never lost, if it has one: a newcomer's first.
        opener = next((number for number, wins in found if wins == GAMES), found[0][0])
        levels[level] = [opener, *(number for number, _ in found if number != opener)]
    return levels


def daily_rating(variant: str, number: int) -> str:
    start = deal(number, variant)
    return nearest_level(start) if is_fair(start) else LUCK


def rate_daily(folder: Path, variants: list[str], jobs: int | None) -> None:
    daily, ratings, progress = _read_json(folder / DAILY), _read_ratings(folder), Progress()
    for variant in variants:
        numbers, found = _numbers(daily.get(variant), f"{DAILY}: {variant}"), []
        for rating in in_order(partial(daily_rating, variant), numbers, jobs):
            found.append(rating)
            progress.report(f"{variant}: {len(found)} of {len(numbers)} daily deals")
        ratings[variant] = "".join(rating[0] for rating in found)
        _write_json(folder / DAILY_RATINGS, ratings)
        print(
            f"{variant}:", ", ".join(f"{found.count(each)} {each}" for each in RATINGS.values()), flush=True
        )


def listed(folder: Path, variant: str) -> list[tuple[int, str]]:
    """Each deal's number and level."""
    levels = _read_catalogue(folder).get(variant, {})
    return sorted((number, level) for level, numbers in levels.items() for number in numbers)


def verify(folder: Path, variants: list[str], jobs: int | None) -> None:
    """Win and rate every listed deal again. Raises at the first that fails."""
    catalogue, daily, ratings = _read_catalogue(folder), _read_json(folder / DAILY), _read_ratings(folder)
    progress = Progress()
    for variant in variants:
        levels = catalogue.get(variant, {})
        lists = {level: _numbers(levels.get(level), f"{CATALOGUE}: {variant} {level}") for level in LEVELS}
        lists["daily"] = _numbers(daily.get(variant), f"{DAILY}: {variant}")
        entries = [(name, number) for name, numbers in lists.items() for number in numbers]
        for number, times in Counter(number for _, number in entries).items():
            if times > 1:
                raise CommandError(f"{variant} deal {number} is listed {times} times")
        letters = ratings.get(variant, "")
        if letters and len(letters) != len(lists["daily"]):
            raise CommandError(f"{DAILY_RATINGS}: {variant} has not one letter for each daily deal")
        rated = dict(zip(lists["daily"], map(RATINGS.__getitem__, letters), strict=False))
        for index, fault in enumerate(in_order(partial(_fault, variant, rated), entries, jobs), 1):
            if fault:
                raise CommandError(fault)
            progress.report(f"{variant}: {index} of {len(entries)} deals")
        print(
            f"{variant}: verified",
            ", ".join(f"{len(each)} {name}" for name, each in lists.items()),
            flush=True,
        )


def _fault(variant: str, rated: dict[int, str], entry: tuple[str, int]) -> str | None:
    name, number = entry
    if not is_quick_win(variant, number):
        return f"{variant} deal {number} ({name}) is not won within {MOST_NODES} nodes"
    if name in LEVELS and rate(deal(number, variant), [name]) is None:
        return f"{variant} deal {number} is not {name}"
    if name in LEVELS and not is_fair(deal(number, variant)):
        return f"{variant} deal {number} ({name}) is not fair: the coach loses it"
    if number in rated and daily_rating(variant, number) != rated[number]:
        return f"{variant} deal {number} ({name}) is wrongly rated “{rated[number]}”"
    return None


def _read_catalogue(folder: Path) -> dict[str, Levels]:
    catalogue = _read_json(folder / CATALOGUE)
    for variant, levels in catalogue.items():
        if not isinstance(levels, dict):
            raise CommandError(f"{CATALOGUE}: {variant} is not a table of levels")
        for level, numbers in levels.items():
            _numbers(numbers, f"{CATALOGUE}: {variant} {level}")
    return catalogue


def _read_ratings(folder: Path) -> dict[str, str]:
    ratings = _read_json(folder / DAILY_RATINGS) if (folder / DAILY_RATINGS).exists() else {}
    for variant, letters in ratings.items():
        if not isinstance(letters, str) or not set(letters) <= set(RATINGS):
            raise CommandError(f"{DAILY_RATINGS}: {variant} is not a row of the letters {', '.join(RATINGS)}")
    return ratings


def _read_scans(work: Path) -> dict[str, _Scan]:
    scans = _read_json(work) if work.exists() else {}
    if not all(isinstance(scan, dict) and scan.keys() == _Scan.__required_keys__ for scan in scans.values()):
        raise CommandError(f"{work} is not a catalogue's working file: name another with --work")
    return scans


def _numbers(value: object, where: str) -> list[int]:
    if not isinstance(value, list) or not all(type(item) is int and 0 < item <= MAX_DEAL for item in value):
        raise CommandError(f"{where} is not a list of deal numbers")
    return value


def _read_json(path: Path) -> dict[str, Any]:
    try:
        value = json.loads(path.read_bytes())
    except OSError as error:
        raise CommandError(f"cannot read {path}: {error.strerror}") from error
    except ValueError as error:
        raise CommandError(f"{path} is not JSON: {error}") from error
    if not isinstance(value, dict):
        raise CommandError(f"{path} does not hold a JSON object")
    return value


def _write_json(path: Path, value: object) -> None:
    """Whole or not at all, so that an interruption leaves the last good file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(path.name + ".part")
    draft.write_text(json.dumps(value, separators=(",", ":")) + "\n", encoding="utf-8")
    draft.replace(path)
