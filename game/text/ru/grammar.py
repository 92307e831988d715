"""Russian plurals and names of cards."""

from game.rules.cards import Card, is_red, rank_of, suit_of
from game.text.grammar import Grammar

INDICES = ["Т", "2", "3", "4", "5", "6", "7", "8", "9", "10", "В", "Д", "К"]

_CASES = ("nom", "gen", "dat", "acc")
RANK_STEMS = "туз двойк тройк четвёрк пятёрк шестёрк семёрк восьмёрк девятк десятк валет дам корол".split()  # noqa: SIM905
_MASCULINE = {"туз": ("", "а", "у", "а"), "валет": ("", "а", "у", "а"), "корол": ("ь", "я", "ю", "я")}
SUITS = ["треф", "бубен", "червей", "пик"]
NAME_PATTERN = rf"\b(?P<rank>\w+) (?P<suit>{'|'.join(SUITS)})\b"


def plural_form(number: int) -> int:
    if number % 100 in range(11, 15):
        return 2
    return 0 if number % 10 == 1 else 1 if number % 10 in (2, 3, 4) else 2


def card_name(card: Card, form: str) -> str:
    """``form`` holds a case, ``colour`` for «красная семёрка», and ``needed`` for «нужна …».

    ``bare`` is the card's label. It has the number as the card shows it, for voice control: «7 червей».
    ``rank`` is that label without the suit.
    """
    if form in ("bare", "rank") and (index := INDICES[rank_of(card) - 1]).isdigit():
        return index if form == "rank" else f"{index} {SUITS[suit_of(card)]}"
    wishes = form.split()
    case = next((index for index, name in enumerate(_CASES) if name in wishes), 0)
    stem = RANK_STEMS[rank_of(card) - 1]
    is_masculine = stem in _MASCULINE
    rank = stem + _MASCULINE.get(stem, ("а", "и" if stem.endswith("к") else "ы", "е", "у"))[case]
    name = rank if form == "rank" else f"{rank} {SUITS[suit_of(card)]}"
    if "colour" in wishes:
        ending = ("ый", "ого", "ому", "ого") if is_masculine else ("ая", "ой", "ой", "ую")
        name = f"{'красн' if is_red(card) else 'чёрн'}{ending[case]} {rank}"
    return f"{'нужен' if is_masculine else 'нужна'} {name}" if "needed" in wishes else name


GRAMMAR = Grammar(plural_form, card_name, INDICES, RANK_STEMS, SUITS, NAME_PATTERN)
phrase = GRAMMAR.phrase
