"""What stands under a review's verdict: the outs, the plans, the chart, the attempts and the moves."""

from collections import Counter
from collections.abc import Iterable
from itertools import takewhile
from operator import eq

from game.coach.review.reason import Outs
from game.coach.review.report import Remark
from game.coach.review.wording import outs_text
from game.coach.sight import Sight
from game.coach.stages import stages_of
from game.coach.wording import stage_text
from game.play.move_tree import Line
from game.rules.cards import Card, card_text, rank_of
from game.rules.moves import FOUNDATION, Move
from game.rules.position import Position, replay
from game.text import sentences
from game.text.words import Words
from game.ui.advice.plans import percent
from game.ui.core.commands import Seek, ShowAttempt, ShowLine
from game.ui.core.intents import Tell
from game.ui.modes.review.attempts import attempt_ending, attempt_title
from game.ui.modes.review.telling import LOOKS
from game.ui.modes.review.view import ReviewView
from game.ui.widgets.charts import Scrubber, line_chart
from game.ui.widgets.components import button, folded, item, items, note
from game.ui.widgets.nodes import Node, el
from game.worker.requests import CoachPlan

_PAGE = 20
"""The list holds the cursor's page of moves and the one on either side, so a long game draws as fast."""
_MOST_DRAWN = 3


def accuracy(words: Words, view: ReviewView) -> Node:
    rating = view.review.rating()
    if rating and rating.accuracy is None:
        return el("p", words.review_no_decisions, id="review-accuracy")
    share = el(
        "b", percent(rating.accuracy) if rating and rating.accuracy is not None else "…", data_stat="accuracy"
    )
    count = words.review_decisions(count=rating.decisions) if rating and rating.decisions else ""
    return el("p", f"{words.review_accuracy} ", share, count and f" {count}", id="review-accuracy")


def outs(words: Words, counted: Outs, is_told: bool) -> Node:
    """All the unseen cards, with a cross on those that end the game. Under them, the better line's few."""

    def row(label: str, fatal: tuple[Card, ...], safe: Iterable[Card] = ()) -> Node:
        chips = [_chip(words, card, data_out="bad") for card in fatal]
        chips += [_chip(words, card, data_out="good") for card in safe]
        names = ", ".join(words.grammar.card_name(card, "bare") for card in fatal)
        return el("div", el("small", label), *chips, role="img", aria_label=f"{label} {names}", class_="outs")

    others = (Counter(counted.unseen) - Counter(counted.after_move)).elements()
    return el(
        "div",
        None if is_told else el("p", outs_text(words, counted)),
        row(words.outs_of_move, counted.after_move, others),
        row(words.outs_of_better, counted.after_better) if counted.after_better else None,
        id="review-outs",
    )


def plans(words: Words, view: ReviewView) -> Node | None:
    if not view.wants_plans:
        return None
    position, listed = view.explorer.frame.position, view.plans
    rows = [_plan(words, position, plan, listed[:rank]) for rank, plan in enumerate(listed)] if listed else []
    missing = None if rows else note(words.review_judging if listed is None else words.review_no_plan)
    return el("section", el("h3", words.review_plans), *rows, missing, id="review-plans")


def _plan(words: Words, position: Position, plan: CoachPlan, better: tuple[CoachPlan, ...]) -> Node:
    """One that would look like a better one is drawn from where they part."""
    shared = max((_moves_in_common(plan, other) for other in better), default=0)
    start = shared if shared >= _MOST_DRAWN else 0
    stop = start + _MOST_DRAWN - bool(start)
    made = list(zip(replay(position, plan.moves[:stop]), plan.moves[:stop], strict=False))
    drawn = (_drawn(words, *each) for each in made[start:])
    line = el("span", "…" if start else None, *drawn, "…" if plan.moves[stop:] else None)
    moves = sentences.capitalised(sentences.brief_line(words, position, plan.moves, stop))
    goal = stage_text(words, stages_of(Sight.of(position), plan.moves)[-1])
    name = f"{moves} {words.move_count(count=len(plan.moves))}: {goal}. {percent(plan.chance)}"
    shows, chance = Tell(ShowLine(position, plan.moves)), el("b", percent(plan.chance))
    return el("button", line, chance, on=shows, type="button", data_plan=True, aria_label=name, title=name)


def _moves_in_common(plan: CoachPlan, other: CoachPlan) -> int:
    return len(list(takewhile(bool, map(eq, plan.moves, other.moves))))


def course(words: Words, view: ReviewView) -> Node:
    report, cursor, total = view.report, view.explorer.cursor, len(view.explorer.attempt.moves)
    values = [*report.chances, *[None] * (total + 1 - len(report.chances))]
    dots = {number - 1: LOOKS[remark.label][1] for number, remark in report.remarks.items()}
    text = words.replay_place(number=cursor, total=total)
    if (chance := values[cursor]) is not None:
        text += f", {percent(chance)}"
    scrubber = Scrubber(cursor, lambda cursor: Tell(Seek(cursor)), text)
    lost = report.loss and report.loss.number
    chart = line_chart("review-chart", words.review_chart, values, dots, scrubber, shaded_from=lost)
    caption = words.review_chart if lost is None else f"{words.review_chart} {words.review_chart_lost}"
    return el("figure", chart, el("figcaption", caption), id="review-course")


def attempts(words: Words, view: ReviewView) -> Node:
    def row(attempt: Line) -> Node:
        ending = attempt_ending(words, attempt, view.review.report(attempt.moves), view.is_won)
        title = f"{attempt_title(words, view.attempts, attempt)}, {ending}"
        is_current = attempt is view.explorer.attempt and len(view.attempts) > 1
        return item(title, "", Tell(ShowAttempt(attempt.end)), is_current=is_current, data_line=attempt.end)

    return el("div", items(*map(row, view.attempts)), id="review-attempts")


def moves(words: Words, view: ReviewView) -> Node:
    explorer, remarks = view.explorer, view.report.remarks
    line, page = explorer.attempt.moves, explorer.cursor // _PAGE
    first, stop = max(page - 1, 0) * _PAGE, min((page + 2) * _PAGE, len(line))
    current = None if explorer.is_summary else explorer.cursor
    cells = [
        _move(words, at, explorer.frame_at(at).position, line[at], remarks.get(at + 1), at == current)
        for at in range(first, stop)
    ]
    earlier = button(words.review_earlier, Tell(Seek(first - 1)), class_="more") if first else None
    later = button(words.review_later, Tell(Seek(stop)), class_="more") if stop < len(line) else None
    return el("div", earlier, *cells, later, id="review-moves", role="group", aria_label=words.review_moves)


def _move(
    words: Words, cursor: int, position: Position, move: Move, remark: Remark | None, is_current: bool
) -> Node:
    name = f"{cursor + 1}. {sentences.brief_move(words, position, move)}"
    icon, tone = LOOKS[remark.label] if remark else (None, None)
    return el(
        "button",
        el("small", str(cursor + 1)),
        _drawn(words, position, move),
        on=Tell(Seek(cursor)),
        type="button",
        tabindex=-1,  # The arrow keys walk the list, and Tab would take a press for each move.
        aria_label=f"{name}. {words.review_labels[remark.label]}" if remark else name,
        aria_current=is_current and "true",
        data_scroll_to=is_current and cursor,
        data_icon=icon,
        data_tone=tone,
    )


def luck(words: Words, view: ReviewView) -> Node:
    points = round(view.report.luck * 100)
    signed = f"{points:+}".replace("-", "−") if points else "0"
    figure = el("b", signed if view.report.is_done else "…", data_stat="luck")
    texts = el("p", f"{words.review_luck} ", figure), note(words.review_figures)
    return folded(words.review_more, *texts, None if view.is_won else note(words.review_is_help))


def _drawn(words: Words, position: Position, move: Move) -> Node:
    """The card, and where it lands: a card, an empty column, or up on its foundation."""
    card = _chip(words, position.base_of(move))
    if move.target == FOUNDATION:
        return el("span", card, "↑", class_="move")
    column = position.columns[move.target]
    return el("span", card, "›", _chip(words, column[-1]) if column else el("i"), class_="move")


def _chip(words: Words, card: Card, **attributes: str) -> Node:
    return el(
        "span",
        class_="chip",
        on=None,
        data_suit=card_text(card)[1],
        data_rank=words.index(rank_of(card)),
        **attributes,
    )
