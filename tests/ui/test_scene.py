import json

from game import deal
from game.play.frame import Frame
from game.text.words import words_for
from game.ui.page.painter import Drawing, Painter
from game.ui.table.scene import card_backs, whole_table
from tests.games import with_long_column


def test_face_down_cards_give_nothing_away():
    start = deal(1)
    columns = [
        column[:down][::-1] + column[down:] for column, down in zip(start.columns, start.hidden, strict=True)
    ]
    scenes = [
        whole_table(Frame.first(position), words_for("en"))
        for position in (start, start._replace(columns=tuple(columns)))
    ]
    assert scenes[0] == scenes[1]


def test_card_backs_are_the_same_for_every_deal():
    first, second = (card_backs(Frame.first(deal(number)), words_for("en")) for number in (1, 2))
    assert first == second


def test_the_painter_sends_only_differences():
    sent = []
    painter = Painter(lambda text: sent.append(json.loads(text)), '{"card0": {"--up": 1, "data-card": "7D"}}')
    painter.paint(Drawing({"card0": {"--up": 1, "data-card": "7D"}}, {}, {}))
    assert sent == []
    lit = {"data-lit": ""}
    painter.paint(
        Drawing({"card0": {"--up": 1, "data-card": "7D"}, "card1": {"--up": 2}}, {"card0": lit}, {})
    )
    painter.paint(Drawing({"card0": {"--up": 1}}, {}, {"message": ["Hello"]}))
    assert sent == [
        [{"card1": {"--up": 2}}, {"card0": lit}, {}],
        [
            {"card0": {"data-card": None}, "card1": None},
            {"card0": {"data-lit": None}},
            {"message": ["Hello"]},
        ],
    ]


def test_only_the_top_card_of_a_column_is_uncovered():
    scene = whole_table(Frame.first(deal(1)), words_for("en"))
    cards = [card for card in scene.values() if "data-pile" in card]
    tops = [card["data-index"] for card in cards if card["data-covered"] is None]
    assert tops == [len(column) - 1 for column in deal(1).columns]


def test_a_column_is_always_allowed_room_for_all_its_strips():
    crowds = []
    for length in range(4, 46):
        scene = whole_table(Frame.first(with_long_column("yukon", length)), words_for("en"))
        cards = [card for card in scene.values() if "data-pile" in card]
        assert all(card["--up"] <= card["--ups"] and card["--down"] <= card["--downs"] for card in cards)
        crowds.append(scene["table"]["--crowd"])
    assert crowds == sorted(crowds)
    assert (crowds[0], crowds[-1]) == (0, 3)
