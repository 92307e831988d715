"""The entry point of ``yukon`` and ``python3 -m game``."""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Sequence
from typing import NoReturn

from game.cli import (
    coach_commands,
    puzzle_commands,
    review_commands,
    rules_commands,
    site_commands,
    solver_commands,
)
from game.cli.errors import CommandError
from game.rules.errors import InputError


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise CommandError(message)


def _build_parser() -> ArgumentParser:
    parser = _Parser(prog="yukon", description="Yukon solitaire. With no command, serves the game.")
    commands = parser.add_subparsers(metavar="COMMAND")

    def add_command(name: str, summary: str, run: Callable[[Namespace], None]) -> ArgumentParser:
        command = commands.add_parser(name, help=summary, description=summary)
        command.set_defaults(run=run)
        return command

    site_commands.register(parser, add_command)
    rules_commands.register(add_command)
    solver_commands.register(add_command)
    coach_commands.register(add_command)
    review_commands.register(add_command)
    puzzle_commands.register(add_command)
    return parser


def _parse(argv: Sequence[str] | None) -> Namespace:
    """An option may stand before a command's moves, which older Pythons then leave unread."""
    arguments, unread = _build_parser().parse_known_args(argv)
    if unread and ("moves" not in arguments or any(word.startswith("-") for word in unread)):
        raise CommandError(f"unrecognized arguments: {' '.join(unread)}")
    if unread:
        arguments.moves = [*arguments.moves, *unread]
    return arguments


def main(argv: Sequence[str] | None = None) -> int:
    try:
        arguments = _parse(argv)
        arguments.run(arguments)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader has gone, as after `| head`. Python would flush again at exit, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except (CommandError, InputError, OSError) as error:
        print("yukon:", *str(error).splitlines(), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0
