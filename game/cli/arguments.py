"""Options that several commands share."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from functools import partial

from game.rules.errors import quote
from game.rules.variants import VARIANTS, parse_variant

_MOST_JOBS = 256


def count(most: int, text: str) -> int:
    try:
        if 1 <= int(text) <= most:
            return int(text)
    except ValueError:
        pass
    raise ArgumentTypeError(f"“{quote(text)}” is not a whole number from 1 to {most}")


def add_jobs(command: ArgumentParser) -> None:
    command.add_argument(
        "--jobs", type=partial(count, _MOST_JOBS), metavar="N", help="processes (default: one a core)"
    )


def add_variants(command: ArgumentParser) -> None:
    command.add_argument("--variant", metavar="ID", help=f"{', '.join(VARIANTS)} (default: all)")


def chosen_variants(arguments: Namespace) -> list[str]:
    return list(VARIANTS) if arguments.variant is None else [parse_variant(arguments.variant).id]
