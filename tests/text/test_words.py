import pytest

from game import Move, Position, deal
from game.rules.errors import InputError
from game.rules.moves import FOUNDATION
from game.rules.position import replay
from game.rules.variants import VARIANTS, parse_variant
from game.text import sentences
from game.text.words import LANGUAGES, pick_language, words_for
from tests.games import table

EN, RU = words_for("en"), words_for("ru")


def test_plurals():
    forms = [RU.move_count(count=count).split()[1] for count in (0, 1, 2, 5, 11, 14, 21, 22, 111, 101)]
    assert " ".join(forms) == "ходов ход хода ходов ходов ходов ход хода ходов ход"
    assert [EN.move_count(count=count) for count in (1, 21)] == ["1 move", "21 moves"]


def test_russian_indices():
    assert [RU.index(rank) for rank in (1, 10, 11, 12, 13)] == ["Т", "10", "В", "Д", "К"]


def test_the_first_language_that_we_speak_is_chosen():
    assert [pick_language(tags) for tags in (["auto", "de", "RU-ru", "en"], ["de"], [])] == ["ru", "en", "en"]


@pytest.mark.parametrize(
    ("position", "move", "english", "russian"),
    [
        (
            table("6S KD", "7C"),
            Move(0, 2, 1),
            "The black 6 needs a red 7, not a black 7. Passengers don’t matter.",
            "Чёрной шестёрке нужна красная семёрка, а не чёрная семёрка. Пассажиры не в счёт.",
        ),
        (
            table("QH", "JS", variant="russian"),
            Move(0, 1, 1),
            "The queen of hearts needs the king of hearts, not the jack of spades.",
            "Даме червей нужен король червей, а не валет пик.",
        ),
        (
            table("JS", "-", "KD"),
            Move(0, 1, 1),
            "An empty column takes only a king, not the jack of spades.",
            "В пустой столбец кладут только короля, а не валета пик.",
        ),
        (
            table("8D TD", "KS"),
            Move(0, 1, FOUNDATION),
            "The 10 of diamonds must wait: its foundation needs the 8 of diamonds next.",
            "Десятке бубен ещё рано: фундаменту нужна восьмёрка бубен.",
        ),
    ],
)
def test_a_refusal_names_the_cards(position, move, english, russian):
    refusal = position.refusal(move)
    assert [sentences.refusal(words, position, move, refusal) for words in (EN, RU)] == [english, russian]


def test_a_move_is_announced_with_the_card_it_turns():
    position, move = table("<AC> QH", "KS"), Move(0, 1, 1)
    assert (
        sentences.move_made(RU, position, move) == "Даму червей на короля пик в столбце 2. Открыли туза треф."
    )


def test_errors_are_worded_in_the_language():
    with pytest.raises(InputError) as missing:
        Position.parse(str(deal(1)).replace(" 8C", ""))
    with pytest.raises(InputError) as illegal:
        replay(deal(1), [Move.parse("1-F")])
    assert sentences.error(RU, missing.value) == "не хватает карт: 8C"
    assert sentences.error(RU, illegal.value) == "ход 1, 1-F, не по правилам: фундамент начинают с туза"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_name_that_the_page_gives_a_variant_is_read_back(language):
    words = words_for(language)
    for variant in VARIANTS.values():
        for names in (words.variant_names, words.variant_short_names):
            assert parse_variant(f" «{names[variant.id].upper()}» ") == variant


@pytest.mark.parametrize(
    ("text", "names"),
    [("russian | -", "«Русский пасьянс»"), ("паук | -", "Юкон, Русский пасьянс, Юкон в две")],
)
def test_errors_name_variants_in_the_language(text, names):
    with pytest.raises(InputError) as refusal:
        Position.parse(text)
    assert names in sentences.error(RU, refusal.value)


def test_durations():
    assert list(map(sentences.duration, (999, 61_000, 3_723_000))) == ["0:00", "1:01", "1:02:03"]


@pytest.mark.parametrize("words", [EN, RU])
@pytest.mark.parametrize("columns", [("8S", "8S", "9H"), ("8S KD 8S", "9H")], ids=["apart", "in one column"])
def test_moves_of_two_equal_cards_read_differently(words, columns):
    position = table(*columns, variant="double")
    moves = [move for move in position.moves() if move.target == len(columns) - 1]
    assert len({sentences.move(words, position, move) for move in moves}) == len(moves) == 2


def test_a_covered_card_that_could_go_up_blames_the_cards_on_it():
    position = table("AS 5D", "KS")
    text = sentences.no_move(EN, position, Move(0, 2, FOUNDATION))
    assert text == "The ace of spades cannot go up until the cards on it have moved."
