"""What the review says of the place in view: first the verdict, then its reason."""

from collections import Counter
from typing import NamedTuple

from game.coach.review.reason import Cause
from game.coach.review.report import Label, Outcome, Remark
from game.coach.review.wording import deadlock_text, reason_text
from game.text import sentences
from game.text.words import Words
from game.ui.advice.plans import percent
from game.ui.core.icons import Icon
from game.ui.modes.review.view import MOST_ARROWS, ReviewView
from game.ui.widgets.components import Tone

LOOKS: dict[Label, tuple[Icon, Tone]] = {
    Label.BLUNDER: ("circle-x", "danger"),
    Label.MISTAKE: ("circle-alert", "danger"),
    Label.UNLUCKY: ("dices", "luck"),
}
_LEAST_TOLD_COST = 0.02


class Telling(NamedTuple):
    title: str
    texts: tuple[str, ...]
    icon: Icon | None = None
    tone: Tone = "accent"


def telling_of(words: Words, view: ReviewView) -> Telling:
    explorer = view.explorer
    if view.held_back:
        return Telling(words.review_ask_title, (words.review_ask,), "eye", "luck")
    if explorer.is_summary:
        return _summary(words, view)
    if explorer.is_guided:
        return _of_guide(words, view)
    if explorer.trial:
        return _of_trial(words, view)
    if view.is_searching and view.remark:
        task = words.review_task if view.remark.is_blame else words.review_task_win
        return Telling(words.review_try, (task(move=_played(words, view)),), "target")
    if view.remark:
        title = words.review_moment(number=explorer.cursor + 1, label=words.review_labels[view.remark.label])
        texts = _of_remark(words, view, view.remark)
        if view.remark.is_blame and explorer.cursor + 1 in view.advised:
            texts = (words.review_advised, *texts)
        return Telling(title, texts, *LOOKS[view.remark.label])
    if view.lost_start:
        return Telling(words.review_deal, (words.review_never, *_why(words, view)), *LOOKS[Label.UNLUCKY])
    title = words.replay_place(number=explorer.cursor + 1, total=len(explorer.attempt.moves))
    played = words.review_instead(move=_played(words, view))
    return Telling(title, (f"{played} {_cost(words, view)}", *_why(words, view)))


def _summary(words: Words, view: ReviewView) -> Telling:
    report, loss = view.report, view.report.loss
    blamed = {number: remark.label for number, remark in report.remarks.items() if remark.is_blame}
    excused, texts = blamed.keys() & view.advised, []
    if loss and not loss.number:
        texts.append(words.review_never)
    elif loss and not loss.is_exact:
        texts.append(words.review_lost_by(number=loss.number))
    elif loss:
        label = report.remarks[loss.number].label
        cause = words.review_advised if loss.number in excused else words.loss_causes[label]
        texts.append(f"{words.review_lost(number=loss.number)} {cause}")
    if others := excused - {loss and loss.number}:
        texts.append(words.review_advised_marks(count=len(others)))
    if not texts:
        texts.append(words.review_invitation)
    if not report.is_done:
        return Telling(words.review_working, tuple(texts), "search")
    counts = Counter(label for number, label in blamed.items() if number not in excused)
    found = [words.review_counts[label](count=counts[label]) for label in Label if counts[label]]
    if not found:
        return Telling(words.review_clean, tuple(texts), "circle-check", "good")
    return Telling(", ".join(found), tuple(texts), "target")


def _of_remark(words: Words, view: ReviewView, remark: Remark) -> tuple[str, ...]:
    if not remark.is_blame:
        return (*_why(words, view), words.review_unlucky)
    texts = [*_why(words, view)]
    if remark.label is Label.MISTAKE:
        texts.append(_cost(words, view))
    elif sum(view.explorer.frame.position.hidden) <= 1 and view.explorer.is_on_attempt:
        texts.append(words.review_blunder_open)
    elif not remark.reason.is_dead_end:
        texts.append(words.review_blunder)
    if remark.better_loses and remark.rescue:
        texts.append(words.review_both_lose)
    elif remark.better_loses:
        texts.append(words.review_better_loses)
    return tuple(texts)


def _of_trial(words: Words, view: ReviewView) -> Telling:
    """A try at a better line is headed by how it is going, and any other trial by its verdict."""
    appraisal, remark, replaced = view.appraisal, view.remark, view.remark_at_cursor
    texts = _of_remark(words, view, remark) if remark else (_cost(words, view), *_why(words, view))
    if view.is_try and replaced:
        match view.outcome:
            case Outcome.FOUND:
                found = words.review_found_text if replaced.is_blame else words.review_found_win
                return Telling(words.review_found, (found,), "circle-check", "good")
            case Outcome.WRONG:
                if not (remark or replaced.is_blame):
                    texts = (words.review_wrong_lost,)
                return Telling(words.review_wrong, texts, "circle-x", "danger")
            case Outcome.GOING:
                return Telling(words.review_try, (words.review_going,), "target")
            case Outcome.UNDECIDED:
                return Telling(words.review_try, (words.review_undecided,), "target")
    if remark:
        title = words.trial_labelled(label=words.review_labels[remark.label])
        return Telling(title, texts, *LOOKS[remark.label])
    return Telling(words.trial, texts, "pencil" if appraisal and appraisal.is_final else "search")


def _of_guide(words: Words, view: ReviewView) -> Telling:
    explorer, remark = view.explorer, view.remark_at_cursor
    line = explorer.trial + explorer.ahead
    title, told = words.review_plan, words.review_plan_text
    if remark and line == remark.better and remark.is_blame:
        title, told = words.review_better, words.review_better_text
    elif remark and line in (remark.better, remark.rescue):
        title, told = words.review_rescue, words.review_rescue_text
    if not explorer.ahead:
        return Telling(title, (words.review_line_over,), "lightbulb")
    moves = sentences.brief_line(words, explorer.frame.position, explorer.ahead, MOST_ARROWS)
    texts = [(words.review_then if explorer.trial else told)(line=moves)]
    if remark and line == remark.better and remark.better_loses:
        texts.append(words.review_better_loses)
    return Telling(title, tuple(texts), "lightbulb")


def _cost(words: Words, view: ReviewView) -> str:
    appraisal = view.appraisal
    if appraisal is None:
        return words.review_judging
    if appraisal.before is None or appraisal.after is None:
        return words.cost_unknown
    is_dead_end = view.reason and view.reason.is_dead_end  # That is proved, and the chance only estimated.
    before, after = percent(appraisal.before), percent(0 if is_dead_end else appraisal.after)
    if appraisal.cost >= _LEAST_TOLD_COST:
        return words.cost_loss(before=before, after=after)
    if appraisal.cost <= -_LEAST_TOLD_COST:
        return words.cost_gain(before=before, after=after)
    return words.cost_none(before=before) if appraisal.before else words.cost_hopeless


def _why(words: Words, view: ReviewView) -> tuple[str, ...]:
    reason, subject = view.reason, view.explorer.subject
    if view.is_reason_hidden:
        return (words.review_reason_hidden,)
    if view.lost_start:
        deadlock = view.lost_start.deadlock
        return (deadlock_text(words, view.explorer.frame.position, deadlock),) if deadlock else ()
    if reason is None or subject is None:
        return ()
    text = reason_text(words, subject[0].position, reason)
    return (
        (text, words.why_dead_end) if reason.is_dead_end and reason.cause is not Cause.DEAD_END else (text,)
    )


def _played(words: Words, view: ReviewView) -> str:
    explorer = view.explorer
    return sentences.brief_move(words, explorer.frame.position, explorer.ahead[0])
