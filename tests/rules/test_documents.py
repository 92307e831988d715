import re
from itertools import zip_longest

import pytest
from hypothesis import given, settings

from game import Position, deal
from game.rules.documents import position_texts
from game.rules.errors import InputError
from game.rules.notation import parse_fields_with_unknown
from game.rules.position import replay
from game.rules.variants import VARIANTS
from tests import outside_data
from tests.games import mutations, walks

ENDING = Position.parse("yukon | KC KD QH TS | <JS> QS | - | KH | KS | - | - | -")


def board(position, mark=": "):
    _, tops, *columns = str(position).split(" | ")
    heading = "Foundations: " + " ".join(f"{top[1]}-{top[0]}" for top in tops.split() if top != "-")
    lines = [mark + column.strip("-") for column in columns]
    return "\n".join([heading] * any(position.foundations) + lines) + "\n"


def read(text, chosen="yukon"):
    return [Position.parse(found) for _, found in position_texts(text, VARIANTS[chosen])]


@pytest.mark.parametrize("name", ["deal", "midgame"])
def test_boards_as_other_programs_print_them(name):
    text, position = (outside_data.text(f"boards/{name}.{kind}") for kind in ("txt", "position"))
    assert read(text) == [Position.parse(text)] == [Position.parse(position)]


@given(walks)
def test_any_position_is_read_back_from_its_board(walk):
    end = replay(*walk)[-1]
    assert read(board(end), end.variant.id) == read(board(end, ""), end.variant.id) == [end]


@pytest.mark.parametrize("position", [deal(1), deal(1, "double"), ENDING])
@pytest.mark.parametrize(
    "retype",
    [
        str.lower,
        lambda text: "\ufeff" + text.replace("\n", " \r\n"),
        lambda text: text.replace("\n", "\n\n"),
        lambda text: text.replace("T", "10").replace("Foundations", "Founds"),
        lambda text: text.replace(": \n", "-\n"),
        lambda text: f"The board as dealt, 2 hard\n// 3D\n{text}\n; 5H\n## Good luck",
    ],
)
def test_boards_as_people_save_them(position, retype):
    text = retype(board(position))
    assert read(text) == [Position.parse(text)] == [position]


def test_a_suit_with_nothing_up_has_a_zero():
    assert read("Founds: H-0 C-0 D-0 S-0\n" + board(deal(1))) == [deal(1)]


@pytest.mark.parametrize("gap", ["", "\n", "Next\n"])
def test_a_file_may_hold_boards_and_positions_in_any_order(gap):
    boards = [deal(1), deal(2), deal(3, "double"), ENDING, deal(4)]
    assert read(gap.join([*map(board, boards), f"{deal(5)}\n", board(deal(6))])) == [
        *boards,
        deal(5),
        deal(6),
    ]


@pytest.mark.parametrize(
    ("dealt", "chosen", "expected"),
    [("yukon", "russian", "russian"), ("yukon", "double", "yukon"), ("double", "russian", "double")],
)
def test_a_board_is_the_chosen_variant_if_it_fits(dealt, chosen, expected):
    assert read(board(deal(1, dealt)), chosen) == [deal(1, expected)]


def test_a_column_that_starts_with_unnamed_cards_is_no_comment():
    text = re.sub("<..>", "##", board(deal(1), ""))
    assert parse_fields_with_unknown(text)[3] == deal(1).hidden


@pytest.mark.parametrize(
    "wrap",
    [
        lambda text: f"Look at this:\n{text}\nAny ideas?",
        lambda text: "# mine\n" + text.replace(" | ", "\n|\n"),
        lambda text: text.replace(" | ", " |\n"),
        lambda text: text.replace(" | ", "\n| "),
        lambda text: text.replace(" ", "\n"),
        lambda text: text.replace(" ", "\r"),
    ],
)
@pytest.mark.parametrize("position", [deal(1), ENDING])
def test_one_position_may_be_wrapped(wrap, position):
    assert Position.parse(wrap(str(position))) == position


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("hello", "there is no position here"),
        (f"{deal(1)}\n{deal(2)}", "there are 2 positions"),
        (board(deal(1)) * 3, "there are 3 positions"),
        (board(deal(1)).replace(": 3D\n", ""), "7 or 10 lines, not 6"),
        (board(deal(1)).replace("8C", "8X"), "column 2: “8X” is not a card"),
        (board(deal(1)).replace(" 8C", ""), "missing 8C"),
        (board(ENDING).replace("H-Q", "H-X"), "foundations: “H-X”"),
        ('<?xml version="1.0"?>\n<kpatgame game-type="yukon" deal-number="24"/>', "this is XML"),
        ("<game><pile>2C | 3D</pile></game>", "this is XML"),
        ('\ufeff {\n "tableau piles": [["2C"]]}', "this is JSON"),
        ("[" * 10_000, "this is JSON"),
        ('{"format": "yukon-export", "version": 1}', "a Yukon backup"),
    ],
    ids=lambda value: value[:25],
)
def test_an_error_says_what_the_text_is(text, cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        Position.parse(text)


@settings(max_examples=300)
@given(mutations(board(ENDING)) | mutations(board(deal(1), "")))
def test_any_text_gives_positions_or_one_clear_line(text):
    try:
        positions = read(text)
    except InputError as error:
        assert str(error).isprintable()
    else:
        assert all(Position.parse(str(position)) == position for position in positions)


def test_a_list_with_dashes_and_a_spreadsheets_rows_are_refused_for_what_they_are():
    columns = [text.split() for text in str(deal(4)).split(" | ")[2:]]
    with pytest.raises(ValueError, match="column 1 has a dash among its cards"):
        Position.parse("\n".join("- " + " ".join(column) for column in columns))
    with pytest.raises(ValueError, match="stand side by side"):
        Position.parse("\n".join(map("\t".join, zip_longest(*columns, fillvalue=""))))
    assert Position.parse("\n".join(map("\t".join, columns))) == deal(4)

    square = [[rank + suit for rank in "789TJQK"] for suit in "CDHS"] + [[rank + "C"] for rank in "654"]
    heading = "Foundations: C-3 D-6 H-6 S-6\n"
    with pytest.raises(ValueError, match="begin it with a colon"):
        Position.parse(heading + "\n".join(map("\t".join, square)))
    assert len(Position.parse(heading + "\n".join(":" + "\t".join(row) for row in square)).columns[6]) == 1
