"""The model and its lemmas claim to hold in every real game. Here real games try to break them."""

from math import inf
from random import Random

import pytest

from game import Position, deal
from game.rules.position import replay
from game.rules.variants import VARIANTS
from game.solver.board import UP, Board, members
from game.solver.knots import proved_knot
from game.solver.model import Model
from game.solver.planner import Planner
from game.solver.search import solve
from game.solver.slices import finish
from game.solver.styles import natural_style
from game.solver.tableau import Tableau
from tests.solver.samples import midgame, small_position


def game_events(board, random):
    """Play by the rules: random moves, and then a win if one is left. Yields each event with those before."""
    position, line = board.position, []
    for _ in range(random.choice([0, 5, 20, 100])):
        if legal := [move for move in position.moves() if not position.is_idle(move)]:
            line.append(random.choice(legal))
            position = position.play(line[-1])
    rest = Board(position)
    table = Tableau(rest)
    for step in finish(Planner(rest).run(natural_style(rest, random.randrange(1000)), 10)) or ():
        line.append(table.move_of(*step))
        table.step(*step)
    replay(board.position, line)
    done = board.start
    for card, host in Tableau(board).follow(line):
        event = board.size + card if host == UP else card
        if not done >> event & 1:
            yield event, done
            done |= 1 << event | 1 << card


def starts(variant, count):
    for seed in range(count):
        start = deal(seed + 1, variant)
        yield from (start, midgame(variant, seed), small_position(variant, seed, 30))
        yield from replay(start, solve(start, inf, 1000).line or ())[15:31:15]


@pytest.mark.parametrize("variant", VARIANTS)
def test_no_real_game_breaks_a_condition_or_a_proved_lemma(variant):
    random = Random(1)
    lemmas = events = 0
    for position in starts(variant, 20 // VARIANTS[variant].decks ** 3):
        board = Board(position)
        model, bare_model = Model(board), Model(board)
        history = [pair for _ in range(8) for pair in game_events(board, random)]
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
