"""Moves, refusals and errors put into words."""

from collections.abc import Sequence
from datetime import date

from game.rules.cards import make_card, rank_of, suit_of
from game.rules.errors import InputError
from game.rules.moves import FOUNDATION, IllegalMoveError, Move, Refusal
from game.rules.notation import UNKNOWN
from game.rules.position import Position, replay
from game.rules.variants import VARIANTS, hosts_by_card, may_take_empty_column
from game.text.words import Words


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def joined(*parts: str) -> str:
    """Headings and sentences as one text, with a stop after each that ends in no mark of its own."""
    return " ".join(part if part[-1] in ".!?…" else f"{part}." for part in parts if part)


def duration(ms: int) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def month_name(words: Words, day: date) -> str:
    return f"{words.months.split()[day.month - 1]} {day.year}"


def daily_name(words: Words, day: str, rating: str | None) -> str:
    return f"{day} · {words.rating_names[rating]}" if rating else day


def deal_name(words: Words, number: str | None, level: str) -> str:
    return words.deal_names[level](number=number) if number else words.deal_position


def destination(words: Words, position: Position, step: Move, names_column: bool = False) -> str:
    if step.target == FOUNDATION:
        return words.to_foundation
    column = position.columns[step.target]
    if not column:
        return words.to_empty(column=step.target + 1)
    if names_column or len(_columns_showing(position, column[-1])) > 1:
        return words.to_card_in(host=column[-1], column=step.target + 1)
    return words.to_card(host=column[-1])


def _columns_showing(position: Position, card: int) -> list[int]:
    """One entry for each face-up copy."""
    return [
        index
        for index, column in enumerate(position.columns)
        for other in column[position.hidden[index] :]
        if other == card
    ]


def names_source(position: Position, step: Move) -> bool:
    return len(_columns_showing(position, position.base_of(step))) > 1


def move(words: Words, position: Position, step: Move, names_column: bool = False) -> str:
    """Where an equal card is face up too, the words say which of the two is meant."""
    card = position.base_of(step)
    columns = _columns_showing(position, card)
    phrase = words.move_from if names_source(position, step) else words.move
    if columns.count(step.source) > 1:
        is_covered_by_copy = position.columns[step.source][-step.size :].count(card) > 1
        phrase = words.move_deeper if is_covered_by_copy else words.move_nearer
    return phrase(
        card=card, column=step.source + 1, destination=destination(words, position, step, names_column)
    )


def brief_move(words: Words, position: Position, step: Move) -> str:
    """With one deck the cards say it all, so no column is named."""
    if position.variant.decks > 1 or step.target == FOUNDATION:
        return move(words, position, step)
    column, card = position.columns[step.target], position.base_of(step)
    return words.move_onto(card=card, host=column[-1]) if column else words.move_to_empty(card=card)


def brief_line(words: Words, start: Position, line: Sequence[Move], most: int) -> str:
    """The end of a sentence, with its stop."""
    told = (brief_move(words, *each) for each in zip(replay(start, line), line[:most], strict=False))
    return ", ".join(told) + ("…" if line[most:] else ".")


def hint(words: Words, position: Position, step: Move, purpose: str, column: int, card: int) -> str:
    """The move as advice, with what it is for."""
    return words.hint_purposes[purpose](move=move(words, position, step), column=column + 1, card=card)


def move_made(words: Words, position: Position, step: Move) -> str:
    """For a screen reader: the move, and the card that it turns over."""
    text = capitalised(move(words, position, step, names_column=True)) + "."
    if position.turns_card(step) and (card := position.columns[step.source][-step.size - 1]) != UNKNOWN:
        text += " " + words.turned(card=card)
    return text


def refusal(words: Words, position: Position, step: Move, reason: Refusal) -> str:
    card = position.base_of(step)
    if reason in (Refusal.WRONG_RANK, Refusal.WRONG_COLOUR, Refusal.WRONG_SUIT):
        host = position.columns[step.target][-1]
        phrase = words.not_on_suit if _has_one_host(position) else words.not_on_colour
        text = phrase(need=_need(words, position, step), host=host)
    elif reason is Refusal.NOT_NEXT:
        heights = [position.foundations[index] for index in position.variant.foundations_of(suit_of(card))]
        wanted = max(height for height in heights if height < rank_of(card)) + 1
        return capitalised(words.refusals[reason](card=card, host=make_card(wanted, suit_of(card))))
    else:
        text = words.refusals[reason](card=card)
        if reason is not Refusal.KING_NEEDED:
            return capitalised(text)
    return _with_passengers(words, text, step)


def no_move(words: Words, position: Position, step: Move) -> str:
    """Why the base of ``step`` can go nowhere."""
    card = position.base_of(step)
    if position.foundation_for(card) is not None:
        return capitalised(words.covered(card=card))
    phrase = words.none_empty if may_take_empty_column(card) else words.none_free
    return _with_passengers(words, phrase(need=_need(words, position, step)), step)


def _need(words: Words, position: Position, step: Move) -> str:
    card = position.base_of(step)
    hosts = hosts_by_card(position.variant)[card]
    if not hosts:
        return words.needs_empty
    phrase = words.needs_suit if _has_one_host(position) else words.needs_colour
    return phrase(card=card, host=hosts[0])


def _has_one_host(position: Position) -> bool:
    """A card's only host is named by its suit, and a pair by their colour."""
    return len(hosts_by_card(position.variant)[0]) == 1


def _with_passengers(words: Words, text: str, step: Move) -> str:
    return capitalised(f"{text} {words.passengers_free}" if step.size > 1 else text)


def error(words: Words, fault: InputError) -> str:
    details = {name: str(value) for name, value in fault.details.items()}
    if "variant" in details:
        details["variant"] = words.variant_names[details["variant"]]
    if fault.kind == "variant":
        details["known"] = ", ".join(words.variant_names[variant] for variant in VARIANTS)
    if isinstance(fault.__cause__, IllegalMoveError):
        details["reason"] = words.illegal_moves[fault.__cause__.refusal]
    return words.errors[fault.kind](**details)
