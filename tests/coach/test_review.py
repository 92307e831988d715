import json
from itertools import count, pairwise
from random import Random

import pytest

from game import Move, deal, solve
from game.cli.main import main
from game.coach.playout import play_out
from game.coach.review import judge as judge_module
from game.coach.review.hindsight import finding_loss
from game.coach.review.judge import Judge
from game.coach.review.orders import is_in_plan, needed_for
from game.coach.review.remarks import remarking
from game.coach.review.report import Label, Outcome, Report
from game.coach.review.trials import appraising, estimating, judging_try
from game.coach.review.whole import rating, review, reviewing, steadily
from game.coach.sight import Sight
from game.rules.moves import FOUNDATION, line_text
from game.rules.position import replay
from game.solver.slices import finish
from tests.coach.games import DEAL_79, DEAL_81, JUDGE, LOSSES, line, reshuffled, simple_game, simple_loss
from tests.games import LAST_COLUMN, LOST_TO_THE_CARDS, TRAP, random_walk, table


def reviewed(start, moves, judge=JUDGE):
    return finish(reviewing(judge, start, moves))


def outcomes(position, move, tried, shown=()):
    prefixes = (tried[:count] for count in range(1, len(tried) + 1))
    return [finish(judging_try(JUDGE, position, move, shown, prefix)) for prefix in prefixes]


def test_a_move_that_loses_however_the_cards_lie_is_a_blunder():
    report = review(LAST_COLUMN, line("2.1-3"))
    ((number, remark),) = report.remarks.items()
    assert (number, remark.label, report.loss.number) == (1, Label.BLUNDER, 1)
    assert solve(replay(LAST_COLUMN, remark.better)[-1]).verdict == "won" and not remark.better_loses
    assert report.chances[1] == 0 and report.accuracy == pytest.approx(1 - report.chances[0])
    assert report.luck == 0


def test_with_every_card_known_the_solver_finds_the_blunder():
    report = review(TRAP, line("1-F"))
    assert report.remarks[1][:2] == (Label.BLUNDER, line("2.1-1"))
    assert (report.chances, report.accuracy) == ((1, 0), 0)


def test_the_coachs_own_loss_is_bad_luck():
    games = ((start, play_out(start)) for start in map(deal, count(1)))
    start, game = next(each for each in games if not each[1].won and solve(each[0], 1).verdict == "won")
    report = reviewed(start, game.moves)
    assert {number: remark.label for number, remark in report.remarks.items()} == {
        report.loss.number: Label.UNLUCKY
    }
    assert report.accuracy > 0.9 and report.chances[-1] == 0


def test_blame_its_reason_and_the_figures_do_not_depend_on_unseen_cards():
    def seen(position, moves):
        report = review(position, moves)
        return report.chances, report.costs, [each[:3] for each in report.remarks.values() if each.is_blame]

    for position, played in ((deal(161).play(Move.parse("4-F")), "3.4-2"), (LAST_COLUMN, "2.1-3")):
        other = reshuffled(position, 1)
        chances, costs, blame = seen(position, line(played))
        assert other != position and blame and (costs, blame) == seen(other, line(played))[1:]
        assert chances[0] == seen(other, ())[0][0]


@pytest.mark.parametrize("seed", [3, 12])
def test_a_label_depends_on_the_position_and_the_move_alone(seed):
    """Not on later moves, on the way there, on who asks, or on what the judge remembers."""
    positions, moves = simple_game(900_001 + seed)
    whole, random = reviewed(positions[0], moves), Random(seed)
    assert any(remark.is_blame for remark in whole.remarks.values())
    for number in {*whole.remarks, *random.sample(range(1, len(moves) + 1), 3)}:
        position, move, remark = positions[number - 1], moves[number - 1], whole.remarks.get(number)
        other_way_on = random.choices(positions[number].moves(), k=bool(positions[number].moves()))
        alone = Judge()
        assert finish(remarking(alone, position, move)) == remark
        assert finish(appraising(alone, position, move)).remark == remark
        assert reviewed(position, [move, *other_way_on], alone).remarks.get(1) == remark
        assert reviewed(positions[0], moves[:number]).remarks.get(number) == remark


@pytest.mark.parametrize("seed", [3, 12])
def test_the_better_line_is_accepted_and_no_move_of_it_is_blamed(seed):
    positions, moves = simple_game(900_001 + seed)
    for number, remark in reviewed(positions[0], moves).remarks.items():
        position, move, better = positions[number - 1], moves[number - 1], remark.better
        assert outcomes(position, move, better, [better]) == [
            *[Outcome.GOING] * len(better[1:]),
            Outcome.FOUND,
        ]
        assert outcomes(position, move, (move,), [better]) == [Outcome.WRONG]
        if remark.is_blame:
            assert not any(each.is_blame for each in reviewed(position, better).remarks.values())


def test_the_move_that_lost_has_one_verdict_wherever_it_is_asked_for():
    moves = line(DEAL_81)
    report = reviewed(deal(81), moves)
    number = report.loss.number
    asked = finish(remarking(Judge(), replay(deal(81), moves)[number - 1], moves[number - 1]))
    assert asked == report.remarks[number] and asked.is_blame


def test_later_moves_change_no_label_and_a_better_line_that_loses_says_so():
    short, long = (reviewed(deal(79), line(DEAL_79 + more)) for more in ("", " 5.3-7 7.20-3 3.10-1 1.8-4"))
    assert short.remarks == {number: each for number, each in long.remarks.items() if number <= 12}
    remark, before = short.remarks[short.loss.number], replay(deal(79), line(DEAL_79))[short.loss.number - 1]
    assert remark.label is Label.MISTAKE and remark.better_loses
    assert [solve(replay(before, each)[-1]).verdict for each in (remark.better, remark.rescue)] == [
        "lost",
        "won",
    ]


def test_a_mistake_is_seen_where_the_better_lines_next_plans_are_hard_to_find():
    positions, moves = simple_game(900_006)
    assert finish(JUDGE.ruling(Sight.of(positions[17]), moves[17])).label is Label.MISTAKE


@pytest.mark.parametrize(
    ("number", "made", "label"), [(10_000_138, 10, Label.MISTAKE), (10_000_644, 18, None)]
)
def test_a_gap_that_stays_in_doubt_is_a_mistake_only_if_it_lasts(number, made, label):
    """Both seem to cost 10 points. In 300 whole games by the coach the first costs 9, and the second none."""
    positions, moves = simple_game(number)
    ruling = finish(JUDGE.ruling(Sight.of(positions[made]), moves[made]))
    assert ruling.label is label and ruling.cost > 0.09


def test_with_two_decks_a_clear_gap_that_does_not_last_is_no_mistake():
    """It seems to cost 11 points, and in 80 whole games by the coach it costs none."""
    sight = Sight.parse(
        "double | AC 2C AD 2D 2H 2H 2S 2S | KC QH 5S 4D 3S | KH QS JH TS 9D 8C 7H "
        "| KS QD JS TH 9C 8H 7C 6H JC TH 9S 8D 7C 6D 5C 4H 3C QC JD TC 9H 6D 5S | KD QS | KS 5C 4H 3C "
        "| KC QH JC TD 9S 8D 7S 6H QC JD | ?? ?? ?? QD JS TD 9C 8S 7H 6C 5H 3D 2C 5D 4C 3D "
        "| 9H 8S 7D 6S 5D 4S 3H | ?? ?? ?? ?? 4D | ?? ?? ?? ?? ?? 8C 7D 6C 5H 4S 3H"
    )
    ruling = finish(JUDGE.ruling(sight, Move.parse("9.1-3")))
    assert ruling.plan and ruling.label is None and ruling.cost < 0.02


def test_another_good_line_is_accepted_too():
    position, move = deal(161).play(Move.parse("4-F")), Move.parse("3.4-2")
    assert outcomes(position, move, line("4.2-1 5.3-4 6.5-5")) == [
        Outcome.GOING,
        Outcome.GOING,
        Outcome.FOUND,
    ]


def test_any_move_is_estimated_at_once_with_its_reason():
    sight = Sight.of(LAST_COLUMN)
    good, bad = (finish(estimating(Judge(), sight, move)) for move in line("4.1-3 2.1-3"))
    assert good.cost == 0 and good.reason is None and good.before == bad.before
    assert bad.after == 0 and bad.reason.rival == (3, 0) and not bad.is_final


def test_a_repeated_position_is_valued_once(monkeypatch):
    asked, planning = [], judge_module.planning
    monkeypatch.setattr(
        judge_module, "planning", lambda sight, most: asked.append(sight) or planning(sight, most)
    )
    start = table("<7S> 9H 8S", "<8H> <8D> 9D")
    judge = Judge()
    for moves in (line("1.1-2 2.1-1") * 300, line("1.1-2")):
        assert len(reviewed(start, moves, judge).chances) == len(moves) + 1
    assert asked == [Sight.of(start)]


def test_accuracy_is_of_the_given_decisions_and_counts_them():
    blunder, sound = ((LAST_COLUMN, move) for move in line("2.1-3 4.1-3"))
    assert finish(rating(JUDGE, [sound])) == (1, 1, {})
    assert finish(rating(JUDGE, [blunder, sound])) == (
        review(LAST_COLUMN, blunder[1:]).accuracy,
        2,
        {"kings": 1},
    )


@pytest.mark.parametrize("variant", ["yukon", "russian", "double"])
def test_reports_grow_steadily(variant):
    start, moves = random_walk(variant, 74, 3)
    reports = [each for each in reviewing(JUDGE, start, moves) if isinstance(each, Report)]
    shares = [0, *(each.progress for each in reports), 1]
    assert all(0 < later - earlier < 0.4 for earlier, later in pairwise(shares))
    assert len(reports[-1].chances) == len(moves) + 1


def test_progress_goes_on_through_a_move_that_takes_long_and_is_never_done_early():
    first, last = Report((0.5,), progress=0.25), Report((0.5, 0.4), progress=1.0)

    def work():
        yield first
        yield from [100] * 10_000
        return last

    shares = [each.progress for each in steadily(work()) if each]
    assert shares[0] == 0.25 and shares == sorted(shares) and len(set(shares)) > 100 and shares[-1] < 1
    assert finish(steadily(work())) == last


@pytest.mark.parametrize("number", LOSSES)
def test_the_rescue_wins_and_differs_where_it_matters(number):
    def told(position, move):
        return position.base_of(move), move.target == FOUNDATION or position.columns[move.target][-1:]

    before, losing, rescue = simple_loss(number)
    after = replay(before, rescue)[-1]
    assert solve(after).verdict == "won" and solve(before.play(losing)).verdict == "lost"
    again = [move for move in after.moves() if told(after, move) == told(before, losing)]
    assert all(solve(after.play(move)).verdict == "won" for move in again)


def test_the_cards_of_a_deadlock_never_move():
    start = deal(1, "russian")
    deadlock = finish(finding_loss(JUDGE, [start])).deadlock
    cards = [start.columns[column][depth] for column, depth in deadlock]
    assert cards and all(map(start.variant.fits, cards[::2], cards[1::2]))
    random, position = Random(0), start
    while moves := position.moves():
        assert not set(cards[::2]) & set(map(position.base_of, moves))
        position = position.play(random.choice(moves))


def test_a_better_line_drops_the_moves_that_could_come_later():
    sight = Sight.of(table("9H", "<7S> 8S", "KS QS JS TS 9S", "KH QH JH TH", "KD QD JD", "KC QC JC TC"))
    plan = line("5-F 6-F 2.1-1")
    assert needed_for(sight, plan, 1) == line("6-F")
    assert is_in_plan(sight, Move.parse("6-F"), plan) and is_in_plan(sight, Move.parse("2.1-1"), plan)
    assert not is_in_plan(sight, Move.parse("1-F"), line("2.1-1"))


TRAP_WHY = "9♥ goes up too soon: it is the only free place for 8♠, which lies on 1 face-down card."


def test_the_command_answers_in_json(capsys):
    def answer(position, *moves):
        assert main(["review", str(position), *moves, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    blunder = {"move": "1-F", "chance": 0, "label": "blunder", "better": "2.1-1", "why": TRAP_WHY}
    assert answer(TRAP, "1-F") == {"accuracy": 0, "lost_at": 1, "moves": [blunder]}
    sound = {"move": "2.1-1", "chance": 1, "label": None, "better": None, "why": None}
    assert answer(TRAP, "2.1-1") == {"accuracy": 1, "lost_at": None, "moves": [sound]}
    assert answer(deal(10)) == {"accuracy": 1, "lost_at": 0, "moves": []}
    before = replay(LOST_TO_THE_CARDS.start, LOST_TO_THE_CARDS.moves)[13]
    unlucky = answer(before, line_text(LOST_TO_THE_CARDS.moves[13:]))
    assert unlucky["lost_at"] == 2 and "10♠, which is face down" in unlucky["moves"][1]["why"]


def test_the_command_answers_in_words_and_refuses_bad_input(capsys):
    assert main(["review", str(TRAP), "1-F"]) == 0
    assert capsys.readouterr().out.splitlines()[1:] == [
        "   1      1-F    0% blunder (better: 2.1-1)",
        " " * 21 + TRAP_WHY,
        "accuracy 0%, luck +0",
        "lost at move 1",
    ]
    assert main(["review", str(TRAP), "--json", "1-F"]) == 0 and '"lost_at": 1' in capsys.readouterr().out
    assert main(["review", str(TRAP), "--jsno"]) == 2 and "--jsno" in capsys.readouterr().err
    assert main(["review", str(TRAP), "1-F", "1-F"]) == 2 and "move 2" in capsys.readouterr().err
    assert main(["review", str(Sight.of(deal(1)))]) == 2 and "advise" in capsys.readouterr().err
