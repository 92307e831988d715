"""Which puzzle is opened."""

from game.play.profile import Profile
from game.puzzles import kept, progress
from game.puzzles.choosing import Wish, next_puzzle
from game.puzzles.lessons import step_named
from game.puzzles.shipped import shipped
from game.rules.errors import InputError, quote
from game.ui.modes.mode import Mode
from game.ui.modes.puzzle.lesson import LessonExample, LessonExercise
from game.ui.modes.puzzle.own import OwnPuzzle
from game.ui.modes.puzzle.turn_card import ShippedPuzzle


def start_puzzle(profile: Profile, which: str | Wish | None) -> Mode:
    """``which`` is an id, or else the next puzzle is chosen. A blunder that is due goes first."""
    if not isinstance(which, str):
        wish = which or Wish()
        if not wish.group and (due := kept.due(profile)):
            return OwnPuzzle(profile, due)
        return ShippedPuzzle(
            profile,
            next_puzzle(progress.results(profile), wish, str(profile.settings["puzzle_length"])),
            wish.group,
        )
    if step := step_named(which):
        return LessonExercise(profile, step) if step.number else LessonExample(step)
    if blunder := kept.find(profile, which):
        return OwnPuzzle(profile, blunder)
    if which in shipped():
        return ShippedPuzzle(profile, shipped()[which])
    raise InputError("own_puzzle" if which.startswith(kept.ID_PREFIX) else "puzzle", text=quote(which))
