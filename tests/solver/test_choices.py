"""The clause learning by itself, against brute force on random sets of forbidden orderings."""

from itertools import product
from random import Random

from game.solver.choices import Choices

PAIRS = [(2 * index, 2 * index + 1) for index in range(8)]


def has_a_way(forbidden):
    choices = Choices()
    while True:
        culprits = choices.propagate()
        assumed = choices.assumed()
        culprits = culprits or next((each for each in forbidden if set(each) <= set(assumed)), None)
        if culprits:
            if not choices.back_out(culprits):
                return False
        elif options := [pair for pair in PAIRS if pair not in assumed and pair[::-1] not in assumed]:
            choices.choose(options)
        else:
            return True


def test_gives_up_exactly_when_every_way_is_forbidden():
    random = Random(1)
    ways = [set(way) for way in product(*[(pair, pair[::-1]) for pair in PAIRS])]
    answers = []
    for _ in range(300):
        forbidden = [[pair[:: random.choice([1, -1])] for pair in random.sample(PAIRS, 3)] for _ in range(40)]
        answers.append(any(not any(map(way.issuperset, forbidden)) for way in ways))
        assert has_a_way(forbidden) == answers[-1]
    assert 50 < sum(answers) < 250
