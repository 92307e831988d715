"""The coach beside the simple player and the solver, with no undo: python -m bench.coach

Also checks the chances that it states, and times its decisions. Training deals its own shuffles, so
no numbered deal is trained on. With Numba installed the games are played by the compiled coach.
"""

import json
from argparse import ArgumentParser
from collections import defaultdict
from functools import partial
from statistics import mean, median, quantiles
from time import process_time
from typing import NamedTuple

from game import advise, deal
from game.cli.arguments import add_jobs, add_variants, chosen_variants
from game.cli.fairness import CoachGame, coach_game
from game.cli.parallel import ProgressLine, in_order
from game.cli.site.sources import STATIC
from game.cli.survey import wilson_interval
from game.rules.position import replay
from game.solver.blind import wins_blind
from game.solver.search import Search

FIRST_DEAL = 5_000_001
DEALS = {"yukon": 5000, "russian": 5000, "double": 500}
TIMED_DEALS = {"yukon": 30, "russian": 60, "double": 6}
SOLVER_NODES = 20_000
LEAST_IN_A_BAND = 1000
FIGURES = STATIC / "deals" / "players.json"


class Games(NamedTuple):
    simple: bool
    coach: CoachGame
    solver: bool


def play(variant: str, number: int) -> Games:
    start = deal(number, variant)
    search = Search(start)
    for _ in range(SOLVER_NODES // 5):
        if search.advance(float("inf"), 5) or search.has_win:
            break
    return Games(wins_blind(start, number), coach_game(start), search.has_win)


def strength(games: list[Games]) -> dict[str, int]:
    wins = {
        "simple": sum(each.simple for each in games),
        "coach": sum(each.coach.won for each in games),
        "solver": sum(each.solver for each in games),
    }
    for player, count in wins.items():
        low, high = wilson_interval(count, len(games))
        print(f"  {player:7}{count:6} won {count / len(games):7.1%}  ({low:.1%} to {high:.1%})")
    return {"deals": len(games)} | wins


def calibration(games: list[CoachGame]) -> None:
    bands = defaultdict(list)
    for won, chances in games:
        for chance in chances:
            bands[min(int(chance * 10), 9)].append((chance, won))
    for band, decisions in sorted(bands.items()):
        stated, result = map(mean, zip(*decisions, strict=True))
        print(
            f"  {band * 10:3} to {band * 10 + 10:3}%:{len(decisions):7} decisions, stated {stated:6.1%},"
            f" won {result:6.1%}, off by {100 * (stated - result):+.1f}",
            *["(too few to judge)"] * (len(decisions) < LEAST_IN_A_BAND),
        )


def speed(variant: str, games: list[Games]) -> None:
    """Plays the first games again in plain Python, which must say just what the compiled coach said."""
    times = []
    for number, expected in enumerate(games[: TIMED_DEALS[variant]], FIRST_DEAL):
        position, chances = deal(number, variant), []
        while not position.is_won:
            before = process_time()
            chance, plan = advise(position)
            times.append(1000 * (process_time() - before))
            chances += [chance] * (sum(position.hidden) > 1)
            if plan is None:
                break
            position = replay(position, plan)[-1]
        if (position.is_won, chances) != expected.coach:
            raise SystemExit(f"{variant} deal {number} went differently in plain Python")
    print(
        f"  {len(times)} decisions in plain Python, the same: median {median(times):.1f} ms,"
        f" p95 {quantiles(times, n=20)[-1]:.0f} ms, slowest {max(times):.0f} ms of processor time",
        flush=True,
    )


def measure(variant: str, deals: int, jobs: int | None) -> dict[str, int]:
    numbers, games, progress = range(FIRST_DEAL, FIRST_DEAL + deals), [], ProgressLine()
    for each in in_order(partial(play, variant), numbers, jobs):
        games.append(each)
        progress.report(f"{variant}: {len(games)} of {deals} deals")
    print(f"{variant}, deals {numbers[0]} to {numbers[-1]}, with 95% intervals")
    figures = strength(games)
    calibration([each.coach for each in games])
    speed(variant, games)
    return figures


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, metavar="N", help="default: 5,000, or 500 with two decks")
    parser.add_argument("--save", action="store_true", help="keep the wins for the rules pages")
    add_variants(parser)
    add_jobs(parser)
    arguments = parser.parse_args()
    figures = {
        variant: measure(variant, arguments.deals or DEALS[variant], arguments.jobs)
        for variant in chosen_variants(arguments)
    }
    if arguments.save:
        FIGURES.write_text(json.dumps(json.loads(FIGURES.read_bytes()) | figures) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
