"""The review's panel: the verdict and its reason, all else below them, and the controls under the thumb."""

from collections.abc import Callable
from typing import NamedTuple

from game.coach.review.reason import Cause
from game.coach.review.report import Label, Outcome
from game.text.words import Words
from game.ui.core.commands import ReviewCommand
from game.ui.core.intents import Act, Intent, OpenPuzzle, Tell
from game.ui.core.names import Action
from game.ui.modes.review import sections
from game.ui.modes.review.telling import telling_of
from game.ui.modes.review.view import ReviewView
from game.ui.widgets.components import Panel, actions, button, headline, icon_button, meter
from game.ui.widgets.nodes import Node, el
from game.ui.widgets.timeline import steps


class _Choice(NamedTuple):
    name: str
    label: str
    intent: Intent | None


def panel_of(words: Words, view: ReviewView, allows: Callable[[Action], bool], is_kept: bool) -> Panel:
    told, report = telling_of(words, view), view.report
    verdict = el("div", *(el("p", text) for text in told.texts), id="review-text", data_scroll_to=view.jumps)
    if not view.held_back:
        verdict = verdict._replace(children=(*verdict.children, *_aids(words, view, is_kept)))
    rest = (
        sections.plans(words, view),
        sections.course(words, view),
        sections.attempts(words, view),
        sections.moves(words, view),
        sections.luck(words, view),
    )
    buttons = (
        button(label, intent, primary=not index and name in _LEADING, data_does=name)
        for index, (name, label, intent) in enumerate(_choices(words, view))
    )
    progress = None if report.is_done else meter(report.progress, words.review_working)
    parts = (
        el("div", headline(told.title, told.icon, tone=told.tone), progress, id="review-head"),
        el("div", verdict, *rest, id="review-body", tabindex=0),
        actions(*buttons),
        _steps(words, view, allows),
    )
    return Panel("review", parts, replaces_controls=True)


_LEADING = ("show_cards", "first", "try", "again", "take_over")
"""The buttons that are gold where they come first."""


def _aids(words: Words, view: ReviewView, is_kept: bool) -> list[Node]:
    """Under the reason: its outs, and the ways to learn from it."""
    reason, remark, aids = view.reason, view.remark_at_cursor, []
    if view.explorer.is_summary:
        aids.append(sections.accuracy(words, view))
    if reason and reason.outs:
        aids.append(sections.outs(words, reason.outs, is_told=reason.cause is Cause.OUTS))
    links = []
    if reason and reason.lesson and view.remark and not view.is_reason_hidden:
        label = words.review_lesson(title=words.lesson_names[reason.lesson])
        opens = OpenPuzzle(reason.lesson.value, is_detour=True)
        links.append(button(label, opens, icon="graduation-cap", id="review-lesson"))
    if remark and remark.rescue and view.explorer.is_on_attempt and not view.is_searching:
        links.append(
            button(words.review_rescue, Tell(ReviewCommand.SHOW_RESCUE), icon="eye", data_does="rescue")
        )
    if remark and remark.label is Label.BLUNDER:
        label, keeps = (words.review_kept, None) if is_kept else (words.review_keep, Tell(ReviewCommand.KEEP))
        links.append(button(label, keeps, icon="puzzle", data_does="keep"))
    return [*aids, el("div", *links, class_="links")] if links else aids


def _steps(words: Words, view: ReviewView, allows: Callable[[Action], bool]) -> Node:
    back, forward = (Act(action) if allows(action) else None for action in (Action.UNDO, Action.REDO))
    earlier = None if view.previous_moment is None else Tell(ReviewCommand.PREVIOUS_MOMENT)
    later = None if view.next_moment is None else Tell(ReviewCommand.NEXT_MOMENT)
    return el(
        "div",
        icon_button("skip-back", words.review_previous, earlier, id="review-previous", repeats=True),
        steps(words, back, forward),
        icon_button("skip-forward", words.review_next, later, id="review-next", repeats=True),
        id="review-steps",
    )


def _choices(words: Words, view: ReviewView) -> list[_Choice]:
    def choice(name: str, label: str, command: ReviewCommand, is_on: bool = True) -> _Choice:
        return _Choice(name, label, Tell(command) if is_on else None)

    explorer, remark = view.explorer, view.remark_at_cursor
    play = choice("take_over", words.take_over, ReviewCommand.TAKE_OVER, not explorer.frame.position.is_won)
    allow = choice("show_cards", words.review_show_cards, ReviewCommand.ALLOW)
    better = choice("better", words.review_better, ReviewCommand.SHOW_BETTER)
    back = choice("back", words.review_back, ReviewCommand.BACK)
    leave = _Choice("leave", words.leave, Act(Action.LEAVE))
    if view.held_back:
        return [allow, choice("not_now", words.not_now, ReviewCommand.DECLINE)]
    if explorer.is_summary:
        # While the review runs it holds its place, so that no button changes under a finger.
        first = choice("first", words.review_first, ReviewCommand.KEY_MOMENT, view.key_moment is not None)
        other = leave if view.is_won or play.intent is None else play
        return [other] if view.report.is_done and first.intent is None else [first, other]
    if view.is_try and view.outcome is not Outcome.FOUND:
        again = choice("again", words.review_again, ReviewCommand.TRY)
        return [again, better, back] if view.outcome is Outcome.WRONG else [better, again, back]
    if view.is_searching and not explorer.trial:
        return [better, back]
    if not explorer.is_on_attempt:
        return [allow, back, play] if view.is_reason_hidden else [back, play]
    find = choice("try", words.review_try, ReviewCommand.TRY)
    if remark and remark.better:
        return [allow, find, play] if view.is_reason_hidden else [find, better, play]
    return [allow, play] if view.is_reason_hidden else [leave, play]
