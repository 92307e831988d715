"""The listed deals, on seeds that did not choose them: python -m bench.solver_levels [PART]

``levels`` plays the sound and the simple player, and ``blame`` reviews the simple player's lost Yukon games.
"""

import json
from argparse import ArgumentParser
from collections.abc import Iterator
from functools import partial
from itertools import islice
from random import Random
from statistics import fmean, stdev

from game import deal
from game.cli.arguments import add_jobs, add_variants, chosen_variants
from game.cli.deal_files import CATALOGUE, WEEKS, read_levels, write_json
from game.cli.fairness import sound_games
from game.cli.parallel import in_order
from game.cli.site.sources import STATIC
from game.cli.survey import wilson_interval
from game.coach.review.judge import Judge
from game.coach.review.verdicts import THOROUGH, deciding
from game.coach.sight import Sight
from game.rules.moves import Move
from game.rules.position import replay
from game.solver.blind import best_visible_move, wins_blind
from game.solver.difficulty import LEVELS
from game.solver.search import Verdict
from game.solver.slices import finish

FOLDER = STATIC / "deals"
FIGURES = FOLDER / "sound.json"
FIRST_SEED = 1000
GAMES = {"yukon": 1700, "russian": 1200}
"""By each player on each level, spread evenly over its deals."""
TUNED_ON, REVIEWS = 20, 50
"""Lost games a level. The judge was tuned on the first ones, so those that follow are measured."""


def deals_of(variant: str, level: str) -> list[int]:
    """Those of the catalogue and of the weeks, shuffled."""
    lists = (read_levels(FOLDER / name).get(variant, {}) for name in (CATALOGUE, WEEKS))
    numbers = [number for levels in lists for number in levels.get(level, [])]
    return Random(0).sample(numbers, len(numbers))


def play(variant: str, seeds: range, number: int) -> tuple[float, float]:
    """The shares won by the sound player and by the simple one. Every game is played to its end."""
    start = deal(number, variant)
    return fmean(sound_games(start, seeds)), fmean(wins_blind(start, seed) for seed in seeds)


def described(shares: tuple[float, ...]) -> str:
    return f"{fmean(shares):5.1%} ± {1.96 * stdev(shares) / len(shares) ** 0.5:.1%}"


def levels(variant: str, jobs: int | None) -> dict[str, float]:
    figures = {}
    for level in LEVELS:
        numbers = deals_of(variant, level)
        seeds = range(FIRST_SEED, FIRST_SEED + max(GAMES.get(variant, 100) // len(numbers), 1))
        sound, simple = zip(*in_order(partial(play, variant, seeds), numbers, jobs), strict=True)
        figures[level] = round(fmean(sound), 3)
        print(
            f"{variant:8}{level:7}{len(numbers):4} deals, {len(seeds):2} games each:"
            f" the sound player wins {described(sound)}, the simple player {described(simple)}",
            flush=True,
        )
    return figures


def lost_games(numbers: list[int]) -> Iterator[tuple[int, list[Move]]]:
    """Of the simple player with no noise, as it never played in choosing the deals.

    Where it gives up in a position that can still be won, nothing has been lost.
    """
    for number in numbers:
        position, moves = deal(number), []
        while move := best_visible_move(position):
            moves.append(move)
            position = position.play(move)
        if not position.is_won and finish(deciding(position, THOROUGH)) is not Verdict.WON:
            yield number, moves


def is_blamed(game: tuple[int, list[Move]]) -> bool:
    """By the review's own judge, which can stop at the first blame."""
    (number, moves), judge = game, Judge()
    sights = map(Sight.of, replay(deal(number), moves))
    return any(finish(judge.ruling(sight, move)).label for sight, move in zip(sights, moves, strict=False))


def blame(jobs: int | None) -> None:
    for level in LEVELS:
        games = list(islice(lost_games(deals_of("yukon", level)), TUNED_ON, TUNED_ON + REVIEWS))
        blamed = sum(in_order(is_blamed, games, jobs))
        low, high = wilson_interval(blamed, len(games))
        print(
            f"yukon   {level:7}a move is blamed in {blamed} of {len(games)} losses",
            f"({low:.0%} to {high:.0%})",
            flush=True,
        )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=("levels", "blame"), help="default: both")
    parser.add_argument(
        "--save", action="store_true", help=f"write the sound player's wins to {FIGURES.name}"
    )
    add_variants(parser)
    add_jobs(parser)
    arguments = parser.parse_args()
    if arguments.part != "blame":
        figures = {variant: levels(variant, arguments.jobs) for variant in chosen_variants(arguments)}
        if arguments.save:
            write_json(FIGURES, json.loads(FIGURES.read_bytes()) | figures)
    if arguments.part != "levels":
        blame(arguments.jobs)


if __name__ == "__main__":
    main()
