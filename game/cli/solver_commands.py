"""The commands ``solve``, ``survey`` and ``catalogue``."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable


def register(add_command: Callable[[str, str, Callable[[Namespace], None]], ArgumentParser]) -> None:
    command = add_command("solve", "decide each position, one a line", _solve)
    command.add_argument("--seconds", type=float, default=10)


def _solve(arguments: Namespace) -> None:
    import sys

    from game import Position, solve

    for position in [Position.parse(line) for line in sys.stdin]:
        solution = solve(position, arguments.seconds)
        print(solution.verdict, *solution.line or ())
