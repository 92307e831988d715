"""The orders in which the planner tries events. They decide which win is found, never whether one exists."""

from collections.abc import Sequence
from itertools import permutations
from random import Random
from typing import NamedTuple

from game.rules.cards import rank_of
from game.rules.moves import Move
from game.solver.board import UP, Board
from game.solver.tableau import Tableau

_TURN_BONUS = 1.0
_BONUS_PER_FACE_DOWN = 0.3
_NOISE = 2.0


class Style(NamedTuple):
    preference: list[int]
    """Every event still to happen, the most preferred first."""
    displacers: int = 0
    """The cards, one bit each, that on release move a seated twin aside and take its host."""


def natural_style(board: Board, seed: int = 0) -> Style:
    """Turn cards over first, in the deepest column, and send cards up last. Any seed but 0 adds noise."""
    cards = range(board.size)
    noise = [0.0] * board.size
    displacers = 0
    if seed:
        random = Random(seed).random
        noise = [random() for _ in cards]
        displacers = board.releases(card for card in cards if random() < 0.5)
    worth = [
        _NOISE * noise[card]
        + (_TURN_BONUS + _BONUS_PER_FACE_DOWN * depth if board.is_hidden[board.under[card]] else 0)
        for column in board.columns
        for depth, card in enumerate(column[1:])
    ]
    releases = sorted((card for card in cards if not board.start >> card & 1), key=lambda card: -worth[card])
    ups = sorted(cards, key=lambda card: rank_of(board.faces[card]) + noise[card])
    return Style(releases + [board.size + card for card in ups], displacers)


def guided_style(board: Board, nearby: Board, line: Sequence[Move]) -> Style:
    """Keep to the order in which ``line`` does things from a nearby position, as far as that still works."""
    same = _match_cards(nearby, board)
    wanted = []
    for old_card, host in Tableau(nearby).follow(line):
        if (card := same.get(old_card)) is not None and (host == UP or not board.start >> card & 1):
            wanted.append(board.size + card if host == UP else card)
    # Cards that the line did not know of, as after an undo, are likely to be in its way.
    known = set(same.values())
    natural = natural_style(board).preference
    unknown = [event for event in natural if event >= board.size and event - board.size not in known]
    return Style(list(dict.fromkeys(unknown + wanted + natural)))


def _match_cards(old: Board, new: Board) -> dict[int, int]:
    """Which card of ``new`` each card of ``old`` is. Equal cards are told apart by their surroundings."""
    old_marks, new_marks = _surroundings(old), _surroundings(new)
    same: dict[int, int] = {}
    for face, olds in old.copies.items():
        news = new.copies.get(face, [])
        count = min(len(olds), len(news))
        pairings = [
            list(zip(some_old, some_new, strict=True))
            for some_old in permutations(olds, count)
            for some_new in permutations(news, count)
        ]
        same.update(max(pairings, key=lambda pairs: sum(len(old_marks[a] & new_marks[b]) for a, b in pairs)))
    return same


def _surroundings(board: Board) -> list[set[tuple[str, object]]]:
    return [
        {("column", index), ("under", column[:depth][-1:]), ("over", column[depth + 1 : depth + 2])}
        for index, column in enumerate(board.position.columns)
        for depth in range(len(column))
    ]
