"""The puzzle mode: a shipped puzzle, a step of a lesson, or a blunder of the player's own."""

from game.play.session import Session
from game.puzzles import kept, progress
from game.puzzles.choosing import Wish, next_puzzle
from game.puzzles.lessons import step_named
from game.puzzles.shipped import shipped
from game.rules.errors import InputError, quote
from game.ui.mode import Mode
from game.ui.modes.puzzle.digging import Shipped
from game.ui.modes.puzzle.lesson import Exercise, Proof
from game.ui.modes.puzzle.own import Own


def start(session: Session, below: Mode, subject: str | Wish | None) -> Mode:
    """``subject`` is an id, or else the next puzzle is chosen. A blunder that is due goes first."""
    profile = session.profile
    if not isinstance(subject, str):
        wish = subject or Wish()
        if not wish.group and (due := kept.due(profile)):
            return Own(profile, due)
        return Shipped(profile, next_puzzle(progress.results(profile), wish), wish.group)
    if step := step_named(subject):
        return Exercise(profile, step) if step.number else Proof(step)
    if blunder := kept.find(profile, subject):
        return Own(profile, blunder)
    if subject in shipped():
        return Shipped(profile, shipped()[subject])
    raise InputError("own_puzzle" if subject.startswith(kept.ID_PREFIX) else "puzzle", text=quote(subject))
