"""The coach's front door: a plan and the chance of winning, from the face-up cards alone."""

from collections.abc import Iterable
from math import exp, inf
from typing import NamedTuple

from game.coach import search
from game.coach.digging import dig, might_turn
from game.coach.features import describe
from game.coach.network import log_odds, shipped_network
from game.coach.sight import Sight
from game.coach.spread import TURNING, Spread, as_moves, pack_of, send_safe_cards_up, spread_of
from game.rules.moves import Move
from game.rules.position import Position, replay
from game.solver.board import Work
from game.solver.search import Search, Solution, Verdict
from game.solver.slices import finish

EFFORT = 80
"""How many positions a decision values after it has met a first plan."""
PATIENCE = {1: 600, 2: 5000}
"""By decks: how many it values in looking for a first plan, before it turns to plain digging."""
_QUICK_PATIENCE = 40
SOLVER_NODES = 20_000


class Advice(NamedTuple):
    chance: float
    """How often the coach wins from here."""
    plan: tuple[Move, ...] | None
    """Up to the first move that turns a card; with none face down, a winning line. None if there is none."""


class Plan(NamedTuple):
    moves: tuple[Move, ...]
    chance: float
    """How often the coach wins after these moves, before the turned card is seen."""


def advise(sight: Sight) -> Advice:
    return finish(advising(sight))


def advising(sight: Sight, seed: int = 0, effort: int = EFFORT) -> Work[Advice]:
    """``advise`` in slices of a millisecond or so. A seed above 0 breaks near ties at random."""
    ranked = yield from _ranking(sight, seed, effort, most=1)
    return Advice(ranked[0].chance, ranked[0].moves) if ranked else Advice(0.0, None)


def glancing(sight: Sight) -> Work[Advice]:
    """A quarter of the effort and no digging, for play-outs that are averaged."""
    if sight.is_open:
        return (yield from advising(sight))
    pack, spread = pack_of(sight.variant), spread_of(sight)
    tree = yield from _growing(sight, spread, EFFORT // 4)
    if not tree.ends:
        return Advice(0.0, None)
    end = search.best_end(tree, 0)
    return Advice(chance_of(tree.nodes[end].value), as_moves(pack, spread, search.path_to(tree.nodes, end)))


def plans(sight: Sight, most: int = 10) -> list[Plan]:
    return finish(planning(sight, most))


def planning(sight: Sight, most: int = 10) -> Work[list[Plan]]:
    """The coach's plan, and then the others that it met by falling chance. No two end in one position."""
    return _ranking(sight, 0, EFFORT, most)


def chance(sight: Sight) -> float:
    """The chance at a glance: no search, so rougher than that of ``advise``. A card may be turning.

    With no card face down it has nothing to go by, and asks the solver.
    """
    if not any(sight.hidden):
        return advise(sight).chance
    pack, spread = pack_of(sight.variant), spread_of(sight)
    send_safe_cards_up(pack, spread)
    network = shipped_network(sight.variant.id)
    return chance_of(log_odds(network, describe(pack, spread), spread[TURNING] >= 0))


def _ranking(sight: Sight, seed: int, effort: int, most: int) -> Work[list[Plan]]:
    if sight.turning is not None:
        raise ValueError(f"name the card that turned in column {sight.turning + 1} first")
    if not sight.is_open:
        return (yield from _searched(sight, seed, effort, most))
    # A last face-down card is known by elimination, so the solver sees no more than the player.
    position = sight.filled(sight.unseen())
    solution = yield from solving(Search(position))
    if solution.line is None:
        found = (yield from _searched(sight, seed, effort, most)) if any(sight.hidden) else []
        return [plan._replace(chance=0.0) for plan in found] if solution.verdict == Verdict.LOST else found
    winning = Plan(_until_turn(position, solution.line), 1.0)
    if most == 1 or not any(sight.hidden):
        return [winning]
    solved = [winning]
    for plan in (yield from _searched(sight, seed, effort, most)):
        verdict = (yield from solving(Search(replay(position, plan.moves)[-1]))).verdict
        solved.append(plan._replace(chance={Verdict.WON: 1.0, Verdict.LOST: 0.0}.get(verdict, plan.chance)))
    return _distinct(sight, sorted(solved, key=lambda plan: -plan.chance), most)


def _until_turn(position: Position, line: tuple[Move, ...]) -> tuple[Move, ...]:
    for count, move in enumerate(line, 1):
        if position.turns_card(move):
            return line[:count]
        position = position.play(move)
    return line


def _distinct(sight: Sight, ranked: Iterable[Plan], most: int) -> list[Plan]:
    """The first plan to each end. With two decks, the search tells equal cards apart."""
    by_end: dict[Sight, Plan] = {}
    for plan in ranked:
        by_end.setdefault(sight.after(plan.moves), plan)
        if len(by_end) == most:
            break
    return list(by_end.values())


def solving(exact: Search) -> Work[Solution]:
    """The solver in slices, on a budget of nodes: unlike a time, it is the same on every run."""
    for _ in range(SOLVER_NODES // 5):
        if solution := exact.advance(inf, 5):
            return solution
        yield 5
    return exact.conclude()


def _searched(sight: Sight, seed: int, effort: int, most: int) -> Work[list[Plan]]:
    pack, spread = pack_of(sight.variant), spread_of(sight)
    tree = yield from _growing(sight, spread, effort)
    if not tree.ends:
        plan = (yield from last_resort(sight)) if tree.open else None
        return [plan] if plan else []
    best = search.best_end(tree, seed)

    def worth(end: int) -> float:
        """A plan that costs more than the coach's own is overrated by as much, so it never seems better."""
        node = tree.nodes[end]
        return node.value - max(node.cost - tree.nodes[best].cost, 0.0)

    ranked = (
        Plan(as_moves(pack, spread, search.path_to(tree.nodes, end)), chance_of(worth(end)))
        for end in sorted(tree.ends, key=lambda end: (end != best, -worth(end)))
    )
    return [next(ranked)] if most == 1 else _distinct(sight, ranked, most)


def _growing(sight: Sight, spread: Spread, effort: int) -> Work[search.SearchTree]:
    """If a first plan is slow to come, the solver's model may prove that there is none to look for."""
    pack, network = pack_of(sight.variant), shipped_network(sight.variant.id)
    tree = search.plant(pack, network, spread)
    for patience in (_QUICK_PATIENCE, PATIENCE[pack.decks]):
        while not search.is_grown(pack, tree, effort, patience):
            search.grow(pack, network, tree)
            yield 1
        if tree.ends or not tree.open or not might_turn(sight):
            break
    return tree


def last_resort(sight: Sight) -> Work[Plan | None]:
    """For when the search by value has run out of patience."""
    line = yield from dig(sight)
    return None if line is None else Plan(line, chance(sight.after(line)))


def chance_of(odds: float) -> float:
    # Rounded, since the last digits of exp differ between machines.
    return round(1 / (1 + exp(-max(odds, -30))), 4)
