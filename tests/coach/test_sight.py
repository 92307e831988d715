from random import Random

import pytest

from game import Move, deal
from game.coach.sight import Sight
from game.rules.variants import VARIANTS


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_sight_follows_a_real_game_when_told_each_card_that_turns(variant):
    turned = 0
    for number in range(1, 9):
        position, random = deal(number, variant), Random(number)
        sight = Sight.of(position)
        for _ in range(40):
            assert sight.moves() == position.moves()
            if not sight.moves():
                break
            move = random.choice(sight.moves())
            assert sight.turns_card(move) == position.turns_card(move)
            sight, position, turns = sight.play(move), position.play(move), position.turns_card(move)
            assert sight.turning == (move.source if turns else None)
            if turns:
                turned += 1
                sight = sight.reveal(position.columns[move.source][-1])
            assert sight == Sight.of(position) == Sight.parse(str(sight)) == Sight.parse(str(position))
            face_down = [
                card
                for column, count in zip(position.columns, position.hidden, strict=True)
                for card in column[:count]
            ]
            assert sight.unseen() == sorted(face_down)
            assert sight.filled(face_down) == position
    assert turned > 5


def test_a_turning_card_must_be_named_and_be_one_of_the_unseen():
    sight = Sight.parse("yukon | KC KD JH JS | <??> <??> QS | - | KH | - | - | - | -")
    unseen = sight.unseen()
    with pytest.raises(ValueError, match="no card is turning"):
        sight.reveal(unseen[0])
    turning = sight.play(Move.parse("1-F"))
    assert turning.moves() == []
    assert not turning.is_won
    with pytest.raises(ValueError, match="column 1 first"):
        turning.play(Move.parse("3.1-4"))
    with pytest.raises(ValueError, match="AC is not among"):
        turning.reveal(0)
    assert str(turning.reveal(unseen[0])) == "yukon | KC KD JH QS | <??> QH | - | KH | - | - | - | -"
