"""Move-tree counts (perft), against a naive generator that shares no code with the rules.

It works on the text of a position: a card is two letters, and a face-down one stands in < >.
"""

import pytest

from game import deal
from game.rules.position import replay
from tests.games import WINS

RANKS = "A23456789TJQK"
COLOURS = {"C": "black", "S": "black", "D": "red", "H": "red"}


def rank(card):
    return RANKS.index(card[0]) + 1


def read(text):
    variant, *piles = text.split(" | ")
    tops, *columns = ([] if pile == "-" else pile.split() for pile in piles)
    return variant, sorted(tops), columns


def may_land(variant, card, column):
    if not column:
        return card[0] == "K"
    top = column[-1]
    suits_fit = card[1] == top[1] if variant == "russian" else COLOURS[card[1]] != COLOURS[top[1]]
    return suits_fit and rank(top) == rank(card) + 1


def tops_with(card, tops):
    """The foundations' top cards once ``card`` has gone up, or None if it cannot."""
    tops = list(tops)
    if card[0] != "A":
        below = RANKS[rank(card) - 2] + card[1]
        if below not in tops:
            return None
        tops.remove(below)
    return sorted([*tops, card])


def successors(table):
    """Tries every card on every pile. Yields each legal move's text, with the table after it."""
    variant, tops, columns = table
    for source, column in enumerate(columns):
        for depth, card in enumerate(column):
            if card.startswith("<"):
                continue
            group, left = column[depth:], column[:depth]
            if left:
                left[-1] = left[-1].strip("<>")
            lifted = [*columns[:source], left, *columns[source + 1 :]]
            if len(group) == 1 and (raised := tops_with(card, tops)):
                yield f"{source + 1}-F", (variant, raised, lifted)
            for target, other in enumerate(columns):
                if target != source and may_land(variant, card, other):
                    landed = [*lifted[:target], other + group, *lifted[target + 1 :]]
                    yield f"{source + 1}.{len(group)}-{target + 1}", (variant, tops, landed)


def naive_perft(table, depth):
    return sum(naive_perft(after, depth - 1) for _, after in successors(table)) if depth else 1


def perft(position, depth):
    return sum(perft(position.play(move), depth - 1) for move in position.moves()) if depth else 1


def along_the_win(variant):
    number, line = WINS[variant]
    return replay(deal(number, variant), line)


# The later positions have empty columns and started foundations. The counts are the naive generator's.
@pytest.mark.parametrize(
    ("variant", "moves_made", "counts"),
    [
        ("yukon", 0, [7, 48, 328, 2251]),
        ("yukon", 38, [9, 84, 820]),
        ("yukon", 68, [14, 199, 2861]),
        ("russian", 0, [4, 16, 63, 243, 920, 3440]),
        ("russian", 8, [6, 28, 112, 407, 1357, 4219]),
        ("russian", 64, [9, 84, 810]),
        ("double", 0, [21, 441, 9231]),
        ("double", 12, [22, 478, 10335]),
        ("double", 100, [22, 480, 10483]),
    ],
)
def test_the_move_tree_has_as_many_leaves_at_each_depth(variant, moves_made, counts):
    position, depths = along_the_win(variant)[moves_made], range(1, len(counts) + 1)
    assert [naive_perft(read(str(position)), depth) for depth in depths] == counts
    assert [perft(position, depth) for depth in depths] == counts


@pytest.mark.parametrize("variant", WINS)
def test_each_move_leads_to_the_same_table(variant):
    for position in along_the_win(variant):
        found = [(str(move), read(str(position.play(move)))) for move in position.moves()]
        assert sorted(found) == sorted(successors(read(str(position))))
