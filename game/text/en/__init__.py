"""English, which also declares the messages that every language must have."""

from collections.abc import Iterator
from functools import cache

from game.rules.cards import Card
from game.text.en.errors import EnglishErrors
from game.text.en.games import EnglishGames
from game.text.en.grammar import GRAMMAR
from game.text.en.hints import EnglishHints
from game.text.en.learning import EnglishLearning
from game.text.en.review import EnglishReview
from game.text.en.table import EnglishTable


class Words(EnglishTable, EnglishGames, EnglishHints, EnglishReview, EnglishLearning, EnglishErrors):
    """Every message, as an attribute. Another language is a subclass that replaces them all.

    A plain message is a string, one with fields is a ``Phrase``, and a family that a value picks from is
    a dict of either: ``words.undo``, ``words.turned(card=card)``, ``words.variant_names[variant]``.
    """

    language = "en"
    grammar = GRAMMAR

    def __init__(self) -> None:
        # Every move relabels two columns, so the label's parts are remembered.
        self._label_tail = cache(self._word_label_tail)

    def index(self, rank: int) -> str:
        """What the corner of a card shows."""
        return self.grammar.indices[rank - 1]

    def cards_named(self, text: str) -> Iterator[tuple[int, int, Card]]:
        return self.grammar.cards_named(text)

    def card_label(self, card: Card, column: int, passengers: int) -> str:
        return self.grammar.card_name(card, "bare") + self._label_tail(column, passengers)

    def _word_label_tail(self, column: int, passengers: int) -> str:
        if passengers:
            return self.card_label_covered(column=column, count=passengers)
        return self.card_label_top(column=column)
