import pickle
from collections import Counter
from itertools import product

import pytest
from hypothesis import given

from game import Move, Position, deal
from game.rules.cards import DECK, make_card
from game.rules.moves import FOUNDATION, Refusal, parse_line
from game.rules.position import replay
from tests.games import WINS, table, walks
from tests.outside_data import rows

COLUMNS = ("<2C> 6S KD 4H", "7H", "7C", "-", "<AS> 5D", "AH", "8D")


def test_passengers_ride_along_and_the_card_below_turns():
    after = table(*COLUMNS).play(Move.parse("1.3-2"))
    assert str(after).split(" | ")[2:4] == ["2C", "7H 6S KD 4H"]


def test_a_king_takes_an_empty_column_with_its_passengers():
    assert str(table(*COLUMNS).play(Move.parse("1.2-4"))).split(" | ")[5] == "KD 4H"


@pytest.mark.parametrize(
    ("variant", "move", "refusal"),
    [
        ("yukon", "1.4-2", Refusal.FACE_DOWN),
        ("yukon", "1.3-3", Refusal.WRONG_COLOUR),
        ("yukon", "1.3-7", Refusal.WRONG_RANK),
        ("yukon", "1.2-6", Refusal.WRONG_RANK),
        ("russian", "1.3-2", Refusal.WRONG_SUIT),
        ("yukon", "2.1-4", Refusal.KING_NEEDED),
        ("yukon", "2-F", Refusal.ACE_NEEDED),
        ("yukon", "3-F", Refusal.NOT_NEXT),
        ("yukon", "2.1-2", Refusal.SAME_COLUMN),
        ("yukon", "2.2-1", Refusal.TOO_FEW_CARDS),
        ("yukon", "4-F", Refusal.TOO_FEW_CARDS),
        ("yukon", "8-F", Refusal.NO_SUCH_COLUMN),
        ("yukon", "1.1-8", Refusal.NO_SUCH_COLUMN),
    ],
)
def test_an_illegal_move_raises_with_its_reason(variant, move, refusal):
    position = table(*COLUMNS, variant=variant)
    assert position.refusal(Move.parse(move)) is refusal
    with pytest.raises(ValueError, match=refusal.value):
        position.play(Move.parse(move))


def test_equal_foundations_fill_from_the_left():
    after = table("AH", "AH", "KS", variant="double").play(Move.parse("2-F"))
    assert after.foundations[4:6] == (1, 0)


@given(walks)
def test_cards_are_conserved(walk):
    end = replay(*walk)[-1]
    cards = Counter(card for column in end.columns for card in column)
    for index, height in enumerate(end.foundations):
        cards.update(make_card(rank + 1, index // end.variant.decks) for rank in range(height))
    assert cards == dict.fromkeys(DECK, end.variant.decks)
    assert all(hidden < max(len(column), 1) for column, hidden in zip(end.columns, end.hidden, strict=True))


@given(walks)
def test_the_moves_listed_are_exactly_those_not_refused(walk):
    end = replay(*walk)[-1]
    count = len(end.columns)
    every = map(
        Move._make, product(range(count), range(1, max(map(len, end.columns)) + 2), range(FOUNDATION, count))
    )
    assert sorted(end.moves()) == [move for move in every if end.refusal(move) is None]


@pytest.mark.parametrize("variant", WINS)
def test_our_own_lines_win(variant):
    number, line = WINS[variant]
    assert [position.is_won for position in replay(deal(number, variant), line)[-2:]] == [False, True]


@pytest.mark.parametrize("variant", WINS)
def test_a_pickled_position_comes_back_with_the_same_variant(variant):
    start = deal(1, variant)
    copy = pickle.loads(pickle.dumps(start))
    assert copy == start and copy.variant is start.variant


def test_every_labelled_line_wins():
    for row in rows("labelled.jsonl"):
        if row["verdict"] == "won":
            assert replay(Position.parse(row["position"]), parse_line(row["line"]))[-1].is_won


def test_only_a_face_up_card_in_a_column_can_be_lifted():
    position = table("<7S> 8S", "9H")
    refusals = [position.lift_refusal(*place) for place in ((0, 0), (0, 1), (7, 12))]
    assert refusals == [Refusal.FACE_DOWN, None, Refusal.FOUNDATION_IS_FINAL]
