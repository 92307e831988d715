"""Looks up a message and fills it in.

A number takes its plural as ``{count:move|moves}``. A card, passed as ``card``, ``host`` or ``other``,
takes a form that the language defines, such as ``{card:colour}``.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from importlib import import_module

from game.rules.cards import Card, make_card

LANGUAGES = {"en": "English", "ru": "Русский"}
"""Each is a module of this package. The first serves a browser that asks for none of them."""

_CARD_FIELDS = ("card", "host", "other")


class _Inflected:
    def __init__(self, value: int, inflect: Callable[[int, str], str]) -> None:
        self._value, self._inflect = value, inflect

    def __format__(self, form: str) -> str:
        return self._inflect(self._value, form)


class Words:
    def __init__(self, language: str) -> None:
        module = import_module(f"game.text.{language}")
        self.language = language
        self.messages: dict[str, str] = module.MESSAGES
        self._indices: list[str] = module.INDICES
        self._plural_form: Callable[[int], int] = module.plural_form
        self._card_name: Callable[[Card, str], str] = cache(module.card_name)
        self._name_pattern: str = module.NAME_PATTERN
        self._rank_stems: list[str] = module.RANK_STEMS
        self._suits: list[str] = module.SUITS
        # Every move relabels two columns, so the label's parts are remembered.
        self._label_tail = cache(self._word_label_tail)

    def __call__(self, key: str, /, **details: object) -> str:
        for name, value in details.items():
            if isinstance(value, int):
                details[name] = _Inflected(value, self._card_name if name in _CARD_FIELDS else self._count)
        return self.messages[key].format(**details)

    def _count(self, number: int, forms: str) -> str:
        return f"{number} {forms.split('|')[self._plural_form(number)]}" if forms else str(number)

    def index(self, rank: int) -> str:
        """What the corner of a card shows."""
        return self._indices[rank - 1]

    def cards_named(self, text: str) -> Iterator[tuple[int, int, Card]]:
        """Where each card's full name starts and ends in ``text``, in whatever form, and the card."""
        if any(suit in text for suit in self._suits):
            for name in re.finditer(self._name_pattern, text):
                word = name["rank"].lower()
                for rank, stem in enumerate(self._rank_stems, 1):
                    if word.startswith(stem) or word == str(rank):
                        yield *name.span(), make_card(rank, self._suits.index(name["suit"]))

    def card_label(self, card: Card, column: int, passengers: int) -> str:
        return self._card_name(card, "bare") + self._label_tail(column, passengers)

    def _word_label_tail(self, column: int, passengers: int) -> str:
        return self("card_label_covered" if passengers else "card_label_top", column=column, count=passengers)


@cache
def words_for(language: str) -> Words:
    return Words(language)


def pick_language(wishes: Iterable[str]) -> str:
    """The first of the tags, such as ``ru-RU``, that we speak."""
    codes = (wish[:2].lower() for wish in wishes)
    return next((code for code in codes if code in LANGUAGES), next(iter(LANGUAGES)))
