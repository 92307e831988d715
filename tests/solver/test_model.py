"""The model and its lemmas claim to hold in every real game. Here real games try to break them."""

from random import Random

import pytest

from game import Position, deal
from game.rules.variants import VARIANTS
from game.solver.board import UP, Board, members
from game.solver.knots import proved_knot
from game.solver.model import Model
from game.solver.table import Table
from tests.solver.samples import midgame, small_position


def random_events(board, random, moves):
    """Play by the rules at random, and yield each event with those that came before it."""
    position, table, done = board.position, Table(board), board.start
    for _ in range(moves):
        legal = [move for move in position.moves() if not position.is_idle(move)]
        if not legal:
            return
        move = random.choice(legal)
        position = position.play(move)
        card, host = table.follow([move])[-1]
        event = board.size + card if host == UP else card
        if not done >> event & 1:
            yield event, done
            done |= 1 << event | 1 << card


def starts(variant, count):
    for seed in range(count):
        yield from (deal(seed + 1, variant), midgame(variant, seed), small_position(variant, seed, 30))


@pytest.mark.parametrize("variant", VARIANTS)
def test_no_real_game_breaks_a_condition_or_a_proved_lemma(variant):
    random = Random(1)
    lemmas = events = 0
    for position in starts(variant, 24 // VARIANTS[variant].decks ** 2):
        board = Board(position)
        model, bare_model = Model(board), Model(board)
        history = [pair for _ in range(8) for pair in random_events(board, random, 150)]
        for _, done in history[::3]:
            for event in members(board.all_events & ~done):
                is_allowed = bare_model.condition(event, 0).holds(done) and not bare_model.obstacles(
                    event, done
                )
                if is_allowed and (lemma := proved_knot(board, event, done)):
                    model.learn(event, lemma)
                    lemmas += 1
        for event, done in history:
            assert not model.obstacles(event, done), position
            assert model.condition(event, 0).holds(done), position
            assert model.condition(event, done).holds(done), position
            events += 1
    assert lemmas > 100
    assert events > 2000


def test_a_card_cannot_land_on_its_own_passenger():
    board = Board(Position.parse("russian | JC KD KH KS | QC KC | - | - | - | - | - | -"))
    queen, king = 0, 1
    assert Model(board).condition(queen, 0).holds(board.start)
    lemma = proved_knot(board, queen, board.start)
    assert lemma is not None
    assert (lemma.given, lemma.remedies) == (0, board.releases([king]))


def test_a_second_guest_finds_the_only_seat_taken():
    board = Board(Position.parse("yukon | JC JD JH JS | <KD> <KH> QC | <KS> <KC> QS | QD | QH | - | - | -"))
    model = Model(board)
    queen_of_clubs, queen_of_diamonds, queen_of_hearts = 2, 6, 7
    one_king_uncovered = board.releases([5]) | board.ups([5])
    assert not model.condition(queen_of_clubs, 0).holds(board.start)
    assert not model.obstacles(queen_of_hearts, one_king_uncovered)
    taken = board.releases([queen_of_diamonds])
    assert model.obstacles(queen_of_hearts, one_king_uncovered | taken) == taken
