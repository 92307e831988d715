"""Do the catalogue's levels differ on seeds that did not sort them? python3 -m bench.solver_levels

Also gives the coach's wins and the solver's time on the same deals.
"""

import json
from math import inf, sqrt
from pathlib import Path
from random import Random
from statistics import mean, stdev
from time import process_time

from game import Position, deal
from game.cli.fairness import coach_game
from game.solver.blind import best_visible_move, wins_blind
from game.solver.difficulty import GAMES
from game.solver.search import solve

CATALOGUE = Path(__file__).resolve().parents[1] / "static" / "deals" / "catalogue.json"
DEALS = 100
FRESH_SEEDS = range(GAMES, GAMES + 10)


def wins_without_whim(position: Position) -> bool:
    while move := best_visible_move(position):
        position = position.play(move)
    return position.is_won


def main() -> None:
    print(f"{DEALS} deals a level, {len(FRESH_SEEDS)} fresh games each, with 95% intervals over deals")
    for variant, levels in json.loads(CATALOGUE.read_text(encoding="utf-8")).items():
        for level, numbers in levels.items():
            starts = [deal(number, variant) for number in Random(0).sample(numbers, DEALS)]
            shares = [mean(wins_blind(start, seed) for seed in FRESH_SEEDS) for start in starts]
            slowest = max(solve(start, inf, clock=process_time).seconds for start in starts)
            coached = mean(coach_game(start, FRESH_SEEDS[0]).won for start in starts)
            margin = 1.96 * stdev(shares) / sqrt(DEALS)
            print(
                f"{variant:8}{level:7} blind wins {mean(shares):4.0%} ± {margin:.0%},"
                f" without chance {mean(map(wins_without_whim, starts)):4.0%},"
                f" the coach {coached:4.0%}, slowest solve {slowest * 1000:.0f} ms",
                flush=True,
            )


if __name__ == "__main__":
    main()
