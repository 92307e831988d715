"""The coach's reasons, put into words."""

from game.coach.review.reason import Cause, Deadlock, Outs, Place, Reason, Stake
from game.rules.cards import Card
from game.rules.position import Position
from game.text.sentences import capitalised
from game.text.words import Words


def reason_text(words: Words, position: Position, reason: Reason) -> str:
    """Of the position before the move. One sentence, unless it names both copies of a card."""

    def card(place: Place | None) -> Card | None:
        return place and _card_at(position, place)

    if reason.outs and reason.cause is Cause.OUTS:
        return outs_text(words, reason.outs)
    if reason.cause in (Cause.DEAD_END, Cause.NONE):
        return words.why_dead_end if reason.is_dead_end else words.why_unknown
    named = {"card": card(reason.moved), "host": card(reason.host), "other": card(reason.rival)}
    if reason.rival is None:
        return capitalised(words.why_unseen[reason.cause](**named))
    stake = ""
    if reason.stake is not Stake.NONE:
        stakes = words.why_gains if reason.cause in (Cause.COVERS, Cause.COVERS_NEXT) else words.why_stakes
        stake = stakes[reason.stake](
            count=reason.face_down, host=card(reason.under), other=card(reason.waiting)
        )
    text = capitalised(words.why_causes[reason.cause](stake=stake, **named))
    if named["card"] == named["other"] and reason.cause not in (Cause.OWN_COLUMN, Cause.CARRIES_OFF):
        return f"{text} {words.why_other_copy(card=named['card'])}"
    return text


def outs_text(words: Words, outs: Outs) -> str:
    told = words.why_outs_later if outs.line[1:] else words.why_outs
    return told(bad=len(outs.after_move), total=len(outs.unseen), fewer=len(outs.after_better))


def deadlock_text(words: Words, position: Position, deadlock: Deadlock) -> str:
    cards = [_card_at(position, place) for place in deadlock]
    if len(cards) == 2:
        return capitalised(words.why_own_place(card=cards[0], host=cards[1]))
    covers = [*cards[2::2], cards[0]]
    waits = (
        capitalised(words.why_waits(card=card, host=host, other=cover))
        for card, host, cover in zip(cards[::2], cards[1::2], covers, strict=True)
    )
    return " ".join([*waits, words.why_never_move])


def _card_at(position: Position, place: Place) -> Card:
    return position.columns[place[0]][place[1]]
