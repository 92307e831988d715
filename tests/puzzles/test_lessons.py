from itertools import permutations
from math import inf

import pytest

from game import Move, Position
from game.cli.site.rules_page import rules_pages
from game.coach.sight import Sight
from game.puzzles.lessons import LESSONS
from game.puzzles.search import shortest_lines
from game.puzzles.shipped import shipped
from game.rules.moves import parse_line
from game.rules.position import replay
from game.solver.search import solve

every_lesson = pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)


@every_lesson
def test_after_the_tempting_move_no_card_can_ever_turn(lesson):
    start = Position.parse(lesson.position)
    seen, waiting = set(), [start.play(Move.parse(lesson.tempting))]
    while waiting:
        position = waiting.pop()
        assert position.hidden == start.hidden
        if (columns := frozenset(position.columns)) not in seen:  # Their order makes no difference.
            seen.add(columns)
            waiting += map(position.play, position.moves())


@every_lesson
def test_every_accepted_line_wins_however_the_cards_lie(lesson):
    start = Position.parse(lesson.position)
    sight, lines = Sight.of(start), shortest_lines(start).lines
    assert tuple(parse_line(lesson.right)) in lines
    for cards in permutations(sight.unseen()):
        assert {solve(replay(sight.filled(cards), line)[-1], inf, 5000).verdict for line in lines} == {"won"}


@every_lesson
def test_its_puzzles_are_short_ones_of_its_theme(lesson):
    puzzles = [shipped()[each] for each in lesson.puzzles]
    assert [(each.theme, each.variant, each.length) for each in puzzles] == [
        (lesson.theme, "yukon", length) for length in (2, 3)
    ]


def test_both_rules_pages_link_to_every_lesson():
    pages = rules_pages("")
    for language in ("en", "ru"):
        for name in ("passengers", "turning", "kings", "patience", "covering", "twins"):
            assert name in LESSONS
            assert f'href="./#puzzle={name}&amp;lang={language}"' in pages[f"rules-{language}.html"]
