"""Seeded positions, and a plain exhaustive search to judge the solver by."""

from random import Random

from game import Position, deal
from game.rules.cards import KING, SUITS, make_card
from game.rules.variants import VARIANTS
from game.solver.board import Board
from game.solver.planner import Planner
from game.solver.slices import finish
from game.solver.styles import natural_style


def small_position(variant_id, seed, most_cards=14):
    """A few cards crowded into a few columns, many face down, and then stirred by legal moves."""
    random, variant = Random(seed), VARIANTS[variant_id]
    heights = [KING] * 4 * variant.decks
    weights = [random.random() ** random.choice([0, 2]) for _ in heights]
    for _ in range(random.randint(6, most_cards)):
        index = random.choices(range(len(heights)), weights)[0]
        heights[index] = max(heights[index] - 1, 0)
    heights = [
        height
        for suit in SUITS
        for height in sorted((heights[index] for index in variant.foundations_of(suit)), reverse=True)
    ]
    cards = [
        make_card(rank, index // variant.decks)
        for index, height in enumerate(heights)
        for rank in range(height + 1, KING + 1)
    ]
    random.shuffle(cards)
    columns = [[] for _ in variant.column_sizes]
    used = random.sample(columns, random.choice([1, 2, 2, 3, 3, 4, len(columns)]))
    for card in cards:
        random.choice(used).append(card)
    hidden = tuple(
        random.choice([len(column) - 1, random.randrange(len(column))]) if column else 0 for column in columns
    )
    position = Position(variant, tuple(heights), tuple(map(tuple, columns)), hidden)
    return stirred(position, random, random.choice([0, 0, 2, 5]))


def stirred(position, random, moves):
    for _ in range(moves):
        if legal := position.moves():
            position = position.play(random.choice(legal))
    return position


def midgame(variant_id, seed):
    random = Random(seed)
    return stirred(deal(seed + 1, variant_id), random, random.randrange(5, 40))


def near_misses(variant_id, seed):
    """Positions that the planner calls lost, one move away from a position that it does not.

    Most random positions are lost at a glance. These are the ones that take some proving.
    """
    random = Random(seed)
    position = small_position(variant_id, seed, 24)
    if is_called_lost(position):
        return
    for _ in range(6):
        alive = []
        for after in [position.play(move) for move in position.moves() if not position.is_idle(move)]:
            if is_called_lost(after):
                yield after
            else:
                alive.append(after)
        if not alive:
            return
        position = random.choice(alive)


def is_called_lost(position):
    board = Board(position)
    planner = Planner(board)
    finish(planner.run(natural_style(board), 30))
    return planner.has_proved_loss


def plain_verdict(position, most_positions=3000):
    """Tries every legal move, and prunes nothing but the order of columns."""
    seen, open_positions = set(), [position]
    while open_positions:
        position = open_positions.pop()
        if position.is_won:
            return "won"
        if len(seen) > most_positions:
            return "unknown"
        for move in reversed(position.moves()):
            after = position.play(move)
            key = tuple(sorted(zip(after.columns, after.hidden, strict=True)))
            if key not in seen:
                seen.add(key)
                open_positions.append(after)
    return "lost"
