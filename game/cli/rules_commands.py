"""The commands ``deal``, ``moves`` and ``play``."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable

from game.rules.deals import deal
from game.rules.moves import parse_line
from game.rules.position import Position, replay
from game.rules.variants import DEFAULT_VARIANT, VARIANTS


def register(add_command: Callable[[str, str, Callable[[Namespace], None]], ArgumentParser]) -> None:
    command = add_command("deal", "print each deal's position", _deal)
    command.add_argument("numbers", nargs="+", metavar="NUMBER", help="as in PySolFC; KPat's differ")
    command.add_argument("--variant", default=DEFAULT_VARIANT, metavar="ID", help=", ".join(VARIANTS))

    command = add_command("moves", "print every legal move", _moves)
    command.add_argument("position", metavar="POSITION")

    command = add_command("play", "print the position after the moves", _play)
    command.add_argument("position", metavar="POSITION")
    command.add_argument("moves", nargs="*", default=[], metavar="MOVE")


def _deal(arguments: Namespace) -> None:
    print(*[deal(number, arguments.variant) for number in arguments.numbers], sep="\n")


def _moves(arguments: Namespace) -> None:
    for move in Position.parse(arguments.position).moves():
        print(move)


def _play(arguments: Namespace) -> None:
    print(replay(Position.parse(arguments.position), parse_line(" ".join(arguments.moves)))[-1])
