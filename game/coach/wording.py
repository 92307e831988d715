"""The coach's plans, put into words."""

from game.coach.stages import Stage
from game.text.words import Words


def stage_text(words: Words, stage: Stage) -> str:
    """A thing to do, such as "free the 8 of hearts", with no capital and no stop."""
    return words.stage_aims[stage.aim](column=stage.column + 1, card=stage.card)
