import pytest

from game import deal
from game.coach.advice import advise
from game.coach.sight import Sight
from game.coach.stages import MOST_STAGES, Aim, stages_of
from game.coach.wording import stage_text
from game.rules.moves import parse_line
from game.rules.position import replay
from game.text.words import words_for
from tests.games import LAST_COLUMN, WINS


def test_a_plan_is_told_as_things_to_do():
    stages = stages_of(Sight.of(LAST_COLUMN), tuple(parse_line("4.1-3 5.1-4")))
    assert [stage_text(words_for("en"), stage) for stage in stages] == [
        "empty column 4",
        "turn a card in column 5",
    ]
    assert stage_text(words_for("ru"), stages[0]) == "освободить столбец 4"


def assert_reached(position, plan):
    stages, along = stages_of(Sight.of(position), plan), replay(position, plan)
    counts = [stage.moves for stage in stages]
    assert counts == sorted(set(counts)) and counts[-1] == len(plan) and len(stages) <= MOST_STAGES
    for aim, moves, column, card in stages:
        before, after = along[moves - 1 : moves + 1]
        assert {
            Aim.CLEAR: not after.columns[column],
            Aim.KING: after.columns[column][:1] == (card,),
            Aim.FREE: after.columns[plan[moves - 1].source][-1:] == (card,),
            Aim.SEND_UP: before.base_of(plan[moves - 1]) == card and after.foundations != before.foundations,
            Aim.TURN: 0 < after.hidden[column] < before.hidden[column],
            Aim.TURN_LAST: 0 == after.hidden[column] < before.hidden[column],
            Aim.WIN: after.is_won,
        }[aim]
    return stages


@pytest.mark.parametrize("variant", WINS)
def test_every_stage_is_reached_where_it_says(variant):
    number, line = WINS[variant]
    along = replay(deal(number, variant), line)
    for position in along[:40:4]:
        if plan := advise(Sight.of(position)).plan:
            assert_reached(position, plan)
    face_up = next(count for count, position in enumerate(along) if not any(position.hidden))
    assert assert_reached(along[face_up], tuple(line[face_up:]))[-1].aim is Aim.WIN
