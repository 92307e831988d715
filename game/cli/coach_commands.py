"""The commands ``advise`` and ``train``. They import late, so that the others start fast."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from functools import partial

from game.cli.arguments import add_jobs, add_variants, chosen_variants, count
from game.cli.errors import CommandError
from game.rules.moves import line_text
from game.rules.variants import DEFAULT_VARIANT

_MOST_GAMES = 5_000_000
_MOST_PLANS = 1000


def register(add_command: Callable[[str, str, Callable[[Namespace], None]], ArgumentParser]) -> None:
    advise = add_command("advise", "give a plan and the odds from the face-up cards alone", _advise)
    advise.add_argument("file", nargs="?", default="-", metavar="FILE", help="default: standard input")
    advise.add_argument("--variant", default=DEFAULT_VARIANT, metavar="ID", help="of boards, which name none")
    advise.add_argument("--json", action="store_true", help="answer in JSON")
    advise.add_argument(
        "--plans", type=partial(count, _MOST_PLANS), metavar="N", help="list the N best plans too"
    )
    add_jobs(advise)

    train = add_command("train", "teach the coach by self-play (needs Numba)", _train)
    train.add_argument("--games", type=partial(count, _MOST_GAMES), metavar="N", help="default: as shipped")
    train.add_argument("--folder", default="game/coach/weights", metavar="DIR", help="default: %(default)s")
    add_variants(train)
    add_jobs(train)


def _advise(arguments: Namespace) -> None:
    import json

    from game.cli.parallel import in_order
    from game.cli.position_file import read_positions
    from game.coach.advice import plans
    from game.coach.sight import Sight

    sights = read_positions(arguments.file, Sight.parse, arguments.variant)
    for ranked in in_order(partial(plans, most=arguments.plans or 1), sights, arguments.jobs):
        listed = [{"plan": line_text(plan.moves), "chance": plan.chance} for plan in ranked]
        answer: dict[str, object] = {"chance": 0.0, "plan": None, **(listed[0] if listed else {})}
        if arguments.plans:
            answer["plans"] = listed
        if arguments.json:
            print(json.dumps(answer), flush=True)
        else:
            told = [" ".join([f"{plan.chance:.1%}", *map(str, plan.moves)]) for plan in ranked]
            print("\n  or ".join(told) or "0.0% no plan", flush=True)


def _train(arguments: Namespace) -> None:
    from importlib.util import find_spec
    from pathlib import Path

    from game.cli.parallel import in_order
    from game.cli.site.sources import write_whole

    variants, folder = chosen_variants(arguments), Path(arguments.folder)
    if find_spec("numba") is None:
        raise CommandError("training needs Numba: run pip install '.[train]' in a checkout")
    folder.mkdir(parents=True, exist_ok=True)

    from game.cli.training.course import train

    trained = in_order(partial(train, games=arguments.games), variants, arguments.jobs)
    for variant, weights in zip(variants, trained, strict=True):
        write_whole(folder / f"{variant}.bin", weights.to_bytes())
        print(f"{variant}: wrote {folder / variant}.bin", flush=True)
