import re

import pytest
from hypothesis import given, settings

from game import Move, Position, deal
from game.rules.errors import InputError
from game.rules.moves import line_text, parse_line
from game.rules.notation import UNKNOWN, format_fields, parse_fields_with_unknown
from game.rules.position import replay
from tests.games import TRAP, mutations, walks

TEXT = str(deal(1))


@given(walks)
def test_text_round_trips(walk):
    end = replay(*walk)[-1]
    assert Position.parse(str(end)) == end == eval(repr(end))
    assert parse_line(line_text(walk[1])) == walk[1]


def test_foundations_are_written_by_suit_then_rank():
    rest = (
        " ".join(rank + suit for suit in "CDHS" for rank in "A23456789TJQK" * 2)
        .replace("AH", "")
        .replace("2H", "", 1)
    )
    text = f"double | 2H AH | {rest}" + " | -" * 9
    assert str(Position.parse(text)).startswith("double | AH 2H | ")


@pytest.mark.parametrize("position", [deal(1), TRAP])
@pytest.mark.parametrize(
    "retype",
    [
        str.lower,
        str.upper,
        lambda text: "\ufeff" + text.replace(" | ", "\r\n|\r\n") + "\r\n",
        lambda text: text.replace(" ", ""),
        lambda text: text.replace(" ", " \t\u00a0").replace("<", "< "),
        lambda text: text.replace("T", "10"),
        lambda text: text.replace("> <", " ").replace("-", "—"),
        lambda text: text.translate(str.maketrans("AJQKCDHS", "ТВДК♣♦♥♠")),
        lambda text: text.translate(str.maketrans("AJQK", "твдк")).replace("H", "♥\ufe0f"),
    ],
)
def test_input_as_people_type_it(position, retype):
    assert Position.parse(retype(str(position))) == position


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        (TEXT.replace("yukon", "spider"), "unknown variant “spider”"),
        (TEXT + " | -", "7 columns after the foundations, not 8"),
        (TEXT.replace(" 8C", ""), "missing 8C"),
        (TEXT + " 8C", "one copy too many of 8C"),
        (TEXT.replace("8C", "9C"), "one copy too many of 9C; missing 8C"),
        (TEXT.replace("| - |", "| AS |"), "one copy too many of AS"),
        (TEXT.replace("| - |", "| AS 2S |"), "too many are of the suit of 2S"),
        (TEXT.replace("| - |", "| <AS> |"), "foundations: “<”"),
        (TEXT.replace("8C", "1X"), "column 2: “1X” is not a card"),
        (TEXT.replace("QH", "<QH>"), "column 2: a face-down card lies on a face-up one"),
        (TEXT.replace("3D", "<3D>"), "column 1: the top card is face down"),
        (TEXT.replace("<JD>", "<JD"), "column 2: the angle brackets"),
        (TEXT.replace("3D", ""), "column 1 is blank"),
        (TEXT + " " * 10_000, "too long"),
    ],
)
def test_an_error_names_the_cause(text, cause):
    with pytest.raises(ValueError, match=re.escape(cause)):
        Position.parse(text)


@pytest.mark.parametrize("variant", ["yukon", "double"])
@pytest.mark.parametrize("mark", ["<??>", "??", "##", "<##>"])
def test_face_down_cards_may_go_unnamed(variant, mark):
    start = deal(1, variant)
    text = re.sub("<..>", mark, str(start))
    fields = parse_fields_with_unknown(text)
    assert fields == parse_fields_with_unknown(text.replace(" ", ""))
    assert fields[3] == start.hidden
    assert [column.count(UNKNOWN) for column in fields[2]] == list(start.hidden)
    assert format_fields(*fields) == re.sub("<..>", "<??>", str(start))
    with pytest.raises(InputError, match=r"needs the names.*advise") as refusal:
        Position.parse(text)
    assert refusal.value.kind == "unknown_cards"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("8C", "3D", "one copy too many of 3D"),
        (" 8C", "", "21 written as ??, but 22 not named"),
        ("<??>", "<??> <??>", "22 written as ??, but 21 not named"),
        ("8C", "8C ??", "column 2: a face-down card lies on a face-up one"),
        ("3D", "??", "column 1: the top card is face down"),
        ("| - |", "| ?? |", "foundations: “??”"),
    ],
)
def test_unnamed_cards_are_still_checked(old, new, cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        parse_fields_with_unknown(re.sub("<..>", "<??>", TEXT).replace(old, new, 1))


def test_moves_as_people_type_them():
    assert line_text(parse_line("\ufeff 5.2 - 4,\r\n10-f; 3.1–F")) == "5.2-4 10-F 3-F"


@pytest.mark.parametrize("text", ["", "5-4", "0-F", "5.0-4", "5.2-F", "F-5", "5.2-0", "٣-F", "5.2-4 1-F"])
def test_what_is_not_a_move(text):
    with pytest.raises(ValueError, match="is not a move"):
        Move.parse(text)


@settings(max_examples=600)
@given(mutations(TEXT) | mutations(str(TRAP)))
def test_any_text_gives_a_position_or_one_clear_line(text):
    try:
        position = Position.parse(text)
    except InputError as error:
        assert str(error).isprintable() and len(str(error)) < 200
    else:
        assert Position.parse(str(position)) == position


@settings(max_examples=400)
@given(mutations("5.2-4 10-F 3.11-7"))
def test_any_text_gives_moves_or_one_clear_line(text):
    try:
        moves = parse_line(text)
    except InputError as error:
        assert str(error).isprintable()
    else:
        assert parse_line(line_text(moves)) == moves
