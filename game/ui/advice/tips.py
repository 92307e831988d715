"""Each further feature is introduced once, in one line, at the moment when it is useful."""

from collections.abc import Callable, Iterator

from game.play import newcomer
from game.play.session import Session
from game.text.words import Words
from game.ui.advice.analysis import Analysis
from game.ui.core.intents import Act, Choose, Intent, OpenDaily, OpenPuzzle
from game.ui.core.message import SILENCE, Message, Offer
from game.ui.core.names import Action

_LONG_LOST_MOVES = 10
_LONG_LOST = "long_lost"
"""No tip itself: the player has played on for long in a lost game."""


def give_tip(
    session: Session, analysis: Analysis, words: Words, spoken: str, needed_fan: Callable[[], Intent | None]
) -> Message:
    """The table is at rest, and nothing is being said but ``spoken``, to screen readers."""
    profile, game = session.profile, session.game
    if analysis.verdict(game.position) == "lost" and _is_long_lost(session, analysis):
        newcomer.note_tip(profile, _LONG_LOST)
    given = newcomer.tips_given(profile)
    for name, intent in _due(session, given, needed_fan):
        if name not in given:
            newcomer.note_tip(profile, name)
            return Message(words.tips[name], spoken=spoken, offer=Offer(words.tip_offers[name], intent))
    return SILENCE


def _is_long_lost(session: Session, analysis: Analysis) -> bool:
    tree = session.game.tree
    earlier = tree.path()[:-_LONG_LOST_MOVES]
    return bool(earlier) and analysis.verdict(tree.states[earlier[-1]].position) == "lost"


def _due(
    session: Session, given: set[str], needed_fan: Callable[[], Intent | None]
) -> Iterator[tuple[str, Intent]]:
    """The tips whose moment this is, each with what its button does."""
    profile, record = session.profile, session.game.record
    if session.game.position.is_won:
        if record.win and newcomer.began_here(profile):
            yield "review", Act(Action.REVIEW)
    elif record.started is not None:
        if "guard" not in given and profile.settings["guard"] and newcomer.is_guided(profile, record.id):
            yield "guard", Choose("guard", False)
    elif last := profile.game(record.previous):
        is_guided, is_newcomer = newcomer.is_guided(profile, record.id), newcomer.began_here(profile)
        if _LONG_LOST in given and not (is_guided or profile.settings["warn"]):
            yield "warning", Choose("warn", True)
        if is_newcomer and last.review and last.review.mistakes:
            yield "lesson", OpenPuzzle(max(last.review.mistakes, key=last.review.mistakes.__getitem__))
        if is_newcomer and last.is_in_progress:
            yield "puzzles", OpenPuzzle()
        if is_newcomer and not (is_guided or record.day) and last.started is not None:
            yield "daily", OpenDaily(record.variant)
    if "fan" not in given and (fan := needed_fan()):
        yield "fan", fan
