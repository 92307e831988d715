"""The languages that the game speaks."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import NamedTuple

from game.text.en import Words

__all__ = ["LANGUAGES", "Language", "Words", "pick_language", "words_for"]


class Language(NamedTuple):
    name: str
    """In the language itself."""
    load: Callable[[], Words]
    """Imports the language, so that a page pays only for the one that it shows."""


def _russian() -> Words:
    from game.text.ru import RussianWords

    return RussianWords()


LANGUAGES = {
    "en": Language("English", Words),
    "ru": Language("Русский", _russian),
}
"""The first serves a browser that asks for none of them."""


@cache
def words_for(language: str) -> Words:
    return LANGUAGES[language].load()


def pick_language(wishes: Iterable[str]) -> str:
    """The first of the tags, such as ``ru-RU``, that we speak."""
    codes = (wish[:2].lower() for wish in wishes)
    return next((code for code in codes if code in LANGUAGES), next(iter(LANGUAGES)))
