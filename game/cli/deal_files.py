"""Reading and writing the files of static/deals."""

import json
from pathlib import Path
from typing import Any, TypeAlias

from game.cli.errors import CommandError
from game.play.catalogue import RATINGS
from game.rules.deals import MAX_DEAL
from game.solver.difficulty import LEVELS

CATALOGUE, WEEKS, DAILY, DAILY_RATINGS = "catalogue.json", "weeks.json", "daily.json", "ratings.json"

Levels: TypeAlias = dict[str, list[int]]


def read_levels(path: Path) -> dict[str, Levels]:
    """Each variant's deals by level, as the catalogue and the weeks hold them."""
    variants = {}
    for variant, levels in _read_json(path).items():
        if not isinstance(levels, dict):
            raise CommandError(f"{path.name}: {variant} is not a table of levels")
        variants[variant] = {
            level: _numbers(levels.get(level), f"{path.name}: {variant} {level}") for level in LEVELS
        }
    return variants


def read_daily(folder: Path, variant: str) -> list[int]:
    return _numbers(_read_json(folder / DAILY).get(variant, []), f"{DAILY}: {variant}")


def read_ratings(folder: Path) -> dict[str, str]:
    ratings = _read_json(folder / DAILY_RATINGS) if (folder / DAILY_RATINGS).exists() else {}
    for variant, letters in ratings.items():
        if not isinstance(letters, str) or not set(letters) <= set(RATINGS):
            raise CommandError(f"{DAILY_RATINGS}: {variant} is not a row of the letters {', '.join(RATINGS)}")
    return ratings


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


def write_json(path: Path, value: object) -> None:
    """Whole or not at all, so that an interruption leaves the last good file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(path.name + ".part")
    draft.write_text(json.dumps(value, separators=(",", ":")) + "\n", encoding="utf-8")
    draft.replace(path)
