"""The shipped puzzles, as the command lists them, checked through the public rules alone."""

import json
from collections import Counter
from contextlib import redirect_stdout
from functools import cache
from hashlib import sha256
from io import StringIO

import pytest

from game import Move, Position
from game.cli.main import main


@cache
def listed():
    with redirect_stdout(StringIO()) as output:
        main(["puzzles", "--json"])
    return [json.loads(line) for line in output.getvalue().splitlines()]


def columns(position):
    return [column.split() for column in str(position).split(" | ")[2:]]


@cache
def source_and_size(move):
    source, _, size = str(move).partition("-")[0].partition(".")
    return int(source) - 1, int(size or 1)


def shortest_ways(start, most):
    """The cards moved by each shortest line that turns a card. Nothing is pruned but repeated positions."""
    seen, level = {start}, {start: {()}}
    for left in reversed(range(most)):
        deeper, ends = {}, set()
        for position, ways in level.items():
            cards = columns(position)
            for move in position.moves():
                source, size = source_and_size(move)
                column = cards[source]
                onward = (tuple(sorted((*way, column[-size]))) for way in ways)
                if size < len(column) and column[-size - 1][0] == "<":
                    ends.update(onward)
                elif left and (after := position.play(move)) not in seen:
                    deeper.setdefault(after, set()).update(onward)
        if ends:
            return ends
        seen.update(level := deeper)
    return set()


def test_there_are_enough_of_every_length_variant_and_theme():
    rows = listed()
    variants = Counter(row["position"].split()[0] for row in rows)
    assert len({row["id"] for row in rows}) == len({row["position"] for row in rows}) == len(rows) >= 300
    assert all(list(row) == ["id", "position", "theme", "moves", "line"] for row in rows)
    assert {row["moves"] for row in rows} == set(range(2, 9))
    assert variants["yukon"] > 0.7 * len(rows) and min(variants["russian"], variants["double"]) >= 20
    assert len(themes := Counter(row["theme"] for row in rows)) == 7 and min(themes.values()) >= 15


def test_an_id_keeps_its_puzzle():
    text = "".join(f"{row['id']} {row['position']}\n" for row in listed()[:360])
    assert sha256(text.encode()).hexdigest()[:16] == "9cc39a7cbf567f62"


@pytest.mark.parametrize("length", range(2, 9))
def test_the_line_turns_a_card_no_shorter_one_does_and_all_as_short_move_the_same_cards(length):
    for row in (row for row in listed() if row["moves"] == length):
        start = position = Position.parse(row["position"])
        turned = []
        for move in row["line"].split():
            position = position.play(Move.parse(move))
            turned.append(str(start).count("<") - str(position).count("<"))
        assert turned == [0] * (length - 1) + [1], row
        assert [len(cards) for cards in shortest_ways(start, length)] == [length], row
