"""What the review says of the place in view."""

from collections import Counter
from typing import NamedTuple

from game.coach.review.report import Fact, Label, Outcome, Reason, Remark, Stage
from game.rules.position import Position
from game.text import sentences
from game.text.words import Words
from game.ui.coaching import percent
from game.ui.icons import Icon
from game.ui.modes.review.reading import MOST_ARROWS, Branch, Reading
from game.ui.widgets import Tone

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
        return Telling(words("review_ask_title"), (words("review_ask"),), "eye", "luck")
    if reading.is_summary:
        return _summary(words, reading)
    if reading.branch:
        return _of_branch(words, reading, reading.branch)
    if reading.remark:
        return _of_remark(words, reading, reading.remark)
    if reading.loss and reading.loss.number == 0:
        texts = words("review_never"), *_why(words, reading)
        return Telling(words("review_deal"), texts, *LOOKS[Label.UNLUCKY])
    title = words("replay_place", number=reading.cursor + 1, total=len(reading.moves))
    played = sentences.capitalised(f"{_played(words, reading)}.")
    is_busy = reading.report.stage is not Stage.DONE and not reading.study.has_failed
    return Telling(title, (played, *_chances(words, reading), *[words("review_working")] * is_busy))


def title_of(words: Words, remark: Remark) -> str:
    return words("review_moment", number=remark.number, label=words(f"review_{remark.label}"))


def _summary(words: Words, reading: Reading) -> Telling:
    report, loss = reading.report, reading.report.loss
    if reading.study.has_failed:
        return Telling(words("review_failed"), (), "triangle-alert", "danger")
    texts = []
    if loss:
        key = "review_never" if not loss.number else "review_lost" if loss.is_exact else "review_lost_by"
        texts.append(words(key, number=loss.number))
        if loss.is_exact and (remark := report.remark_on(loss.number)):
            texts[0] += " " + words(f"loss_{remark.label}")
    texts.append(words("review_figures" if reading.is_won else "review_is_help"))
    if report.stage is not Stage.DONE:
        return Telling(words(f"review_stage_{report.stage}"), tuple(texts), "search")
    counts = Counter(remark.label for remark in report.remarks if remark.is_blame)
    found = [words(f"review_{label}s", count=counts[label]) for label in Label if counts[label]]
    if not found:
        return Telling(words("review_clean"), tuple(texts), "circle-check", "good")
    return Telling(", ".join(found), tuple(texts), "target")


def _of_remark(words: Words, reading: Reading, remark: Remark) -> Telling:
    key = f"review_{remark.label}_text"
    if remark.label is Label.BLUNDER and sum(reading.frame.position.hidden) <= 1:
        key = "review_blunder_open"
    elif remark.label is Label.MISTAKE and reading.loss:
        key = "review_mistake_lost"
    texts = [sentences.capitalised(words(key, move=_played(words, reading))), *_why(words, reading)]
    if reading.reasons and not remark.is_blame:
        texts = [f"{words('review_sound')} {texts[1]}"]
    elif remark.lesson and not reading.reasons:
        texts.insert(1, words(f"review_kind_{remark.lesson}"))
    return Telling(title_of(words, remark), tuple(texts), *LOOKS[remark.label])


def _of_branch(words: Words, reading: Reading, branch: Branch) -> Telling:
    is_blame = bool(reading.remark and reading.remark.is_blame)
    if branch.given:
        key = "review_better_text" if is_blame else "review_rescue_text"
        moves = sentences.brief_line(words, reading.frame.position, branch.rest, MOST_ARROWS)
        line = (
            words("review_then" if branch.line else key, line=moves)
            if branch.rest
            else words("review_line_over")
        )
        played = words("review_instead", move=_played(words, reading))
        return Telling(words("review_better"), (line, played), "lightbulb")
    match branch.outcome:
        case Outcome.FOUND:
            text = words("review_found_text" if is_blame else "review_found_win")
            return Telling(words("review_found"), (text,), "circle-check", "good")
        case Outcome.WRONG:
            text = words("review_wrong_text" if is_blame else "review_wrong_lost")
            return Telling(words("review_wrong"), (text,), "circle-x", "danger")
        case Outcome.GOING if not branch.line:
            text = words("review_task" if is_blame else "review_task_win", move=_played(words, reading))
        case outcome:
            text = words(f"review_{outcome or 'judging'}")
    return Telling(words("review_try"), (text,), "target")


def _chances(words: Words, reading: Reading) -> tuple[str, ...]:
    shares = [percent(share) for share in reading.report.chances[reading.cursor :][:2]]
    if len(shares) < 2:
        return ()
    before, after = shares
    key = "review_chance_turned" if reading.frame.position.turns_card(reading.moves[reading.cursor]) else ""
    key = "review_chance_same" if before == after else key or "review_chance"
    return (words(key, before=before, after=after),)


def _why(words: Words, reading: Reading) -> tuple[str, ...]:
    if reading.is_reason_hidden:
        return (words("review_reason_hidden"),)
    position = reading.frames[reading.cursor].position
    told = " ".join(sentences.capitalised(_fact(words, position, reason)) for reason in reading.reasons)
    return (told,) if told else ()


def _fact(words: Words, position: Position, reason: Reason) -> str:
    cards = [position.columns[column][depth] for column, depth in reason.places]
    key = f"why_{reason.fact}"
    if reason.fact in (Fact.IN_THE_WAY, Fact.BLOCKED):
        key += f"_{len(cards)}"
    column, depth = reason.places[-1]
    note = words("why_face_down") if depth < position.hidden[column] else ""
    return words(key, note=note, **dict(zip(("card", "host", "other"), cards, strict=False)))


def _played(words: Words, reading: Reading) -> str:
    return sentences.brief_move(words, reading.frames[reading.cursor].position, reading.moves[reading.cursor])
