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
    ON_FLOOR,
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


# Cards of one group are counted by kind in a single int, as three digits in base 5.
_ONE_HIDDEN, _ONE_SEATED, _ONE_PINNED = 1, 5, 25
_CAPPED = tuple(min(n % 5, 2) + 3 * min(n // 5 % 5, 2) + 9 * min(n // 25, 2) for n in range(125))
"""The same three counts, each capped at 2, as digits in base 3."""


def describe(pack: Pack, spread: Spread) -> list[int]:
    """Always the same length for a variant. Row 0 stands for nothing."""
    first_of_groups = 3 * pack.size
    first_of_columns = first_of_groups + 2 * (pack.size // pack.twins)
    first_of_table = first_of_columns + 4 * pack.columns
    rows = zeros(first_of_table + 4)
    access, outs = _survey(pack, spread)
    views, counts, seats = _view_cards(pack, spread, access)
    pinned_in, base_hosts = _describe_cards(rows, pack, spread, access, views)
    _describe_groups(rows, first_of_groups, pack, access, counts, seats)
    phase = _phase(pack, spread)
    _describe_columns(rows, first_of_columns, pack, spread, access, phase, pinned_in, base_hosts)
    _describe_table(rows, first_of_table, pack, spread, access, phase, pinned_in, outs)
    return rows


def _view_cards(pack: Pack, spread: Spread, access: list[int]) -> tuple[list[int], list[int], list[int]]:
    """How each card looks from another column; and for each group, its counts of cards and of seats.

    A free seat counts in the digit of seated cards, and one under a pinned card in that of pinned ones.
    """
    size, group_of, host_group = pack.size, pack.group, pack.host_group
    state, over = spread[STATE : STATE + size], spread[OVER : OVER + size]
    views, counts, seats = zeros(size), zeros(size // pack.twins), zeros(size // pack.twins)
    for card, own in enumerate(state):
        if own == UP:
            views[card] = _GONE
        elif own == HIDDEN:
            views[card] = _UNSEEN
            counts[group_of[card]] += _ONE_HIDDEN
        else:
            counts[group_of[card]] += _ONE_SEATED if own == SEATED else _ONE_PINNED
            cover = over[card]
            if cover == NO_CARD:
                seats[group_of[card]] += _ONE_SEATED
            elif state[cover] == SEATED:
                views[card] = _TAKEN
            else:
                views[card] = _COVER_VIEW[access[host_group[cover]]]
                seats[group_of[card]] += _ONE_PINNED
    return views, counts, seats


def _describe_cards(
    rows: list[int], pack: Pack, spread: Spread, access: list[int], views: list[int]
) -> tuple[list[int], list[int]]:
    """Up to three rows a card: the card that must go up before it, its two best hosts, and its ways out.

    Returns for each column its count of pinned cards, and how its base sees its hosts.
    This is the coach's innermost loop, so the three are written out in one pass.
    """
    size, twins, groups = pack.size, pack.twins, pack.size // pack.twins
    ranks, suits, host_group, lower = pack.ranks, pack.suits, pack.host_group, pack.lower
    state, place = spread[STATE : STATE + size], spread[PLACE : PLACE + size]
    pinned_in, base_hosts, hidden_below = zeros(pack.columns), zeros(pack.columns), zeros(4)
    for card, own in enumerate(state):
        if own == UP:
            continue
        rank, suit, here = ranks[card], suits[card], place[card]
        before = _GONE
        if rank > spread[LOW + suit] + 1:
            for other in range(lower[card], lower[card] + pack.decks):
                seen = views[other]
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
                    seen = views[other]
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
    return pinned_in, base_hosts


def _describe_groups(
    rows: list[int], slot: int, pack: Pack, access: list[int], counts: list[int], seats: list[int]
) -> None:
    """Two rows a group: its cards against the access to their hosts, and against the seats on them."""
    twins, ranks, host_group, groups = pack.twins, pack.ranks, pack.host_group, len(counts)
    for group in range(groups):
        if counts[group]:
            first = group * twins
            hosts, own = host_group[first], _CAPPED[counts[group]]
            rows[slot] = _GROUP + ((ranks[first] - 1) * 27 + own) * _ACCESSES + access[hosts]
            if hosts < groups:
                band = 0 if ranks[first] == 1 else 1 if ranks[first] < 6 else 2
                offered = _CAPPED[seats[hosts] + counts[hosts] % _ONE_SEATED]
                rows[slot + 1] = _SEATS + (own * 27 + offered) * 3 + band
        slot += 2


def _phase(pack: Pack, spread: Spread) -> int:
    """How early it is in the game: the face-down cards for each deck."""
    return min(sum(spread[DOWN : DOWN + pack.columns]) // pack.decks, 23)


def _describe_columns(
    rows: list[int],
    slot: int,
    pack: Pack,
    spread: Spread,
    access: list[int],
    phase: int,
    pinned_in: list[int],
    base_hosts: list[int],
) -> None:
    """One row a column, and three more where its base is pinned: its hosts, its rank, and their access."""
    for column in range(pack.columns):
        down, base = min(spread[DOWN + column], 8), spread[BASE + column]
        is_turning = column == spread[TURNING]
        rows[slot] = _COLUMN + (down * 8 + min(pinned_in[column], 7)) * 2 + is_turning
        if base != NO_CARD and spread[STATE + base] >= PINNED:
            reach = access[pack.host_group[base]]
            rows[slot + 1] = _BASE_HOSTS + down * _VIEW_PAIRS + base_hosts[column]
            rows[slot + 2] = _BASE_RANK + down * 13 + pack.ranks[base] - 1
            rows[slot + 3] = _BASE_ACCESS + (down * _ACCESSES + reach) * 6 + phase // 4
        slot += 4


def _describe_table(
    rows: list[int],
    slot: int,
    pack: Pack,
    spread: Spread,
    access: list[int],
    phase: int,
    pinned_in: list[int],
    outs: list[int],
) -> None:
    """Four rows in all: room for kings, cards that can be turned, helpful hidden cards, and pinned cards."""
    empty = clearable = turnable = all_outs = 0
    for column in range(pack.columns):
        base = spread[BASE + column]
        if base == NO_CARD:
            empty += column != spread[TURNING]
        elif spread[STATE + base] == ON_FACE_DOWN:
            hosts = pack.host_group[base]
            turnable += access[hosts] < _SHUT
            all_outs |= outs[hosts]
        elif spread[STATE + base] == ON_FLOOR:
            clearable += 1
    rows[slot] = _KINGS + (min(empty, 2) * 25 + _waiting_kings(pack, spread)) * 3 + min(clearable, 2)
    rows[slot + 1] = _PROSPECT + (phase * 4 + min(turnable, 3)) * 2 + (spread[TURNING] >= 0)
    rows[slot + 2] = _OUTS + phase * 10 + min(count_bits(all_outs), 9)
    rows[slot + 3] = _LOAD + phase // 2 * 16 + min(sum(pinned_in) // (2 * pack.decks), 15)


def _waiting_kings(pack: Pack, spread: Spread) -> int:
    """The pinned kings and the hidden ones, as two digits in base 5."""
    pinned = hidden = 0
    for state in spread[STATE + pack.size - 4 * pack.decks : STATE + pack.size]:
        pinned += state >= PINNED
        hidden += state == HIDDEN
    return min(pinned, 4) * 5 + min(hidden, 4)


def _survey(pack: Pack, spread: Spread) -> tuple[list[int], list[int]]:
    """For each group and the floor: its access, and the face-down cards that would free a seat, as bits.

    It is an estimate, which lets two cards take one seat, and a card land on its own passenger.
    """
    size, twins, ranks, suits, host_group = pack.size, pack.twins, pack.ranks, pack.suits, pack.host_group
    floor, group_of = size // twins, pack.group
    distance, outs = zeros(floor + 1), zeros(floor + 1)
    for group in range(floor + 1):
        distance[group] = _FAR
    for card, own in enumerate(spread[STATE : STATE + size]):
        if own == HIDDEN:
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
