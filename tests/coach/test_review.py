import json
from functools import cache
from itertools import count
from random import Random

import pytest

from game import Move, deal, solve
from game.cli.main import main
from game.coach.playout import play_out
from game.coach.review.hindsight import finding_loss
from game.coach.review.lessons import lesson_of
from game.coach.review.orders import is_in_plan, sharpened
from game.coach.review.report import Fact, Label, Report
from game.coach.review.whole import blaming, review, reviewing
from game.coach.sight import Sight
from game.puzzles.lessons import LESSONS
from game.rules.moves import FOUNDATION, line_text, parse_line
from game.rules.position import Position, replay
from game.solver.blind import best_visible_move
from game.solver.slices import finish
from tests.games import LAST_COLUMN, LOST_TO_THE_CARDS, TRAP, random_walk, table


def line(text):
    return tuple(parse_line(text))


def told(position, move):
    """The base, and what it lands on."""
    return position.base_of(move), move.target == FOUNDATION or position.columns[move.target][-1:]


def reshuffled(position, seed):
    sight = Sight.of(position)
    return sight.filled(Random(seed).sample(sight.unseen(), sum(sight.hidden)))


@cache
def simple_loss(number):
    positions, moves = [deal(number)], []
    while move := best_visible_move(positions[-1]):
        moves.append(move)
        positions.append(positions[-1].play(move))
    return positions, moves, finish(finding_loss(positions, moves))


def test_a_move_that_loses_however_the_cards_lie_is_a_blunder():
    report = review(LAST_COLUMN, line("2.1-3"))
    (remark,) = report.remarks
    assert (remark.number, remark.label, report.loss.number) == (1, Label.BLUNDER, 1)
    assert solve(replay(LAST_COLUMN, remark.better)[-1]).verdict == "won"
    assert report.chances[1] == 0 and report.accuracy == pytest.approx(1 - report.chances[0])
    assert report.luck == 0


def test_with_every_card_known_the_solver_finds_the_blunder():
    report = review(TRAP, line("1-F"))
    assert [remark[:4] for remark in report.remarks] == [(1, Label.BLUNDER, line("2.1-1"), "patience")]
    assert (report.chances, report.accuracy) == ((1, 0), 0)


def test_the_coachs_own_loss_is_bad_luck():
    games = ((start, play_out(start)) for start in map(deal, count(1)))
    start, game = next(each for each in games if not each[1].won and solve(each[0], 1).verdict == "won")
    report = review(start, game.moves)
    assert [(remark.number, remark.label) for remark in report.remarks] == [
        (report.loss.number, Label.UNLUCKY)
    ]
    assert report.accuracy == 1 and report.chances[-1] == 0
    assert report.luck == pytest.approx(-report.chances[0], abs=0.001)


def test_blame_and_the_figures_do_not_depend_on_unseen_cards():
    start = deal(4)
    moves = [move for move in start.moves() if not start.turns_card(move)][:1]

    def seen(position, moves):
        report = review(position, moves)
        return (
            report.chances,
            report.accuracy,
            report.luck,
            [each for each in report.remarks if each.is_blame],
        )

    for position, played in ((start, moves), (LAST_COLUMN, line("2.1-3"))):
        assert seen(position, played) == seen(reshuffled(position, 1), played)


def test_one_move_is_blamed_as_in_the_whole_review():
    assert finish(blaming(LAST_COLUMN, line("2.1-3"), 1)) == review(LAST_COLUMN, line("2.1-3")).remarks[0]
    assert finish(blaming(LAST_COLUMN, line("4.1-3"), 1)) is None


@pytest.mark.parametrize("variant", ["yukon", "russian", "double"])
def test_reports_grow_and_survive_the_way_to_the_page(variant):
    start, moves = random_walk(variant, 74, 3)
    reports = [each for each in reviewing(start, moves) if isinstance(each, Report)]
    assert [each.progress for each in reports] == sorted(each.progress for each in reports)
    assert len(reports[-1].chances) == len(moves) + 1 and reports[-1].has_figures
    assert len({(each.accuracy, each.luck) for each in reports if each.has_figures}) == 1
    for report in (reports[-1], review(TRAP, line("1-F"))):
        assert Report.from_json(json.loads(json.dumps(report.to_json()))) == report


LOSSES = [1, 2, 4, 6, 7, 9, 12, 13, 14, 18, 20]


@pytest.mark.parametrize("number", LOSSES)
def test_the_rescue_wins_and_differs_where_it_matters(number):
    positions, moves, loss = simple_loss(number)
    before, losing = positions[loss.number - 1], moves[loss.number - 1]
    after = replay(before, loss.rescue)[-1]
    assert solve(after).verdict == "won" and solve(before.play(losing)).verdict == "lost"
    again = [move for move in after.moves() if told(after, move) == told(before, losing)]
    assert all(solve(after.play(move)).verdict == "won" for move in again)


def test_every_reason_is_true_of_its_position():
    met = set()
    for positions, moves, loss in map(simple_loss, LOSSES):
        before, after, fits = *positions[loss.number - 1 :][:2], positions[0].variant.fits
        losing = moves[loss.number - 1]
        saving = list(map(told, replay(before, loss.rescue), loss.rescue))
        where = {
            card: (pile, depth)
            for pile, cards in enumerate(after.columns)
            for depth, card in enumerate(cards)
        }
        assert loss.reasons
        for fact, places in loss.reasons:
            met.add(fact)
            card, *others = (before.columns[pile][depth] for pile, depth in places)
            match fact:
                case Fact.TOOK_HOST:
                    assert (card, (others[0],)) == told(before, losing) and (
                        others[1],
                        (others[0],),
                    ) in saving
                case Fact.TOOK_COLUMN:
                    assert (card, ()) == told(before, losing) and (others[0], ()) in saving
                case Fact.WENT_UP:
                    assert card not in where and (others[0], (card,)) in saving
                case Fact.CARRIED_OFF:
                    assert others[0] in before.columns[losing.source][-losing.size :]
                    assert (others[1], (others[0],)) in saving
                case Fact.WAITS | Fact.WAITS_FOR_ITSELF:
                    host, cover = where[others[0]], where[[*others, card][1]]
                    assert fits(card, others[0]) and host[0] == cover[0] and host[1] < cover[1]
                case Fact.NEVER | Fact.BLOCKED:
                    assert_never_moved(after, {card, *others})
    assert met >= {Fact.TOOK_HOST, Fact.TOOK_COLUMN, Fact.WENT_UP, Fact.WAITS, Fact.NEVER}


def assert_never_moved(position, cards):
    random = Random(0)
    for _ in range(100):
        if moves := position.moves():
            assert not cards & set(map(position.base_of, moves))
            position = position.play(random.choice(moves))


def test_a_better_line_drops_the_moves_that_could_come_later():
    sight = Sight.of(table("9H", "<7S> 8S", "KS QS JS TS 9S", "KH QH JH TH", "KD QD JD", "KC QC JC TC"))
    plan = line("5-F 6-F 2.1-1")
    assert sharpened(sight, Move.parse("1-F"), plan) == line("2.1-1")
    assert is_in_plan(sight, Move.parse("6-F"), plan) and is_in_plan(sight, Move.parse("2.1-1"), plan)
    assert not is_in_plan(sight, Move.parse("1-F"), line("2.1-1"))


@pytest.mark.parametrize("name", ["passengers", "turning", "kings", "patience", "covering", "twins"])
def test_the_mistake_that_a_lesson_warns_of_is_named_after_it(name):
    lesson = LESSONS[name]
    sight = Sight.of(Position.parse(lesson.position))
    assert lesson_of(sight, Move.parse(lesson.tempting), line(lesson.right)) == name


def test_the_command_answers_in_json(capsys):
    def answer(position, *moves):
        assert main(["review", str(position), *moves, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    blunder = {"move": "1-F", "chance": 0, "label": "blunder", "better": "2.1-1"}
    assert answer(TRAP, "1-F") == {"accuracy": 0, "lost_at": 1, "moves": [blunder]}
    sound = {"move": "2.1-1", "chance": 1, "label": None, "better": None}
    assert answer(TRAP, "2.1-1") == {"accuracy": 1, "lost_at": None, "moves": [sound]}
    assert answer(deal(10)) == {"accuracy": 1, "lost_at": 0, "moves": []}
    before = replay(LOST_TO_THE_CARDS.start, LOST_TO_THE_CARDS.moves)[13]
    assert answer(before, line_text(LOST_TO_THE_CARDS.moves[13:]))["lost_at"] == 2


def test_the_command_answers_in_words_and_refuses_bad_input(capsys):
    assert main(["review", str(TRAP), "1-F"]) == 0
    assert capsys.readouterr().out.splitlines()[1:] == [
        "   1      1-F    0% blunder (better: 2.1-1)",
        "accuracy 0%, luck +0",
        "lost at move 1",
    ]
    assert main(["review", str(TRAP), "--json", "1-F"]) == 0 and '"lost_at": 1' in capsys.readouterr().out
    assert main(["review", str(TRAP), "--jsno"]) == 2 and "--jsno" in capsys.readouterr().err
    assert main(["review", str(TRAP), "1-F", "1-F"]) == 2 and "move 2" in capsys.readouterr().err
    assert main(["review", str(Sight.of(deal(1)))]) == 2 and "advise" in capsys.readouterr().err
