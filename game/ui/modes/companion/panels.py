"""The companion's panel in each phase."""

from game.rules.cards import RANK_LETTERS, RANKS, SUIT_LETTERS, SUITS, Card, card_text, make_card, rank_of
from game.text.words import Words
from game.ui.advice.plans import percent, plan_stages, plan_step
from game.ui.core.commands import Command, CompanionCommand, JournalEntry, NameRank, NameSuit, Verb
from game.ui.core.icons import Icon
from game.ui.core.intents import Act, Open, Tell
from game.ui.core.names import Action, ScreenName
from game.ui.modes.companion.journal import after
from game.ui.modes.companion.mirror import Mirror, Phase
from game.ui.widgets.components import (
    Panel,
    actions,
    button,
    headline,
    icon_button,
    leave_button,
    notice,
    variant_strip,
)
from game.ui.widgets.nodes import Node, el
from game.worker.requests import CoachPlan

_KIND = "companion"
_MOST_SHOWN_AT_ONCE = 21
"""Three rows on a phone. More cards are named by rank and suit."""


def choosing(words: Words, mirror: Mirror) -> Panel:
    variant = mirror.frame.position.variant.id
    ways = actions(
        button(words.companion_deal, Tell(JournalEntry(Verb.DEAL)), primary=True, id="companion-deal"),
        button(words.companion_arrange, Tell(JournalEntry(Verb.ARRANGE)), id="companion-arrange"),
        button(words.companion_paste, Open(ScreenName.COMPANION), id="companion-paste"),
    )
    strip = variant_strip(words, variant, lambda chosen: Tell(JournalEntry(Verb.VARIANT, chosen)))
    return Panel(_KIND, (el("p", words.companion_about), _renamed(strip), ways))


def _renamed(node: Node) -> Node:
    """A screen may open over the panel with a choice of variants too, and radios are grouped by name."""
    own = {name: f"companion-{node.attributes[name]}" for name in ("id", "name") if name in node.attributes}
    children = tuple(child if isinstance(child, str) else _renamed(child) for child in node.children)
    return node._replace(attributes=node.attributes | own, children=children)


def request(words: Words, mirror: Mirror) -> tuple[str, str]:
    """What the player is asked to enter, and a quieter word on how."""
    sight, (pile, depth) = mirror.sight, mirror.place
    if mirror.turning is not None:
        return words.companion_which(column=mirror.turning + 1), ""
    if depth >= 0:
        card = mirror.frame.position.columns[pile][depth]
        return words.companion_replace(card=card), words.companion_swap
    if mirror.phase is Phase.DEALING:
        if mirror.is_complete:
            return words.companion_complete, words.companion_correct
        number, total = len(sight.columns[pile]) + 1, mirror.wanted_in(pile)
        title = words.companion_place(column=pile + 1, number=number, total=total)
        return title, words.companion_order
    if mirror.is_on_foundations:
        return words.companion_foundations, _balance(words, mirror)
    return words.companion_column(column=pile + 1), _balance(words, mirror)


def _balance(words: Words, mirror: Mirror) -> str:
    missing, bare = mirror.missing, mirror.sight.turning
    if missing:
        return (words.companion_missing if missing > 0 else words.companion_excess)(count=abs(missing))
    return words.companion_complete if bare is None else words.companion_bare(column=bare + 1)


def entering(words: Words, mirror: Mirror, rank: int | None) -> Panel:
    title, remark = request(words, mirror)
    head = [el("p", el("b", title), " ", el("small", remark))]
    parts = []
    if mirror.phase is Phase.ARRANGING:
        before = icon_button(
            "chevron-left",
            words.companion_before,
            Tell(CompanionCommand.PILE_BEFORE),
            id="pile-before",
            repeats=True,
        )
        later = icon_button(
            "chevron-right",
            words.companion_after,
            Tell(CompanionCommand.PILE_AFTER),
            id="pile-after",
            repeats=True,
        )
        head = [before, *head, later]
        parts.append(_face_down(words, mirror))
    erase = _step_button(words.companion_erase, mirror, "delete", "erase", JournalEntry(Verb.ERASE))
    if mirror.is_complete and mirror.place.depth < 0:
        start = button(
            words.companion_start,
            Tell(JournalEntry(Verb.START)),
            primary=True,
            id="companion-start",
            autofocus=True,
        )
        parts.append(actions(start, erase))
    else:
        parts += _keypad(words, mirror.candidates(), rank, erase)
    return Panel(_KIND, (el("div", *head, class_="request"), *parts))


def _face_down(words: Words, mirror: Mirror) -> Node:
    if mirror.is_on_foundations:
        return el("div", el("p", words.companion_tops), class_="counter")
    return el(
        "div",
        el("p", words.companion_face_down(count=mirror.sight.hidden[mirror.place.pile])),
        _step_button(words.companion_fewer, mirror, "minus", "fewer", JournalEntry(Verb.FACE_DOWN, "-1")),
        _step_button(words.companion_more, mirror, "plus", "more", JournalEntry(Verb.FACE_DOWN, "1")),
        class_="counter",
    )


def _step_button(label: str, mirror: Mirror, icon: Icon, name: str, step: JournalEntry) -> Node:
    applies = after(mirror, step) is not None
    return icon_button(icon, label, Tell(step), enabled=applies, id=f"companion-{name}", repeats=True)


def turning(words: Words, mirror: Mirror, rank: int | None) -> Panel:
    head, cards = (
        el("div", el("p", el("b", request(words, mirror)[0])), class_="request"),
        mirror.candidates(),
    )
    if len(cards) > _MOST_SHOWN_AT_ONCE:
        return Panel(_KIND, (head, *_keypad(words, cards, rank, None)))
    keys = (
        _card_key(words, card, JournalEntry(Verb.CARD, str(card)), f"name-{card_text(card)}")
        for card in sorted(cards, key=rank_of)
    )
    return Panel(_KIND, (head, _keys(words.companion_cards, *keys)))


def _keypad(words: Words, cards: list[Card], rank: int | None, erase: Node | None) -> list[Node]:
    """A rank, and then a suit: 52 keys would be too small for a finger."""
    free_ranks = set(map(rank_of, cards))
    ranks = (
        button(
            words.index(each),
            Tell(NameRank(each)),
            enabled=each in free_ranks,
            id=f"rank-{RANK_LETTERS[each - 1]}",
            aria_label=words.companion_rank(card=make_card(each, 0)),
            aria_pressed=str(each == rank).lower(),
            translate="no",
        )
        for each in RANKS
    )

    def suit_key(suit: int) -> Node:
        name = f"suit-{SUIT_LETTERS[suit]}"
        if rank is None:
            pip = el("span", class_="chip", data_suit=SUIT_LETTERS[suit])
            label = words.suit_names[SUIT_LETTERS[suit]]
            return el(
                "button",
                pip,
                on=Tell(NameSuit(suit)),
                type="button",
                id=name,
                aria_label=label,
                aria_disabled="true",
            )
        card = make_card(rank, suit)
        return _card_key(words, card, NameSuit(suit), name, card in cards)

    return [
        _keys(words.companion_ranks, *ranks, erase),
        _keys(words.companion_suits, *map(suit_key, SUITS), look="suits"),
    ]


def _card_key(words: Words, card: Card, command: Command, name: str, is_free: bool = True) -> Node:
    return button(words.companion_card(card=card), Tell(command), enabled=is_free, id=name)


def _keys(label: str, *keys: Node | None, look: str = "") -> Node:
    return el("div", *keys, class_=f"keypad {look}".strip(), role="group", aria_label=label)


def advice(words: Words, mirror: Mirror, plan: CoachPlan | None) -> tuple[str, str]:
    """The next move and what the plan achieves, or why there is none."""
    position = mirror.frame.position
    if plan is None:
        return words.coach_thinking, ""
    if not plan.moves:
        return (words.no_plan if any(position.hidden) else words.no_win), words.companion_check
    return plan_step(words, position, plan.moves), plan_stages(words, position, plan.moves)


def chance(words: Words, plan: CoachPlan | None) -> str:
    figure = "…" if plan is None else percent(plan.chance)
    return words.sign_chance(chance=figure)


def playing(words: Words, mirror: Mirror, plan: CoachPlan | None) -> Panel:
    has_plan = bool(plan and plan.moves)
    first, second = advice(words, mirror, plan)
    buttons = actions(
        button(
            words.companion_move,
            Tell(CompanionCommand.MAKE_THE_MOVE),
            primary=True,
            enabled=has_plan,
            id="companion-move",
        ),
        icon_button("pencil", words.companion_edit, Tell(JournalEntry(Verb.ARRANGE)), id="companion-edit"),
    )
    said = el("p", first, " ", el("small", second), class_="plan")
    return Panel(_KIND, (headline(words.companion_coach, "lightbulb", chance(words, plan)), said, buttons))


def finished(words: Words) -> Panel:
    again = button(words.companion_again, Act(Action.RESTART), primary=True)
    return notice("won", words.companion_won, words.companion_uncounted, again, leave_button(words.leave))
