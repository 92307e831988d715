from math import inf
from random import Random

import pytest

from game import Move, Position, deal
from game.rules.variants import VARIANTS
from game.solver import difficulty
from game.solver.blind import best_visible_move, is_shuttle, wins_blind
from game.solver.search import solve
from tests.solver.samples import midgame, small_position


def with_face_down_shuffled(position, random):
    piles = list(zip(position.columns, position.hidden, strict=True))
    cards = [card for column, hidden in piles for card in column[:hidden]]
    random.shuffle(cards)
    columns = tuple(tuple(cards.pop() for _ in range(hidden)) + column[hidden:] for column, hidden in piles)
    return position._replace(columns=columns)


@pytest.mark.parametrize("variant", VARIANTS)
def test_face_down_cards_do_not_change_the_move(variant):
    random = Random(1)
    answered = 0
    for seed in range(150):
        for position in (midgame(variant, seed), small_position(variant, seed, 30)):
            move = best_visible_move(position)
            answered += move is not None
            for _ in range(3):
                assert best_visible_move(with_face_down_shuffled(position, random)) == move, position
    assert answered > 50


@pytest.mark.parametrize("variant", VARIANTS)
def test_following_it_ends_and_each_shuttle_is_put_to_use(variant):
    for number in range(1, 20):
        position, has_shuttled = deal(number, variant), False
        seen = set()
        while move := best_visible_move(position):
            assert position not in seen
            seen.add(position)
            assert not position.is_idle(move)
            assert not (has_shuttled and is_shuttle(position, move))
            has_shuttled, position = is_shuttle(position, move), position.play(move)


def test_sees_nothing_in_a_pointless_shuttle_or_an_idle_king():
    position = Position.parse("yukon | TC TD QH QS | KC QD | KS | <JC> <JD> <KH> <KD> QC | - | - | - | -")
    assert best_visible_move(position) == Move.parse("2-F")
    position = Position.parse(
        "yukon | TC TD KH TS | KC QD | KS | <JC> <JD> <JS> <QS> <KD> QC | - | - | - | -"
    )
    assert Move.parse("1.1-2") in position.moves()
    assert best_visible_move(position) is None


def test_shuttles_to_free_a_card_for_the_foundation():
    position = Position.parse("yukon | QC TD KH TS | KC QD | KS | <JD> <JS> <KD> QS | - | - | - | -")
    assert best_visible_move(position) == Move.parse("1.1-2")


def test_never_moves_into_a_position_to_avoid():
    position, avoid = deal(1), set()
    while move := best_visible_move(position, avoid):
        assert position.play(move) not in avoid
        avoid.add(position.play(move))
    assert len(avoid) > 1


def test_wins_only_deals_that_can_be_won():
    won = [number for number in range(1, 200) if wins_blind(deal(number, "russian"), seed=0)]
    assert won
    assert all(solve(deal(number, "russian"), inf, 20_000).verdict == "won" for number in won)


@pytest.mark.parametrize(
    ("wins", "level"),
    [(0, "hard"), (3, "hard"), (4, None), (6, None), (7, "medium"), (12, "medium"), (14, None), (15, "easy")],
)
def test_a_level_is_a_number_of_blind_wins(wins, level, monkeypatch):
    monkeypatch.setattr(difficulty, "wins_blind", lambda position, seed: seed < wins)
    assert difficulty.rate(deal(1)) == (level and (level, wins))
    assert difficulty.rate(deal(1), set(difficulty.LEVELS) - {level}) is None


@pytest.mark.parametrize(
    ("wins", "level"), [(0, "hard"), (4, "hard"), (5, "medium"), (13, "medium"), (14, "easy")]
)
def test_a_deal_in_a_gap_takes_the_nearest_level(wins, level, monkeypatch):
    monkeypatch.setattr(difficulty, "wins_blind", lambda position, seed: seed >= difficulty.GAMES - wins)
    assert difficulty.nearest_level(deal(1)) == level
