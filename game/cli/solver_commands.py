"""The commands ``solve``, ``survey`` and ``catalogue``. They import late, so that the others start fast."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from functools import partial
from math import inf

from game.cli.arguments import add_jobs, add_variants, chosen_variants, count
from game.cli.errors import CommandError
from game.rules.deals import parse_deal_number
from game.rules.errors import quote
from game.rules.moves import line_text
from game.rules.position import Position
from game.rules.variants import DEFAULT_VARIANT

_DEALS_FOLDER = "static/deals"
_MOST_PER_LEVEL = 100_000
_MOST_SURVEYED = 10_000_000


def register(add_command: Callable[[str, str, Callable[[Namespace], None]], ArgumentParser]) -> None:
    solve = add_command("solve", "decide each position of a file, one a line", _solve)
    solve.add_argument("file", nargs="?", default="-", metavar="FILE", help="default: standard input")
    solve.add_argument("--variant", default=DEFAULT_VARIANT, metavar="ID", help="of boards, which name none")

    survey = add_command("survey", "count the won, lost and unknown deals in a range", _survey)
    survey.add_argument("first", metavar="FIRST")
    survey.add_argument("last", metavar="LAST")

    catalogue = add_command("catalogue", "make, list or verify the fair deals", _catalogue)
    task = catalogue.add_mutually_exclusive_group()
    task.add_argument(
        "--list",
        action="store_true",
        help=f"print one variant's deals and levels (default: {DEFAULT_VARIANT})",
    )
    task.add_argument("--verify", action="store_true", help="check the lists, and change nothing")
    task.add_argument("--rate-daily", action="store_true", help="rate the daily deals before February 2027")
    catalogue.add_argument(
        "--per-level",
        type=partial(count, _MOST_PER_LEVEL),
        metavar="N",
        help="make levels of this size, and no daily deals",
    )
    catalogue.add_argument("--folder", metavar="DIR", help=f"default: {_DEALS_FOLDER}")

    for command in (survey, catalogue):
        add_variants(command)
    for command in (solve, survey):
        command.add_argument(
            "--seconds", type=_seconds, default=10, metavar="S", help="for each (default: 10)"
        )
        command.add_argument("--json", action="store_true", help="answer in JSON")
    for command in (solve, survey, catalogue):
        add_jobs(command)


def _seconds(text: str) -> float:
    try:
        if 0 < float(text) < inf:
            return float(text)
    except ValueError:
        pass
    raise ArgumentTypeError(f"“{quote(text)}” is not a number of seconds above 0, such as 2.5")


def _solve(arguments: Namespace) -> None:
    import json

    from game.cli.parallel import in_order
    from game.cli.position_file import read_positions
    from game.solver.search import solve

    positions = read_positions(arguments.file, Position.parse, arguments.variant)
    for solution in in_order(partial(solve, seconds=arguments.seconds), positions, arguments.jobs):
        if arguments.json:
            line = None if solution.line is None else line_text(solution.line)
            answer = solution._asdict() | {"line": line, "seconds": round(solution.seconds, 4)}
            print(json.dumps(answer), flush=True)
        else:
            print(solution.verdict, *solution.line or (), flush=True)


def _survey(arguments: Namespace) -> None:
    import json

    from game.cli.survey import describe, survey

    first, last = parse_deal_number(arguments.first), parse_deal_number(arguments.last)
    if not 0 <= last - first < _MOST_SURVEYED:
        raise CommandError(f"deals {first} to {last} are not a range of 1 to {_MOST_SURVEYED} deals")
    numbers = range(first, last + 1)
    results = {}
    for variant in chosen_variants(arguments):
        results[variant] = survey(variant, numbers, arguments.seconds, arguments.jobs)
        if not arguments.json:
            print(describe(variant, numbers, results[variant]), flush=True)
    if arguments.json:
        print(json.dumps(results))


def _catalogue(arguments: Namespace) -> None:
    from pathlib import Path

    from game.cli.catalogue import generate, listed, rate_daily, verify
    from game.cli.site.sources import STATIC

    folder, variants = Path(arguments.folder or _DEALS_FOLDER), chosen_variants(arguments)
    if arguments.list:
        for number, level in listed(folder if arguments.folder else STATIC / "deals", variants[0]):
            print(number, level)
    elif arguments.rate_daily:
        rate_daily(folder, variants, arguments.jobs)
    elif arguments.verify:
        verify(folder, variants, arguments.jobs)
    else:
        generate(folder, variants, arguments.per_level, arguments.jobs)
