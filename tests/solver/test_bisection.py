import pytest

from game.solver.bisection import narrow


def run(truth):
    verdicts = [None] * len(truth)
    while (found := narrow(verdicts)).next_question is not None:
        assert verdicts[found.next_question] is None
        verdicts[found.next_question] = truth[found.next_question]
    return found, sum(verdict is not None for verdict in verdicts)


@pytest.mark.parametrize("wins", [1, 2, 37, 99])
def test_the_losing_move_is_found_by_bisection(wins):
    found, questions = run(["won"] * wins + ["lost"] * (100 - wins))
    assert (found.last_won, found.is_exact) == (wins - 1, True)
    assert questions <= 8


def test_undecided_positions_leave_a_range():
    found, _ = run(["won"] * 5 + ["unknown"] * 9 + ["lost"] * 6)
    assert (found.last_won, found.first_lost, found.is_exact) == (4, 14, False)


def test_a_game_not_lost_and_a_game_never_winnable():
    assert run(["won"] * 9) == ((8, None, None), 1)
    assert run(["lost"] * 9)[0] == (None, 0, None)
