"""The review's panel: the figures, the chart, the place in view with its controls, and the moments."""

from collections.abc import Callable

from game.coach.review.report import Label, Outcome, Stage
from game.text import sentences
from game.text.words import Words
from game.ui.advice.plans import percent
from game.ui.core.commands import ReviewCommand, Seek
from game.ui.core.intents import Act, Intent, OpenPuzzle, Tell
from game.ui.core.names import Action
from game.ui.modes.review.reading import Reading
from game.ui.modes.review.telling import LOOKS, telling_of, title_of
from game.ui.widgets.charts import Scrubber, line_chart
from game.ui.widgets.components import (
    Panel,
    actions,
    button,
    figure,
    figures,
    headline,
    icon_button,
    item,
    items,
    meter,
)
from game.ui.widgets.nodes import Node, el
from game.ui.widgets.timeline import steps

_Choice = tuple[str, str, Intent | None]
"""A button's name in the page, its label and what it does."""


def panel_of(words: Words, reading: Reading, allows: Callable[[Action], bool], is_kept: bool) -> Panel:
    told = telling_of(words, reading)
    back, forward = (Act(action) if allows(action) else None for action in (Action.UNDO, Action.REDO))
    onward = None if reading.next_moment is None else Tell(ReviewCommand.NEXT_MOMENT)
    skip = icon_button("skip-forward", words.review_next, onward, id="review-skip")
    head = el(
        "div",
        headline(told.title, told.icon, tone=told.tone),
        steps(words, back, forward),
        skip,
        class_="row",
    )
    texts = el(
        "div", *(el("p", text) for text in told.texts), _lesson(words, reading), id="review-text", tabindex=0
    )
    buttons = (
        button(
            label,
            intent,
            primary=not (index or name == "better"),
            data_does=name,
        )
        for index, (name, label, intent) in enumerate(_choices(words, reading, is_kept))
    )
    parts = _figures(words, reading), _chart(words, reading), head, texts, actions(*buttons)
    return Panel("review", (*parts, *_moments(words, reading)), replaces_controls=True)


def _lesson(words: Words, reading: Reading) -> Node | None:
    """Leaving it comes back to the review."""
    lesson = reading.remark and reading.remark.lesson
    if not lesson or reading.branch or reading.held_back:
        return None
    opens = OpenPuzzle(lesson.value, is_detour=True)
    label = words.review_lesson(title=words.lesson_names[lesson])
    return button(label, opens, icon="graduation-cap", id="review-lesson")


def _figures(words: Words, reading: Reading) -> Node:
    report, points = reading.report, round(reading.report.luck * 100)
    accuracy, luck = percent(report.accuracy), f"{points:+}".replace("-", "−") if points else "0"
    return figures(
        figure(accuracy if report.has_figures else "…", words.review_accuracy, stat="accuracy"),
        figure(luck if report.has_figures else "…", words.review_luck, "luck", stat="luck"),
        is_busy=not report.has_figures,
    )


def _chart(words: Words, reading: Reading) -> Node:
    report, cursor, total = reading.report, reading.cursor, len(reading.moves)
    values = [*report.chances, *[None] * (total + 1 - len(report.chances))]
    dots = {remark.number - 1: LOOKS[remark.label][1] for remark in report.remarks}
    text = words.replay_place(number=cursor, total=total)
    if (chance := values[cursor]) is not None:
        text += f", {percent(chance)}"
    scrubber = Scrubber(cursor, lambda cursor: Tell(Seek(cursor)), text)
    is_working = report.stage is not Stage.DONE
    return el(
        "div",
        el("small", words.review_chart, aria_hidden="true"),
        line_chart("review-chart", words.review_chart, values, dots, scrubber),
        meter(report.progress, words.review_stages[report.stage]) if is_working else None,
        id="review-course",
    )


def _choices(words: Words, reading: Reading, is_kept: bool) -> list[_Choice]:
    """The first is the gold one, unless it gives up a try."""
    remark, branch = reading.remark, reading.branch
    play: _Choice = (
        "take_over",
        words.take_over,
        None if reading.frame.position.is_won else Tell(ReviewCommand.TAKE_OVER),
    )
    onward: list[_Choice] = []
    if reading.next_moment is not None:
        onward.append(("next", words.review_next, Tell(ReviewCommand.NEXT_MOMENT)))
    allow: _Choice = "show_cards", words.review_show_cards, Tell(ReviewCommand.ALLOW)
    if reading.held_back:
        return [allow, ("not_now", words.not_now, Tell(ReviewCommand.DECLINE))]
    if reading.is_summary:
        leave: _Choice = "leave", words.leave, Act(Action.LEAVE)
        first: list[_Choice] = [("first", words.review_first, intent) for _, _, intent in onward]
        if not first and reading.report.stage is not Stage.DONE:
            first = [
                ("first", words.review_first, None)
            ]  # It holds the place, so that no button changes under a finger.
        return [*first, leave if play[2] is None or reading.is_won else play]
    asking = [allow] if reading.is_reason_hidden else []
    if not (remark and remark.better):
        return [*(asking or onward), play]
    keep: list[_Choice] = [
        ("kept", words.review_kept, None)
        if is_kept
        else ("keep", words.review_keep, Tell(ReviewCommand.KEEP))
    ]
    if remark.label is not Label.BLUNDER:
        keep = []
    better: _Choice = "better", words.review_better, Tell(ReviewCommand.SHOW_BETTER)
    back: _Choice = "back", words.review_back, Tell(ReviewCommand.BACK)
    if branch is None:
        find: _Choice = "try", words.review_try, Tell(ReviewCommand.TRY)
        return [allow, find, play] if asking else [find, better, play, *keep]
    if branch.given or branch.outcome is Outcome.FOUND:
        return [play, *keep, back]
    again: list[_Choice] = [("again", words.review_again, Tell(ReviewCommand.TRY))] if branch.line else []
    return [*again, better, back] if branch.outcome is Outcome.WRONG else [better, *again, back]


def _moments(words: Words, reading: Reading) -> list[Node]:
    def row(cursor: int) -> Node:
        remark = reading.report.remark_on(cursor + 1)
        title, detail = words.review_deal, words.review_never
        if remark:
            played = sentences.brief_move(words, reading.frames[cursor].position, reading.moves[cursor])
            title, detail = title_of(words, remark), sentences.capitalised(played)
        icon, tone = LOOKS[remark.label if remark else Label.UNLUCKY]
        is_current = cursor == reading.cursor and not reading.is_summary
        return item(title, detail, Tell(Seek(cursor)), icon=icon, tone=tone, is_current=is_current)

    return [items(*map(row, reading.moments))] if reading.moments else []
