import pytest
from hypothesis import given, settings

from game import deal
from game.play.links import MAX_LINK_BYTES, Opening, parse_link
from game.rules.errors import InputError
from game.rules.position import replay
from tests.games import TRAP, mutations, walks


@given(walks)
def test_a_link_round_trips(walk):
    opening = Opening(walk[0], None, tuple(walk[1]))
    assert parse_link(opening.fragment()) == opening


@pytest.mark.parametrize(
    ("fragment", "expected"),
    [
        ("", None),
        ("#lang=ru", None),
        ("#variant=Russian", "russian"),
        ("#deal=7", Opening(deal(7), 7)),
        (
            "#Variant=DOUBLE&deal=%2399+999+999+999+999+999+999&lang=en&moves=",
            Opening.of_deal("double", 10**20 - 1),
        ),
        ("#position=" + str(TRAP).replace(" ", "+"), Opening(TRAP)),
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
        ("#deal=1&position=yukon", "both"),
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
        assert not isinstance(link, Opening) or replay(link.start, link.moves)
