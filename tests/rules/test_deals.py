import pytest

from game import deal
from game.rules.deals import parse_deal_number
from game.rules.variants import VARIANTS
from tests.outside_data import rows


def test_numbers_deal_the_same_cards_as_pysol():
    for row in rows("pysol-deals.jsonl"):
        assert str(deal(row["number"], row["variant"])) == row["position"]


@pytest.mark.parametrize(
    ("variant", "number", "second_column"),
    [
        ("yukon", 1, "<JD> AS QH TD 7D 8C"),
        ("russian", 31999, "<JD> 6C 4C 8C KC KS"),
        ("yukon", 32000, "<7S> 9H QS JD 8C KH"),
        ("double", 7, "<TC> JC KH TH 3D KC JD"),
        ("double", 99999999999999999999, "<QD> 2D 4C KH 6C 9S 4H"),
    ],
)
def test_a_number_deals_the_same_cards_for_ever(variant, number, second_column):
    assert str(deal(number, variant)).split(" | ")[3] == second_column


@pytest.mark.parametrize("variant", VARIANTS.values())
def test_the_layout_follows_the_variant(variant):
    position = deal(5, variant.id)
    assert tuple(map(len, position.columns)) == variant.column_sizes
    assert position.hidden == variant.face_down


@pytest.mark.parametrize(
    "text",
    [
        "1234567",
        "#1234567",
        " 001234567\r\n",
        "1 234 567",
        "1,234,567",
        "1.234.567",
        "№ 1\u00a0234\u202f567",
        "\ufeff1'234'567",
    ],
)
def test_numbers_as_people_type_them(text):
    assert parse_deal_number(text) == 1234567


@pytest.mark.parametrize(
    ("text", "number"),
    [
        *[(text, 24) for text in ("#ms24", "# ms24", "MS24", "ms00024", "#00024", "24L", "2-4")],
        ("ms31999", 31999),
        ("# 00000000000000032000", 32000),
        *[(text, 1234567890) for text in ("12345-67890", "12345.67890", "1,23,45,67,890", "12_34_56_78_90")],
    ],
)
def test_numbers_as_pysol_shows_and_takes_them(text, number):
    assert parse_deal_number(text) == number


def test_an_ms_number_that_deals_other_cards_is_refused():
    with pytest.raises(ValueError, match=r"from 32000 on.*other cards"):
        deal("#ms32000")


@pytest.mark.parametrize(
    "text", ["", "0", "ms", "ms0", "12,50", "-5", "1.5", "1e3", "abc", "²", str(10**20), "9" * 5000]
)
def test_what_is_not_a_deal_number(text):
    with pytest.raises(ValueError, match="is not a deal number"):
        parse_deal_number(text)
