"""The coach as the page knows it: its answers from the worker, and a plan as arrows and as words."""

from functools import partial

from game.coach.sight import Sight
from game.coach.stages import Aim, stages_of
from game.coach.wording import stage_text
from game.play.frame import Frame
from game.rules.finish import finishing_line
from game.rules.moves import Move
from game.rules.position import Position, replay
from game.text import sentences
from game.text.words import Words
from game.ui.table.arrows import Arrow, ArrowKind, arrows_along
from game.ui.work.job import Job, Jobs
from game.worker.requests import Advise, CoachPlan

_MOST_ANSWERS = 2000
_MOST_ARROWS_OF_A_WIN = 5
"""A winning line runs to dozens of moves, which would bury the table."""
_LATER_STEPS = 2


class Plans:
    """Asked afresh after each move, the coach could go to and fro between two plans for ever.

    So a plan that has been shown holds to its end, which turns a card.
    """

    def __init__(self) -> None:
        self._answers: dict[Sight, CoachPlan] = {}
        self._shown: dict[Sight, CoachPlan] = {}

    def of(self, position: Position) -> CoachPlan | None:
        sight = Sight.of(position)
        return self._shown.get(sight) or self._answers.get(sight)

    def jobs(self, position: Position) -> Jobs:
        if self.of(position):
            return []
        sight = Sight.of(position)
        return [Job(Advise(sight), partial(self._take, sight))]

    def hold_to(self, position: Position, plan: CoachPlan) -> None:
        along = replay(position, plan.moves)[:-1]
        self._shown = {
            Sight.of(each): plan._replace(moves=plan.moves[made:]) for made, each in enumerate(along)
        }

    def _take(self, sight: Sight, plan: CoachPlan) -> None:
        if len(self._answers) > _MOST_ANSWERS:
            self._answers.clear()
        self._answers[sight] = plan


def percent(chance: float) -> str:
    """Only a certainty is rounded to all or nothing."""
    whole = round(chance * 100)
    return f"{whole}%" if chance in (0, 1) or 0 < whole < 100 else ">99%" if whole else "<1%"


def plan_arrows(frame: Frame, plan: tuple[Move, ...], kind: ArrowKind = ArrowKind.HINT) -> tuple[Arrow, ...]:
    if any(frame.position.hidden):
        return arrows_along(frame, plan, kind)
    first = plan[:_MOST_ARROWS_OF_A_WIN]
    along = enumerate(replay(frame.position, first))
    count = next((made for made, position in along if made and finishing_line(position)), len(first))
    return arrows_along(frame, first[:count], kind)


def plan_step(words: Words, position: Position, plan: tuple[Move, ...]) -> str:
    return words.plan_step(move=sentences.move(words, position, plan[0]))


def later_steps(words: Words, position: Position, plan: tuple[Move, ...]) -> str:
    """The moves after the next, as far as one line of a phone holds them."""
    if not plan[1:]:
        return ""
    return words.plan_then(moves=sentences.brief_line(words, position.play(plan[0]), plan[1:], _LATER_STEPS))


def plan_stages(words: Words, position: Position, plan: tuple[Move, ...]) -> str:
    """What the plan is for, stage by stage. It reads no face-down card."""
    stages = "; ".join(
        stage_text(words, stage)
        for stage in stages_of(Sight.of(position), plan)
        if stage.moves > 1
        or stage.aim not in (Aim.SEND_UP, Aim.KING)  # Those would only repeat the next move.
    )
    if plan[1:] and any(position.hidden):
        return words.plan_in_moves(count=len(plan), stages=stages)
    return words.plan_goal(stages=stages)


def plan_goal(words: Words, position: Position, plan: tuple[Move, ...]) -> str:
    """The last stage alone, which gives no move away."""
    return words.plan_goal(stages=stage_text(words, stages_of(Sight.of(position), plan)[-1]))
