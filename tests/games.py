"""Our own test games: winning lines from our solver, and a short way to write positions."""

from collections import Counter
from random import Random

from hypothesis import strategies

from game import Position, deal
from game.play.links import Opening
from game.rules.cards import DECK, card_text, rank_of
from game.rules.moves import parse_line
from game.rules.variants import VARIANTS

_WINS = {
    "yukon": (
        4,
        "7-F 6.5-1 7.2-6 2.1-7 5.5-2 2.3-6 3.4-4 6.4-7 7.6-6 7-F 4.2-3 7.1-5 1.4-7 7.5-1 7.1-3 7.1-6 "
        "6.9-7 5.2-6 5-F 6.3-4 6.1-3 6-F 5-F 2.1-7 2.3-5 4.10-2 4.1-3 7.3-3 2.11-5 2-F 3.9-2 5.7-7 4-F "
        "1-F 1-F 1-F 1-F 4-F 1-F 5-F 5-F 6-F 7-F 1-F 2-F 3-F 7-F 1-F 2-F 7-F 2-F 5-F 7-F 7-F 2-F 2-F 7-F "
        "7.2-1 7-F 5-F 7-F 5-F 5-F 7-F 2-F 5-F 5-F 7-F 2-F 2-F 1-F 7-F 2-F 3-F 1-F 7-F 2-F 7-F 7-F ",
    ),
    "russian": (
        74,
        "2-F 3.4-1 4.2-7 2.3-4 2-F 6.1-7 7.7-6 1.5-2 2.1-1 2-F 3-F 6.11-3 3.2-7 3-F 3-F 5.5-4 6.1-5 6-F "
        "4.1-2 3.8-7 4.2-3 4.8-3 7.1-4 5.2-7 5.1-3 5-F 6-F 5.1-4 7.6-5 7-F 6-F 7-F 7-F 7-F 7-F 7-F 5-F "
        "5-F 5-F 5-F 5-F 3.4-6 3-F 6-F 6-F 7-F 2.2-5 2-F 2-F 2-F 7-F 4-F 4-F 4-F 7.1-2 7-F 1-F 7-F 3-F "
        "3-F 3-F 4-F 4-F 3-F 3-F 6-F 6-F 3-F 6-F 3-F 5-F 5-F 7-F 2-F 5-F ",
    ),
    "double": (
        1,
        "10-F 8.6-3 8.1-1 5.6-3 5-F 3.18-1 3.1-5 1.20-7 2.3-5 5.2-9 2.1-5 1.5-2 2.1-1 2.3-1 9.8-2 7.14-1 "
        "7-F 2.11-7 1.4-8 6.4-9 6-F 7.17-3 9.3-7 3.18-9 1.9-3 10.2-1 9-F 8.3-2 4.4-8 3-F 10.3-3 10.1-9 "
        "9.12-4 7.5-4 7-F 2.1-7 8.6-2 8.1-10 8-F 2.7-10 2-F 4-F 8-F 2-F 3-F 10.9-3 9.8-10 10.9-5 9.1-10 "
        "1.5-9 3.14-2 4.1-3 5-F 5-F 10-F 10-F 10.1-4 9.1-10 10.2-9 10-F 2-F 7-F 4.18-2 4.1-1 4-F 5-F "
        "9.7-4 8.1-9 2.19-8 9.2-2 9.1-2 9.1-1 6.1-8 3.2-9 8.4-3 7-F 3.5-7 8.14-3 2.11-8 2-F 2-F 2-F 9-F "
        "6-F 6.1-10 7.6-2 7-F 5-F 10.2-7 7.3-1 7-F 3-F 3-F 5-F 6-F 5-F 7.1-10 8.4-10 8-F 3-F 8-F 7-F 7-F "
        "2-F 8-F 5-F 1-F 1-F 3-F 8-F 8-F 4-F 4-F 4-F 10-F 1-F 1-F 4-F 4-F 1-F 3-F 3-F 6-F 6-F 3-F 3-F 3-F "
        "5-F 5-F 9-F 2-F 3-F 9-F 3-F 2-F 2-F 3-F 3-F 2-F 3-F 8-F 5-F 5-F 8-F 8-F 5-F 5-F 5-F 4-F 4-F 10-F "
        "4-F 10-F 1-F 2-F 8-F 10-F 1-F 2-F 3-F 3-F 3-F 5-F 8-F 9-F 10-F ",
    ),
}
WINS = {variant: (number, parse_line(line)) for variant, (number, line) in _WINS.items()}


def table(*columns, variant="yukon"):
    """A position with these columns, and any further ones empty.

    Every other card is on its foundation if it can be, and else face down under the last column named.
    """
    row = VARIANTS[variant]
    named = Counter(word.strip("<>") for column in columns for word in column.split())
    tops, buried = [], []
    for copy in range(row.decks):
        for card in DECK:
            if rank_of(card) == 1:
                is_up, top = True, None
            is_named = named[card_text(card)] >= row.decks - copy
            is_up = is_up and not is_named
            if is_up:
                top = card_text(card)
            elif not is_named:
                buried.append(f"<{card_text(card)}>")
            if rank_of(card) == 13 and top:
                tops.append(top)
    piles = [*columns[:-1], " ".join([*buried, columns[-1]])]
    piles += ["-"] * (len(row.column_sizes) - len(piles))
    return Position.parse(" | ".join([variant, " ".join(tops) or "-", *piles]))


def with_long_column(variant, length):
    """Column 4 holds ``length`` cards, three of them face down."""
    start = deal(7, variant)
    cards = [card for column in start.columns for card in column]
    others = len(start.columns) - 1
    columns = [tuple(cards[length:][index::others]) for index in range(others)]
    columns.insert(3, tuple(cards[:length]))
    hidden = tuple(3 if index == 3 else 1 for index in range(others + 1))
    return start._replace(columns=tuple(columns), hidden=hidden)


def random_walk(variant, seed, length):
    """A deal, and up to ``length`` random legal moves from it."""
    random = Random(seed)
    start = position = deal(seed, variant)
    moves = []
    while len(moves) < length and (legal := position.moves()):
        moves.append(random.choice(legal))
        position = position.play(moves[-1])
    return start, moves


walks = strategies.builds(
    random_walk,
    strategies.sampled_from(list(VARIANTS)),
    strategies.integers(1, 10**6),
    strategies.integers(0, 60),
)


@strategies.composite
def mutations(draw, text):
    """``text`` with a few pieces cut, doubled or replaced: input that gets deep into a parser."""
    noise = strategies.text('<>|-. \n#&=%+@:,{}[]"0129AKTFSHТК♠\ufeff\x00ß²٣', max_size=4) | strategies.text(
        max_size=2
    )
    for _ in range(draw(strategies.integers(1, 4))):
        start = draw(strategies.integers(0, len(text)))
        end = start + draw(strategies.integers(0, 8))
        text = text[:start] + draw(noise | strategies.just(text[start:end] * 2)) + text[end:]
    return text


# 9H to its foundation loses, since 8S then has nowhere to go; 8S onto 9H wins.
TRAP = table("9H", "<7S> 8S", "KS QS JS TS 9S", "KH QH JH TH", "KD QD JD", "KC QC JC TC")
# One move, 1.1-2, turns the last card over and leaves only the auto-finish.
NEARLY_WON = table("<JS> QS", "KH", "KS")
# The only moves shuttle 8S between the two red nines.
SHUTTLE = table("<7S> 9H 8S", "<8H> <8D> 9D")
# Where the simple player leaves Double Yukon 259: stuck, with over 400,000 ways to shuttle.
CROWDED_DEAD_END = Position.parse(
    "double | 2C AD 2D 4S | KC QH JS TH 9C 8H 7C 6D 5C 4H | KD QS | KS QH JC 7H 6S 5D 4S 3D 2C "
    "| <AH> <6H> <9D> 7S 6D 5S KD QS JH 7H TS 9D 7C 6H | KS TD 9S 8D 9C TC | KH QC JD TC "
    "| <5D> <5C> <3H> <7S> <JD> 4H 3S 2H AC 4D 3C KC QD JC 4D 3C QD JS TD 8C QC JH TS "
    "| <5H> <8C> <9H> 4C 3D 2S AH 8S 7D 6S | <8D> <KH> <8H> <5H> <3H> 9S "
    "| <2D> <5S> <AS> <TH> <6C> <2H> <9H> 8S 7D 6C 4C"
)
# The simple player's start of deal 4. Move 15 takes the host that a face-down ten needs.
LOST_TO_THE_CARDS = Opening.of_deal("yukon", 4)._replace(
    moves=tuple(
        parse_line(
            "7-F 6.5-1 3.4-4 4.1-6 2.3-4 4.11-2 4.1-2 1.2-4 7.4-1 4.3-7 2.14-4 3.1-2 3.1-5 4.15-7 1.3-6 1-F"
        )
    )
)
# 2.1-3 covers the last card that could clear a column for KS, so no card ever turns. 4.1-3 5.1-4 wins.
LAST_COLUMN = Position.parse(
    "yukon | 7C TD TH 7S | KD QC | TC JS | KC QD | JC | <JD> <8S> <JH> <8C> KS | 9C QH TS | 9S KH QS"
)
