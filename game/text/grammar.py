"""How a language fills in a message.

A number takes its plural as ``{count:move|moves}``. A card, passed as ``card``, ``host`` or ``other``,
takes a form that the language defines, such as ``{card:colour}``.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache

from game.rules.cards import Card, make_card

_CARD_FIELDS = ("card", "host", "other")


class Grammar:
    def __init__(
        self,
        plural_form: Callable[[int], int],
        card_name: Callable[[Card, str], str],
        indices: Sequence[str],
        rank_stems: Sequence[str],
        suits: Sequence[str],
        name_pattern: str,
    ) -> None:
        self._plural_form = plural_form
        self.card_name: Callable[[Card, str], str] = cache(card_name)
        self.indices = indices
        self._rank_stems = rank_stems
        self._suits = suits
        self._name_pattern = name_pattern

    def phrase(self, template: str) -> "Phrase":
        return Phrase(template, self)

    def count(self, number: int, forms: str) -> str:
        return f"{number} {forms.split('|')[self._plural_form(number)]}" if forms else str(number)

    def cards_named(self, text: str) -> Iterator[tuple[int, int, Card]]:
        """Where each card's full name starts and ends in ``text``, in whatever form, and the card."""
        if any(suit in text for suit in self._suits):
            for name in re.finditer(self._name_pattern, text):
                word = name["rank"].lower()
                for rank, stem in enumerate(self._rank_stems, 1):
                    if word.startswith(stem) or word == str(rank):
                        yield *name.span(), make_card(rank, self._suits.index(name["suit"]))


class Phrase:
    """A message with fields, which a call fills in: ``words.turned(card=card)``."""

    def __init__(self, template: str, grammar: Grammar) -> None:
        self.template, self._grammar = template, grammar

    def __call__(self, /, **details: object) -> str:
        grammar = self._grammar
        for name, value in details.items():
            if isinstance(value, int):
                details[name] = _Inflected(
                    value, grammar.card_name if name in _CARD_FIELDS else grammar.count
                )
        return self.template.format(**details)


class _Inflected:
    def __init__(self, value: int, inflect: Callable[[int, str], str]) -> None:
        self._value, self._inflect = value, inflect

    def __format__(self, form: str) -> str:
        return self._inflect(self._value, form)
