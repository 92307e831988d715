"""The command ``advise``. It imports late, so that the others start fast."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable

from game.cli.arguments import add_jobs
from game.rules.moves import line_text
from game.rules.variants import DEFAULT_VARIANT


def register(add_command: Callable[[str, str, Callable[[Namespace], None]], ArgumentParser]) -> None:
    advise = add_command("advise", "give a plan and the odds from the face-up cards alone", _advise)
    advise.add_argument("file", nargs="?", default="-", metavar="FILE", help="default: standard input")
    advise.add_argument("--variant", default=DEFAULT_VARIANT, metavar="ID", help="of boards, which name none")
    advise.add_argument("--json", action="store_true", help="answer in JSON")
    add_jobs(advise)


def _advise(arguments: Namespace) -> None:
    import json

    from game.cli.parallel import in_order
    from game.cli.position_file import read_positions
    from game.coach.advice import advise
    from game.coach.sight import Sight

    sights = read_positions(arguments.file, Sight.parse, arguments.variant)
    for chance, plan in in_order(advise, sights, arguments.jobs):
        if arguments.json:
            answer = {"chance": chance, "plan": None if plan is None else line_text(plan)}
            print(json.dumps(answer), flush=True)
        else:
            print(f"{chance:.1%}", *(["no plan"] if plan is None else plan), flush=True)
