"""What the review says of the place in view."""

from collections import Counter
from typing import NamedTuple

from game.coach.review.report import Fact, Label, Outcome, Reason, Remark, Stage
from game.rules.position import Position
from game.text import sentences
from game.text.words import Words
from game.ui.advice.plans import percent
from game.ui.core.icons import Icon
from game.ui.modes.review.reading import MOST_ARROWS, Branch, Reading
from game.ui.widgets.components import Tone

LOOKS: dict[Label, tuple[Icon, Tone]] = {
    Label.BLUNDER: ("circle-x", "danger"),
    Label.MISTAKE: ("circle-alert", "danger"),
    Label.UNLUCKY: ("dices", "luck"),
}


class Telling(NamedTuple):
    title: str
    texts: tuple[str, ...]
    icon: Icon | None = None
    tone: Tone = "accent"


def telling_of(words: Words, reading: Reading) -> Telling:
    if reading.held_back:
        return Telling(words.review_ask_title, (words.review_ask,), "eye", "luck")
    if reading.is_summary:
        return _summary(words, reading)
    if reading.branch:
        return _of_branch(words, reading, reading.branch)
    if reading.remark:
        return _of_remark(words, reading, reading.remark)
    if reading.loss and reading.loss.number == 0:
        texts = words.review_never, *_why(words, reading)
        return Telling(words.review_deal, texts, *LOOKS[Label.UNLUCKY])
    title = words.replay_place(number=reading.cursor + 1, total=len(reading.moves))
    played = sentences.capitalised(f"{_played(words, reading)}.")
    texts = played, *_chances(words, reading)
    return Telling(title, texts if reading.report.stage is Stage.DONE else (*texts, words.review_working))


def title_of(words: Words, remark: Remark) -> str:
    return words.review_moment(number=remark.number, label=words.review_labels[remark.label])


def _summary(words: Words, reading: Reading) -> Telling:
    report, loss = reading.report, reading.report.loss
    texts = []
    if loss:
        lost = words.review_lost if loss.is_exact else words.review_lost_by
        texts.append(lost(number=loss.number) if loss.number else words.review_never)
        if loss.is_exact and (remark := report.remark_on(loss.number)):
            texts[0] += " " + words.loss_causes[remark.label]
    texts.append(words.review_figures if reading.is_won else words.review_is_help)
    if report.stage is not Stage.DONE:
        return Telling(words.review_stages[report.stage], tuple(texts), "search")
    counts = Counter(remark.label for remark in report.remarks if remark.is_blame)
    found = [words.review_counts[label](count=counts[label]) for label in Label if counts[label]]
    if not found:
        return Telling(words.review_clean, tuple(texts), "circle-check", "good")
    return Telling(", ".join(found), tuple(texts), "target")


def _of_remark(words: Words, reading: Reading, remark: Remark) -> Telling:
    phrase = words.review_label_texts[remark.label]
    if remark.label is Label.BLUNDER and sum(reading.frame.position.hidden) <= 1:
        phrase = words.review_blunder_open
    elif remark.label is Label.MISTAKE and reading.loss:
        phrase = words.review_mistake_lost
    texts = [sentences.capitalised(phrase(move=_played(words, reading))), *_why(words, reading)]
    if reading.reasons and not remark.is_blame:
        texts = [f"{words.review_sound} {texts[1]}"]
    elif remark.lesson and not reading.reasons:
        texts.insert(1, words.review_kinds[remark.lesson])
    return Telling(title_of(words, remark), tuple(texts), *LOOKS[remark.label])


def _of_branch(words: Words, reading: Reading, branch: Branch) -> Telling:
    is_blame = bool(reading.remark and reading.remark.is_blame)
    if branch.given:
        opening = words.review_better_text if is_blame else words.review_rescue_text
        phrase = words.review_then if branch.line else opening
        moves = sentences.brief_line(words, reading.frame.position, branch.rest, MOST_ARROWS)
        line = phrase(line=moves) if branch.rest else words.review_line_over
        played = words.review_instead(move=_played(words, reading))
        return Telling(words.review_better, (line, played), "lightbulb")
    match branch.outcome:
        case Outcome.FOUND:
            text = words.review_found_text if is_blame else words.review_found_win
            return Telling(words.review_found, (text,), "circle-check", "good")
        case Outcome.WRONG:
            text = words.review_wrong_text if is_blame else words.review_wrong_lost
            return Telling(words.review_wrong, (text,), "circle-x", "danger")
        case Outcome.GOING if not branch.line:
            text = (words.review_task if is_blame else words.review_task_win)(move=_played(words, reading))
        case Outcome.GOING:
            text = words.review_going
        case Outcome.UNDECIDED:
            text = words.review_undecided
        case None:
            text = words.review_judging
    return Telling(words.review_try, (text,), "target")


def _chances(words: Words, reading: Reading) -> tuple[str, ...]:
    shares = [percent(share) for share in reading.report.chances[reading.cursor :][:2]]
    if len(shares) < 2:
        return ()
    before, after = shares
    if before == after:
        return (words.review_chance_same(before=before),)
    turns_card = reading.frame.position.turns_card(reading.moves[reading.cursor])
    phrase = words.review_chance_turned if turns_card else words.review_chance
    return (phrase(before=before, after=after),)


def _why(words: Words, reading: Reading) -> tuple[str, ...]:
    if reading.is_reason_hidden:
        return (words.review_reason_hidden,)
    position = reading.frames[reading.cursor].position
    told = " ".join(sentences.capitalised(_fact(words, position, reason)) for reason in reading.reasons)
    return (told,) if told else ()


def _fact(words: Words, position: Position, reason: Reason) -> str:
    cards = [position.columns[column][depth] for column, depth in reason.places]
    if reason.fact is Fact.IN_THE_WAY:
        phrase = words.why_in_the_way[len(cards)]
    elif reason.fact is Fact.BLOCKED:
        phrase = words.why_blocked[len(cards)]
    else:
        phrase = words.why_facts[reason.fact]
    column, depth = reason.places[-1]
    note = words.why_face_down if depth < position.hidden[column] else ""
    return phrase(note=note, **dict(zip(("card", "host", "other"), cards, strict=False)))


def _played(words: Words, reading: Reading) -> str:
    return sentences.brief_move(words, reading.frames[reading.cursor].position, reading.moves[reading.cursor])
