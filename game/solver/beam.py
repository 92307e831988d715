"""A beam search over irreversible steps."""

from typing import Any

from game.rules.cards import KING, rank_of
from game.solver.board import UP, Board, Step, Work


def beam(board: Board, width: int) -> Work[list[Step] | None]:
    floor, faces, pin, guests = board.floor, board.faces, board.pin, board.guests
    cards = range(floor)
    left = [1 << floor + c for c in cards]
    copies = [sum(left[c] for c in cards if faces[c] == f) for f in faces]
    lower = [sum(left[c] for c in cards if faces[c] == f - 1 and f % 13) for f in faces]
    loose = [pin[c] | (board.cover[c] if board.hidden[c] else 0) for c in cards]
    gain = [4 + 6 * board.hidden[board.under[c]] + 3 * (rank_of(faces[c]) == KING) for c in cards]
    layer: list[Any] = [(0, sum(left) + sum(pin), board.columns, None)]
    while layer:
        children: dict[int, Any] = {}
        for node in layer:
            score, key, columns, trail = node
            if not key:
                steps = []
                while trail:
                    trail, step = trail
                    steps.append(step)
                return steps[::-1]
            tops = [c[-1] for c in columns]
            for target, top in enumerate(tops):
                for card in guests[top]:
                    if pin[card] and key & loose[card] == pin[card] and card not in columns[target]:
                        children[key ^ pin[card]] = (score + gain[card], node, card, target, None)
                if top == floor:
                    continue
                if (key & lower[top]).bit_count() < (key & copies[top]).bit_count():
                    pinned = key & pin[top]
                    children[key ^ pinned ^ left[top]] = (
                        score + (gain[top] if pinned else 0),
                        node,
                        top,
                        UP,
                        None,
                    )
                for card in guests[top]:
                    if key & left[card] and not key & pin[card] and card not in columns[target]:
                        column = next(c for c in columns if card in c)
                        host = column[column.index(card) - 1]
                        if (key & lower[host]).bit_count() < (key & copies[host]).bit_count():
                            pinned = key & pin[host]
                            children.setdefault(
                                key ^ pinned ^ left[host],
                                (score + (gain[host] if pinned else 0), node, host, UP, (card, target)),
                            )
            yield 1
        layer = []
        for key, (score, node, card, target, before) in sorted(children.items(), key=lambda c: -c[1][0])[
            :width
        ]:
            columns, trail = list(node[2]), node[3]
            for moved, to in [before, (card, target)] if before else [(card, target)]:
                source = next(i for i, c in enumerate(columns) if moved in c)
                at = columns[source].index(moved)
                trail = (trail, (moved, UP if to == UP else columns[to][-1]))
                if to != UP:
                    columns[to] += columns[source][at:]
                columns[source] = columns[source][:at]
            layer.append((score, key, columns, trail))
    return None
