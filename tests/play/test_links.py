from datetime import date

import pytest
from hypothesis import given, settings

from game import Move, deal
from game.play.links import MAX_LINK_BYTES, Link, Opening, parse_link
from game.rules.errors import InputError
from game.rules.position import replay
from tests.games import TRAP, mutations, walks


@given(walks)
def test_a_link_round_trips(walk):
    opening = Opening(walk[0], None, tuple(walk[1]))
    assert parse_link(opening.fragment()) == Link(opening)


@pytest.mark.parametrize(
    ("fragment", "expected"),
    [
        ("", Link()),
        ("#lang=ru", Link()),
        ("#variant=Russian", Link(variant="russian")),
        ("#screen=Statistics", Link(screen="statistics")),
        ("#daily=2026-12-25", Link(variant="yukon", day=date(2026, 12, 25))),
        ("#daily=2026-12-25&variant=double", Link(variant="double", day=date(2026, 12, 25))),
        ("#deal=4&moves=7-F&watch=1", Link(Opening(deal(4), 4, (Move.parse("7-F"),)), is_watched=True)),
        ("#deal=7", Link(Opening(deal(7), 7))),
        (
            "#Variant=DOUBLE&deal=%2399+999+999+999+999+999+999&lang=en&moves=",
            Link(Opening.of_deal("double", 10**20 - 1)),
        ),
        ("#position=" + str(TRAP).replace(" ", "+"), Link(Opening(TRAP))),
    ],
)
def test_links(fragment, expected):
    assert parse_link(fragment) == expected


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        ("#deal=0", "not a deal number"),
        ("#variant=spider&deal=1", "unknown variant"),
        ("#deal=1&moves=1-F", "move 1, 1-F, is illegal"),
        ("#moves=1-F", "neither"),
        ("#dael=5", "neither"),
        ("#deal=1&position=yukon", "more than one"),
        ("#screen=shop", "no screen “shop”"),
        ("#daily=2026-13-01", "not a date"),
        ("#deal=1&moves=" + "x" * MAX_LINK_BYTES, "limit of 200 KB"),
    ],
    ids=lambda value: value[:30],
)
def test_bad_links(fragment, cause):
    with pytest.raises(InputError, match=cause):
        parse_link(fragment)


@settings(max_examples=500)
@given(mutations("#variant=yukon&deal=1&moves=6.5-7%206.1-3&lang=ru") | mutations(Opening(TRAP).fragment()))
def test_any_fragment_opens_or_gives_one_clear_line(fragment):
    try:
        link = parse_link(fragment)
    except InputError as error:
        assert str(error).isprintable()
    else:
        assert link.opening is None or replay(link.opening.start, link.opening.moves)
