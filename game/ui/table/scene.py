"""A position as element properties. Pure, so that the build can draw the first deal too."""

from collections.abc import Iterator
from math import ceil
from typing import TypeAlias

from game.play.frame import Frame
from game.rules.cards import SUIT_LETTERS, card_text, make_card, rank_of
from game.rules.position import Position
from game.text.words import Words

Value: TypeAlias = str | int | float | None
Properties: TypeAlias = dict[str, Value]
Scene: TypeAlias = dict[str, Properties]
"""Properties by element id: ``--name`` is a CSS variable, ``text`` the text, and any other an attribute."""

_FEWEST_STRIPS, _MOST_ROUNDED_STRIPS = 6, 24
_SPARE_BACKS = 6
_CROWDED_LENGTHS = (16, 22, 28)
_SHAPE = ("data-suit", "data-slot", "data-pile", "data-index", "data-covered", "data-decks")


def flag(is_set: object) -> Value:
    """The value of an attribute that is either present or absent."""
    return "" if is_set else None


def card_id(piece: int) -> str:
    return f"card{piece}"


def slot_id(pile: int) -> str:
    return f"slot{pile}"


def pile_name(position: Position, pile: int) -> str:
    columns = len(position.columns)
    return str(pile + 1) if pile < columns else f"F{pile - columns + 1}"


def table_properties(position: Position) -> Properties:
    """``--crowd`` rises in a few wide steps with the longest column, and the cards then give up some size."""
    longest = max(
        len(cards) - hidden for cards, hidden in zip(position.columns, position.hidden, strict=True)
    )
    crowd = sum(longest > length for length in _CROWDED_LENGTHS)
    decks = position.variant.decks
    return {"--columns": len(position.columns), "--decks": decks, "data-decks": decks, "--crowd": crowd}


def pile_elements(
    frame: Frame, pile: int, words: Words, shown: frozenset[int] = frozenset()
) -> Iterator[tuple[str, Properties]]:
    """The pile's place, then its cards from the bottom. The pieces ``shown`` show even if face down."""
    position, ids = frame.position, list(map(card_id, frame.pieces[pile]))
    draw = _column if pile < len(position.columns) else _foundation
    slot, *cards = draw(position, pile, words)
    if shown and draw is _column:
        _show_face_down(cards, frame, pile, words, shown)
    name = pile_name(position, pile)
    # Cards stay in dealt order in the document, so the place claims them for screen readers.
    owned = " ".join(card for card, properties in zip(ids, cards, strict=True) if properties["aria-label"])
    slot.update({"data-slot": name, "data-empty": flag(not ids), "role": "group", "aria-owns": owned or None})
    yield slot_id(pile), slot
    for depth, properties in enumerate(cards):
        properties["data-pile"] = name
        properties["data-index"] = depth
        properties["data-home"] = flag(draw is _foundation)
        properties["role"] = "button" if properties["aria-label"] else None
        properties["aria-hidden"] = None if properties["aria-label"] else "true"
        yield ids[depth], properties


def _column(position: Position, pile: int, words: Words) -> Iterator[Properties]:
    cards, hidden = position.columns[pile], position.hidden[pile]
    face_up = len(cards) - hidden
    label = (words.column_label if cards else words.empty_column)(column=pile + 1, down=hidden, up=face_up)
    strips = _strips_allowed(face_up - 1)
    # A short column has room to spare, so turning a card need not restyle those under it.
    downs = max(hidden, _SPARE_BACKS if strips == _FEWEST_STRIPS else 1)
    yield {"--column": pile, "--name": f'"{pile + 1}"', "data-suit": None, "aria-label": label}
    for depth, card in enumerate(cards):
        up = depth - hidden
        yield {
            "data-card": card_text(card) if up >= 0 else None,
            "text": words.index(rank_of(card)) if up >= 0 else "",
            "aria-label": words.card_label(card, pile + 1, face_up - up - 1) if up >= 0 else None,
            "data-covered": flag(depth < len(cards) - 1),
            "--column": pile,
            "--down": min(depth, hidden),
            "--up": max(up, 0),
            "--odd": max(up, 0) % 2,
            "--downs": downs,
            "--ups": strips,
        }


def _show_face_down(
    cards: list[Properties], frame: Frame, pile: int, words: Words, shown: frozenset[int]
) -> None:
    """Each gets the strip of a face-up card, so the cards above it move down."""
    hidden = frame.position.hidden[pile]
    depths = [depth for depth in range(hidden) if frame.pieces[pile][depth] in shown]
    strips = _strips_allowed(len(cards) - hidden - 1 + len(depths))
    for depth, properties in enumerate(cards):
        down = min(depth, hidden) - sum(each < depth for each in depths)
        properties |= {"--down": down, "--up": depth - down, "--odd": (depth - down) % 2, "--ups": strips}
        if depth in depths:
            card = frame.position.columns[pile][depth]
            label = words.card_label_shown(card=card, column=pile + 1)
            properties |= {
                "data-card": card_text(card),
                "text": words.index(rank_of(card)),
                "aria-label": label,
            }


def _strips_allowed(strips: int) -> int:
    """Room is shared out three strips at a time, so that most moves leave a column's other cards alone.

    In the longest columns every pixel counts.
    """
    return strips if strips > _MOST_ROUNDED_STRIPS else max(ceil(strips / 3) * 3, _FEWEST_STRIPS)


def _foundation(position: Position, pile: int, words: Words) -> Iterator[Properties]:
    index = pile - len(position.columns)
    suit, copy = divmod(index, position.variant.decks)
    height = position.foundations[index]
    label = words.foundation_label(suit=words.suit_names[SUIT_LETTERS[suit]], count=height)
    place: Properties = {"--suit": suit, "--copy": copy, "--odd": index % 2}
    yield {**place, "data-suit": SUIT_LETTERS[suit], "aria-label": label}
    for rank in range(1, height + 1):
        card = make_card(rank, suit)
        yield {
            "data-card": card_text(card),
            "text": words.index(rank),
            "aria-label": words.foundation_card_label(card=card) if rank == height else None,
            "data-covered": None,
            **place,
            "--up": rank - 1,
            "--downs": 1,
            "--ups": 1,
        }


def heading(position: Position, deal_name: str, move_count: int, words: Words) -> Scene:
    return {
        "variant-name": {"text": words.variant_names[position.variant.id]},
        "deal-name": {"text": deal_name},
        "move-count": {"text": words.move_count(count=move_count)},
    }


def whole_table(frame: Frame, words: Words, shown: frozenset[int] = frozenset()) -> Scene:
    """Slots first, then the cards in the order of their dealt places, as they join the document."""
    piles = [list(pile_elements(frame, pile, words, shown)) for pile in range(len(frame.pieces))]
    cards = dict(card for pile in piles for card in pile[1:])
    for layer, properties in enumerate(cards.values(), 1):
        properties["--z"] = layer
    in_order = (card_id(piece) for piece in sorted(piece for pile in frame.pieces for piece in pile))
    slots = dict(pile[0] for pile in piles)
    return {"table": table_properties(frame.position), **slots, **{name: cards[name] for name in in_order}}


def card_backs(frame: Frame, words: Words) -> Scene:
    """The shape of a deal with no card shown, for a link that Python has yet to read."""
    return {
        element_id: {
            name: value for name, value in properties.items() if name.startswith("--") or name in _SHAPE
        }
        for element_id, properties in whole_table(frame, words).items()
    }
