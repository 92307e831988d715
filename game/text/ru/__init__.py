"""Russian."""

from game.text.en import Words
from game.text.ru.errors import RussianErrors
from game.text.ru.games import RussianGames
from game.text.ru.grammar import GRAMMAR
from game.text.ru.hints import RussianHints
from game.text.ru.learning import RussianLearning
from game.text.ru.review import RussianReview
from game.text.ru.table import RussianTable


class RussianWords(
    RussianTable, RussianGames, RussianHints, RussianReview, RussianLearning, RussianErrors, Words
):
    language = "ru"
    grammar = GRAMMAR
