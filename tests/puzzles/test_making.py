from collections import Counter

import pytest

from game import Position
from game.cli.errors import CommandError
from game.cli.puzzle_making import Quota, make
from game.puzzles.lessons import LESSONS
from game.puzzles.search import is_one_idea, rest_of, shortest_lines
from game.puzzles.shipped import parse_puzzles, shipped
from game.puzzles.themes import theme_of
from game.rules.position import replay
from tests.games import table


def test_making_more_keeps_the_earlier_rows_and_is_the_same_every_time(tmp_path):
    path, again = tmp_path / "puzzles.txt", tmp_path / "again.txt"
    for each in (path, again):
        make(each, 1, {"russian": Quota(8, {3: 2})})
    first = path.read_text()
    make(path, 1, {"russian": Quota(8, {2: 1, 3: 2})})
    assert first == again.read_text() and path.read_text().startswith(first)
    assert [puzzle.length for puzzle in parse_puzzles(path.read_text())] == [3, 3, 2]


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (lambda row: str(row._replace(solution=row.solution.split()[0])), "not a shortest way"),
        (lambda row: str(row._replace(theme="twins" if row.theme != "twins" else "kings")), "its theme is"),
        (lambda row: str(row._replace(played="1.9-2")), "puzzle 1: "),
        (lambda row: "yukon 1", "not a file of puzzles"),
    ],
)
def test_a_bad_row_is_named(tmp_path, change, fault):
    (path := tmp_path / "puzzles.txt").write_text(change(shipped()["1"]))
    with pytest.raises(CommandError, match=fault):
        make(path, 1, {})


def test_two_ways_to_turn_a_card_are_no_puzzle():
    position = table("<AC> 8S", "<AD> 8C", "9H")
    assert not is_one_idea(position, shortest_lines(position).lines)


@pytest.mark.parametrize("theme", ["kings", "patience", "covering"])
def test_a_theme_is_found_in_the_position_made_to_teach_it(theme):
    position = Position.parse(LESSONS[theme].position)
    assert theme_of(position, shortest_lines(position).lines) == theme


def test_a_swap_between_twins_is_found():
    position = Position.parse(LESSONS["twins"].position.replace("9C 7D", "8C 7D").replace("| TC", "| 9C TC"))
    assert theme_of(position, shortest_lines(position).lines) == "twins"


def test_help_knows_exactly_which_tries_can_still_succeed():
    outcomes = Counter()
    for puzzle in (each for each in shipped().values() if each.length == 4):
        start = puzzle.position()
        lines = shortest_lines(start).lines
        for first in start.moves():
            for played in [(first,), *((first, second) for second in start.play(first).moves())]:
                rest = rest_of(start, puzzle.line(), played)
                assert (rest is not None) == any(line[: len(played)] == played for line in lines)
                assert rest is None or replay(start, played + rest)[-1].hidden != start.hidden
                outcomes[rest is None, played == puzzle.line()[: len(played)]] += 1
    assert outcomes[True, False] > 100
    assert outcomes[False, False] > 5, "tries that leave the stored line and still succeed"
