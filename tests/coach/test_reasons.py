from random import Random

import pytest

from bench.reason_check import faults
from game import Move, Position
from game.coach.advice import advise
from game.coach.review.causes import explain
from game.coach.review.reason import Cause, Stake
from game.coach.review.remarks import blaming
from game.coach.review.wording import reason_text
from game.coach.sight import Sight
from game.puzzles.lessons import LESSONS
from game.solver.slices import finish
from game.text.words import LANGUAGES, words_for
from tests.coach.games import JUDGE, LOSSES, OUTS, OUTS_MOVE, line, reshuffled, simple_game, simple_loss
from tests.games import LAST_COLUMN, table


def blamed(position, move):
    return finish(blaming(JUDGE, Sight.of(position), Move.parse(move)))


def test_a_reason_names_the_place_taken_the_card_that_needs_it_and_why():
    reason = blamed(LAST_COLUMN, "2.1-3").reason
    assert [reason_text(words_for(language), LAST_COLUMN, reason) for language in ("en", "ru")] == [
        "The jack of spades covers the queen of diamonds, the only free place for the jack of clubs, whose "
        "move would empty a column.",
        "Валет пик занимает даму бубен — единственное свободное место для валета треф, а эта карта мешает "
        "освободить столбец.",
    ]
    assert reason.is_dead_end and reason.places == [(1, 1), (2, 1), (3, 0)]


def test_the_outs_are_counted_where_the_next_card_makes_the_difference():
    position, move = OUTS, OUTS_MOVE
    remark = blamed(position, str(move))
    outs = remark.reason.outs
    assert [len(cards) for cards in outs[:3]] == [19, 4, 0]
    assert faults(position, move, remark.better, remark.reason) == []
    wrong = remark.reason._replace(outs=outs._replace(after_move=outs.after_move[1:]))
    assert faults(position, move, remark.better, wrong) == ["these end the game after the move"]


def test_a_rival_that_is_the_moved_cards_copy_is_called_the_other():
    sight = Sight.parse(f"double | - | 4C | 9S 3D | 8S 3D | {'?? ' * 98}KS" + " | -" * 6)
    position, move = sight.filled(sight.unseen()), Move.parse("2.1-1")
    reason = explain(position, move, line("3.1-1"), {}).reason
    assert reason_text(words_for("en"), position, reason).endswith(
        "the other 3 of diamonds that needs the place."
    )
    assert reason_text(words_for("ru"), position, reason).endswith("второй такой же карте: тройке бубен.")


def test_the_checker_refutes_a_reason_that_is_bent():
    better, reason = blamed(LAST_COLUMN, "2.1-3")[1:3]
    bends = {"rival": (0, 1), "host": (0, 1), "stake": Stake.FACE_DOWN, "cause": Cause.COVERS}
    assert faults(LAST_COLUMN, Move.parse("2.1-3"), better, reason) == []
    for field, value in bends.items():
        assert faults(LAST_COLUMN, Move.parse("2.1-3"), better, reason._replace(**{field: value})), field


@pytest.mark.parametrize("variant", ["yukon", "russian", "double"])
def test_every_reason_for_any_move_is_true_and_blind_and_has_words(variant):
    random, met = Random(1), set()
    for number in (4, 74, 33):
        positions, _ = simple_game(number, variant)
        for position in [each for each in positions if sum(each.hidden) > 1][:40:4]:
            better = advise(Sight.of(position)).plan or ()
            for move in random.sample(position.moves(), min(len(position.moves()), 6)) if better else ():
                reason = explain(position, move, better, {}).reason
                assert faults(position, move, better, reason) == [], (position, move, reason)
                assert explain(reshuffled(position, 1), move, better, {}).reason == reason
                for language in LANGUAGES:
                    assert "None" not in reason_text(words_for(language), position, reason)
                met.add(reason.cause)
    assert len(met) > 2


@pytest.mark.parametrize("number", LOSSES)
def test_the_reason_for_a_loss_to_the_cards_is_true(number):
    before, losing, rescue = simple_loss(number)
    reason = explain(before, losing, rescue, {}, may_peek=True).reason
    assert reason.cause is not Cause.NONE and faults(before, losing, rescue, reason, is_blame=False) == []


def test_of_two_rivals_the_one_with_more_of_the_difference_is_named():
    """8H covers 9S, which could go up, and is the only place for 8D."""
    position = table("9S", "<JH> 8H", "<QH> 8D 9H", "KC QD JC TH", "KS QS JS TS", "KH QC JD", "KD TD 9D")
    move, better = Move.parse("2.1-1"), line("3.1-5")
    nine, eight = position.columns[0][0], position.columns[2][1]
    by_place = explain(position, move, better, {(eight, False): 0.2, (nine, True): 0.1}).reason
    by_cover = explain(position, move, better, {(eight, False): 0.1, (nine, True): 0.2}).reason
    assert (by_place.cause, by_cover.cause) == (Cause.ONLY_PLACE, Cause.COVERS)


@pytest.mark.parametrize("name", LESSONS)
def test_the_mistake_that_a_lesson_warns_of_leads_to_that_lesson(name):
    lesson = LESSONS[name]
    reason = explain(
        Position.parse(lesson.position), Move.parse(lesson.tempting), line(lesson.right), {}
    ).reason
    assert reason.lesson == name
