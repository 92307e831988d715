"""The command ``puzzles``. It imports late, so that the others start fast."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable

from game.cli.arguments import add_jobs


def register(add_command: Callable[[str, str, Callable[[Namespace], None]], ArgumentParser]) -> None:
    puzzles = add_command("puzzles", "list the shipped puzzles, or make and check them", _puzzles)
    task = puzzles.add_mutually_exclusive_group()
    task.add_argument("--json", action="store_true", help="answer in JSON")
    task.add_argument("--make", metavar="FILE", help="add the puzzles that FILE lacks, and check them all")
    add_jobs(puzzles)


def _puzzles(arguments: Namespace) -> None:
    import json
    from pathlib import Path

    from game.puzzles.shipped import shipped

    if arguments.make is not None:
        from game.cli.puzzle_making import make

        make(Path(arguments.make), arguments.jobs)
        return
    for puzzle in shipped().values():
        row = {
            "id": puzzle.id,
            "position": str(puzzle.position()),
            "theme": puzzle.theme,
            "moves": puzzle.length,
            "line": puzzle.solution,
        }
        print(json.dumps(row) if arguments.json else "\t".join(map(str, row.values())))
