"""What the coach notices in a spread: a list of row numbers in the network's first table.

Most rows join a few facts about one card, one group of twins or one column. The facts that matter
most are not local, so ``_survey`` first follows the chains: a seat is freed by moving the card
that is pinned on it, which needs a seat of its own, and so on.
"""

from itertools import accumulate
from math import prod

from game.coach.primitives import count_bits, zeros
from game.coach.spread import (
    BASE,
    COLUMN_STRIDE,
    DOWN,
    FLOOR,
    HIDDEN,
    HIGH,
    LOW,
    NO_CARD,
    ON_FACE_DOWN,
    OVER,
    PINNED,
    PLACE,
    SEATED,
    STATE,
    TOP,
    TURNING,
    UNDER,
    UP,
    Pack,
    Spread,
)

_FAR = 99
_SLOW = 3
_SHUT = _SLOW + 1
_ACCESSES = _SHUT + 5
"""A group's access is the moves that free a seat on it, up to _SLOW. If none do, it is _SHUT and up to
four more: one for each face-down card that would open a way."""

# How a card sees another that it needs, best first.
_ON_TOP, _SOON, _LATER, _ABOVE, _UNSEEN, _TAKEN, _BLOCKED, _BELOW, _GONE = range(9)
_VIEWS = 9
_VIEW_PAIRS = 45
_COVER_VIEW = (_SOON, _LATER, _LATER, _LATER, _BLOCKED, _BLOCKED, _BLOCKED, _BLOCKED, _BLOCKED)
_RANK_BAND = (0, 0, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4)

BLOCKS = (
    (13, 27, _ACCESSES),
    (27, 27, 3),
    (4, _VIEW_PAIRS, 5),
    (13, 6, _VIEWS),
    (4, 18, _ACCESSES),
    (9, 8, 2),
    (9, _VIEW_PAIRS),
    (9, 13),
    (9, _ACCESSES, 6),
    (3, 25, 3),
    (24, 4, 2),
    (24, 10),
    (12, 16),
)
(
    _GROUP,
    _SEATS,
    _HOSTS,
    _ORDER,
    _ESCAPE,
    _COLUMN,
    _BASE_HOSTS,
    _BASE_RANK,
    _BASE_ACCESS,
    _KINGS,
    _PROSPECT,
    _OUTS,
    _LOAD,
    ROWS,
) = accumulate(map(prod, BLOCKS), initial=1)


def describe(pack: Pack, spread: Spread) -> list[int]:
    """Always the same length for a variant. Row 0 stands for nothing."""
    size, twins = pack.size, pack.twins
    groups, group_of = size // twins, pack.group
    ranks, suits, host_group, lower = pack.ranks, pack.suits, pack.host_group, pack.lower
    state, over = spread[STATE : STATE + size], spread[OVER : OVER + size]
    place = spread[PLACE : PLACE + size]
    access, outs = _survey(pack, spread)
    rows = zeros(3 * size + 2 * groups + 4 * pack.columns + 4)

    view, tally, offer = zeros(size), zeros(groups), zeros(groups + 1)
    hidden_below = zeros(4)
    for card in range(size):
        own = state[card]
        if own == UP:
            view[card] = _GONE
        elif own == HIDDEN:
            view[card] = _UNSEEN
            tally[group_of[card]] += 1
        else:
            tally[group_of[card]] += 5 if own == SEATED else 25
            cover = over[card]
            if cover == NO_CARD:
                offer[group_of[card]] += 5
            elif state[cover] == SEATED:
                view[card] = _TAKEN
            else:
                view[card] = _COVER_VIEW[access[host_group[cover]]]
                offer[group_of[card]] += 25

    pinned_in, base_hosts = zeros(pack.columns), zeros(pack.columns)
    for card in range(size):
        own = state[card]
        if own == UP:
            continue
        rank, suit, here = ranks[card], suits[card], place[card]
        before = _GONE
        if rank > spread[LOW + suit] + 1:
            for other in range(lower[card], lower[card] + pack.decks):
                seen = view[other]
                if own > HIDDEN and state[other] > HIDDEN and place[other] ^ here < COLUMN_STRIDE:
                    seen = _BELOW if place[other] < here else _ABOVE
                if seen < before:
                    before = seen
        rows[card] = _ORDER + ((rank - 1) * 6 + own - 1) * _VIEWS + before
        if own == HIDDEN:
            hidden_below[suit] += 1
        elif own >= PINNED:
            best = second = _GONE
            group = host_group[card]
            if group < groups:
                for other in range(group * twins, group * twins + twins):
                    seen = view[other]
                    if state[other] > HIDDEN and place[other] ^ here < COLUMN_STRIDE:
                        seen = _BELOW if place[other] < here else _ABOVE
                    if seen < best:
                        best, second = seen, best
                    elif seen < second:
                        second = seen
            pair = second * (second + 1) // 2 + best
            rows[size + card] = _HOSTS + ((own - PINNED) * _VIEW_PAIRS + pair) * 5 + _RANK_BAND[rank]
            climb = rank - spread[HIGH + suit] - 1
            climb = 5 if climb > 6 else 4 if climb > 3 else climb if climb > 0 else 0
            waits = hidden_below[suit] if hidden_below[suit] < 2 else 2
            rows[2 * size + card] = (
                _ESCAPE + (((own - PINNED) * 6 + climb) * 3 + waits) * _ACCESSES + access[group]
            )
            pinned_in[here // COLUMN_STRIDE] += 1
            if own == ON_FACE_DOWN:
                base_hosts[here // COLUMN_STRIDE] = pair

    slot = 3 * size
    for group in range(groups):
        if tally[group]:
            first = group * twins
            hosts, own = host_group[first], _CAPPED[tally[group]]
            rows[slot] = _GROUP + ((ranks[first] - 1) * 27 + own) * _ACCESSES + access[hosts]
            if hosts < groups:
                band = 0 if ranks[first] == 1 else 1 if ranks[first] < 6 else 2
                rows[slot + 1] = _SEATS + (own * 27 + _CAPPED[offer[hosts] + tally[hosts] % 5]) * 3 + band
        slot += 2

    hidden = empty = digs = all_outs = pinned = bare = 0
    for column in range(pack.columns):
        hidden += spread[DOWN + column]
    phase = min(hidden // pack.decks, 23)
    for column in range(pack.columns):
        down, base = min(spread[DOWN + column], 8), spread[BASE + column]
        is_turning = column == spread[TURNING]
        rows[slot] = _COLUMN + (down * 8 + min(pinned_in[column], 7)) * 2 + is_turning
        pinned += pinned_in[column]
        if base == NO_CARD:
            empty += not is_turning
        elif state[base] >= PINNED:
            reach = access[host_group[base]]
            rows[slot + 1] = _BASE_HOSTS + down * _VIEW_PAIRS + base_hosts[column]
            rows[slot + 2] = _BASE_RANK + down * 13 + ranks[base] - 1
            rows[slot + 3] = _BASE_ACCESS + (down * _ACCESSES + reach) * 6 + phase // 4
            if down:
                digs += reach < _SHUT
                all_outs |= outs[host_group[base]]
            else:
                bare += 1
        slot += 4

    kings_pinned = kings_hidden = 0
    for card in range(size - 4 * pack.decks, size):
        kings_pinned += state[card] >= PINNED
        kings_hidden += state[card] == HIDDEN
    kings = min(kings_pinned, 4) * 5 + min(kings_hidden, 4)
    rows[slot] = _KINGS + (min(empty, 2) * 25 + kings) * 3 + min(bare, 2)
    rows[slot + 1] = _PROSPECT + (phase * 4 + min(digs, 3)) * 2 + (spread[TURNING] >= 0)
    rows[slot + 2] = _OUTS + phase * 10 + min(count_bits(all_outs), 9)
    rows[slot + 3] = _LOAD + phase // 2 * 16 + min(pinned // (2 * pack.decks), 15)
    return rows


_CAPPED = tuple(min(n % 5, 2) + 3 * min(n // 5 % 5, 2) + 9 * min(n // 25, 2) for n in range(125))
"""Three counts as digits in base 5, made into digits in base 3."""


def _survey(pack: Pack, spread: Spread) -> tuple[list[int], list[int]]:
    """For each group and the floor: its access, and the face-down cards that would free a seat, as bits.

    It is an estimate, which lets two cards take one seat, and a card land on its own passenger.
    """
    size, twins, ranks, suits, host_group = pack.size, pack.twins, pack.ranks, pack.suits, pack.host_group
    floor, group_of = size // twins, pack.group
    distance, outs = zeros(floor + 1), zeros(floor + 1)
    for group in range(floor + 1):
        distance[group] = _FAR
    for card in range(size):
        if spread[STATE + card] == HIDDEN:
            outs[group_of[card]] |= 1 << pack.faces[card]
    links = []
    for column in range(pack.columns):
        card, rider = spread[TOP + column], NO_CARD
        if card != NO_CARD:
            distance[group_of[card]] = 0
        elif column != spread[TURNING]:
            distance[floor] = 0
        while card < NO_CARD:
            under = spread[UNDER + card]
            if under < NO_CARD or under == FLOOR:
                seat = floor if under == FLOOR else group_of[under]
                if spread[STATE + card] != SEATED:
                    links.append((seat, host_group[card]))
                if ranks[card] <= spread[HIGH + suits[card]] + 1:
                    if rider == NO_CARD:
                        distance[seat] = min(distance[seat], 1)
                    else:
                        links.append((seat, host_group[rider]))
            card, rider = under, card
    is_changing = True
    while is_changing:
        is_changing = False
        for seat, needed in links:
            if distance[needed] + 1 < distance[seat]:
                distance[seat] = distance[needed] + 1
                is_changing = True
            if outs[needed] & ~outs[seat]:
                outs[seat] |= outs[needed]
                is_changing = True
    for group in range(floor + 1):
        if distance[group] == _FAR:
            distance[group] = _SHUT + min(count_bits(outs[group]), 4)
        elif distance[group] > _SLOW:
            distance[group] = _SLOW
    return distance, outs
