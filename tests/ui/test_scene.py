import json

from game import deal
from game.play.history import Frame
from game.text.words import words_for
from game.ui.view.painter import Painter
from game.ui.view.scene import card_backs, whole_table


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
    painter.keep("card0", {"--up": 1, "data-card": "7D"})
    painter.flush()
    painter.flag("data-lit", ["card1", "card2"])
    painter.flush()
    painter.keep("card0", {"--up": 1, "data-card": None})
    painter.flag("data-lit", ["card2"])
    painter.flush()
    assert len(sent) == 2
    assert sent[1] == [{"card0": {"data-card": None}}, {"card1": {"data-lit": None}}, {}]
