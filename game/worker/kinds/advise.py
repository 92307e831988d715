"""The coach's plan and chance. The page sends no face-down card's name."""

from game.coach.advice import advising
from game.coach.sight import Sight
from game.rules.moves import line_text
from game.worker.jobs import Run, quietly


def run(sight: str) -> Run:
    chance, plan = yield from quietly(advising(Sight.parse(sight)))
    return {"chance": chance, "plan": line_text(plan or ())}
