"""Self-play on shuffled packs. A replay buffer keeps what each position turned out to be worth: TD(λ)."""

from heapq import heappop, heappush
from typing import Any, NamedTuple

import numpy as np
from numba import njit

import game.cli.training.compiled  # noqa: F401 (it lets Numba call the coach)
from game.coach.features import describe
from game.coach.network import log_odds
from game.coach.search import after, best_end, layout_key, search
from game.coach.spread import (
    DOWN,
    HIDDEN,
    NO_CARD,
    STATE,
    TURNING,
    UNDER,
    Pack,
    face_down_spread,
    lay,
    legal_moves,
    reveal,
    send_safe_cards_up,
)

_ENDGAME_NODES = 500


class ReplayBuffer(NamedTuple):
    """A ring of recent positions, each as its rows, its head and the chance that it should be given."""

    rows: Any
    heads: Any
    targets: Any
    written: Any


class PlaySettings(NamedTuple):
    effort: int
    patience: int
    trace: float
    """λ: how much of a target comes from further on, rather than from the next plan's value."""
    exploration: float
    """How often it takes any plan rather than the best, so as to learn what poor ones are worth."""


@njit
def seed_games(seed: int) -> None:
    np.random.seed(seed)


@njit
def practise(
    pack: Pack, net: Any, shape: Any, settings: PlaySettings, buffer: ReplayBuffer, games: int
) -> int:
    """Play that many games, and count the wins. ``shape`` has each column's size and face-down count."""
    wins = 0
    for _ in range(games):
        stock = list(np.random.permutation(pack.size))
        spread = face_down_spread(pack)
        for column, (size, face_down) in enumerate(shape):
            spread[DOWN + column] = face_down
            for _ in range(size - face_down):
                lay(pack, spread, _draw(pack, spread, stock), column)
        wins += _play(pack, net, spread, stock, settings, buffer)
    return wins


@njit
def _play(
    pack: Pack, net: Any, spread: Any, stock: list[int], settings: PlaySettings, buffer: ReplayBuffer
) -> bool:
    decisions = []
    is_won = False
    while spread[DOWN : DOWN + pack.columns].any():
        tree: Any = search(pack, net, spread, settings.effort, settings.patience)
        if len(tree.ends) == 0:
            _remember(pack, buffer, tree.nodes[0].spread, 0.0)
            break
        best = chosen = best_end(tree, 0)
        if np.random.random() < settings.exploration:
            chosen = tree.ends[np.random.randint(len(tree.ends))]
        end = tree.nodes[chosen].spread
        card = _draw(pack, end, stock)
        chance, luck = _logistic(tree.nodes[best].value), _luck(pack, net, end, card)
        decisions.append((_on_the_way(tree, best), end, chance, luck, chosen == best))
        spread = end.copy()
        reveal(pack, spread, card)
    else:
        is_won = _is_winnable(pack, spread)
    target = 1.0 if is_won else 0.0
    for before, end, chance, luck, was_best in decisions[::-1]:
        _remember(pack, buffer, end, target - luck)
        target = chance + settings.trace * (target - luck - chance) if was_best else chance
        if before[TURNING] < 0:
            _remember(pack, buffer, before, target)
    return is_won


@njit
def _draw(pack: Pack, spread: Any, stock: list[int]) -> int:
    """A card is drawn only as it turns. Of two hidden copies the later comes first, as in spread_of."""
    first = stock.pop() // pack.decks * pack.decks
    last = first + pack.decks - 1
    return last if spread[STATE + last] == HIDDEN else first


@njit
def _on_the_way(tree: Any, end: int) -> Any:
    """Mostly the start, and otherwise a position from which the plan goes on."""
    index = tree.nodes[end].parent if np.random.random() < 0.4 else 0
    while index and np.random.random() < 0.5:
        index = tree.nodes[index].parent
    return tree.nodes[index].spread


@njit
def _luck(pack: Pack, net: Any, end: Any, turned: int) -> float:
    """How much better ``turned`` looks than the average face-down card.

    It is zero on average, so taking it off a target removes noise and adds no bias.
    """
    total = own = 0.0
    count = 0
    for card in range(pack.size):
        if end[STATE + card] == HIDDEN:
            spread = end.copy()
            reveal(pack, spread, card)
            send_safe_cards_up(pack, spread)
            chance = _logistic(log_odds(net, describe(pack, spread), spread[TURNING] >= 0))
            total, count = total + chance, count + 1
            if card == turned:
                own = chance
    return own - total / count if count > 1 else 0.0


@njit
def _is_winnable(pack: Pack, start: Any) -> bool:
    """Stands in for the solver once all is face up. Such a game is seldom lost, so doubt counts as a win."""
    spreads, queue, seen = [start], [(0, 0)], {layout_key(pack, start)}
    while len(queue) > 0:
        parent = spreads[-heappop(queue)[1]]
        for card, target in legal_moves(pack, parent):
            spread = after(pack, parent, card, target)
            key = layout_key(pack, spread)
            if key not in seen:
                seen.add(key)
                on_lower_cards = 0
                for each in range(pack.size):
                    under = spread[UNDER + each]
                    on_lower_cards += under < NO_CARD and pack.ranks[under] < pack.ranks[each]
                if on_lower_cards == 0 or len(spreads) == _ENDGAME_NODES:
                    return True
                heappush(queue, (on_lower_cards, -len(spreads)))
                spreads.append(spread)
    return False


@njit
def _remember(pack: Pack, buffer: ReplayBuffer, spread: Any, target: float) -> None:
    at = buffer.written[0] % len(buffer.targets)
    for slot, row in enumerate(describe(pack, spread)):
        buffer.rows[at, slot] = row
    buffer.heads[at], buffer.targets[at] = spread[TURNING] >= 0, target
    buffer.written[0] += 1


@njit
def _logistic(odds: float) -> float:
    return float(1 / (1 + np.exp(-odds)))
