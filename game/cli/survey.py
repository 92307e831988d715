"""How many of a range of deals can be won."""

from collections import Counter
from functools import partial
from math import sqrt
from time import process_time

from game.cli.parallel import ProgressLine, in_order
from game.rules.deals import deal
from game.solver.search import Verdict, solve

_Z_95 = 1.959964


def survey(variant: str, numbers: range, seconds: float, jobs: int | None) -> dict[str, int]:
    """The number of ``deals``, and of each verdict."""
    counts: Counter[Verdict] = Counter()
    progress = ProgressLine()
    for verdict in in_order(partial(_verdict, variant, seconds), numbers, jobs):
        counts[verdict] += 1
        progress.report(f"{variant}: {counts.total()} of {len(numbers)} deals")
    return {"deals": len(numbers)} | {verdict.value: counts[verdict] for verdict in Verdict}


def _verdict(variant: str, seconds: float, number: int) -> Verdict:
    # Processor time, so that a busy machine leaves no more deals unknown than an idle one.
    return solve(deal(number, variant), seconds, clock=process_time).verdict


def wilson_interval(count: int, total: int) -> tuple[float, float]:
    """The 95% score interval of a share. Unlike the usual one, it is sound near 0 and 1."""
    centre = count + _Z_95**2 / 2
    spread = _Z_95 * sqrt(count * (total - count) / total + _Z_95**2 / 4)
    return max(centre - spread, 0) / (total + _Z_95**2), min((centre + spread) / (total + _Z_95**2), 1)


def describe(variant: str, numbers: range, counts: dict[str, int]) -> str:
    total = counts["deals"]
    lines = [f"{variant}, deals {numbers[0]} to {numbers[-1]}, with 95% intervals"]
    for verdict in Verdict:
        low, high = wilson_interval(counts[verdict], total)
        lines.append(
            f"  {verdict:8}{counts[verdict]:8} {counts[verdict] / total:8.2%}  {low:.2%} to {high:.2%}"
        )
    # An unknown deal may be either, so it counts as lost for the lower end and as won for the upper.
    low = wilson_interval(counts[Verdict.WON], total)[0]
    high = wilson_interval(total - counts[Verdict.LOST], total)[1]
    return "\n".join([*lines, f"  winnable: {low:.2%} to {high:.2%}"])
