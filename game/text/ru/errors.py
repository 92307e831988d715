"""Bad input and illegal moves."""

from game.rules.moves import Refusal
from game.text.en.errors import EnglishErrors
from game.text.ru.grammar import phrase

_WHAT_WE_READ = "подойдёт позиция вида «Юкон | - | 2C | <KH> 3C …» или раскладка, где каждая строка — столбец"


class RussianErrors(EnglishErrors):
    errors = {
        "variant": phrase("неизвестный вариант «{text}»; есть такие: {known}"),
        "deal_number": phrase("«{text}» — не номер расклада: нужно целое число от 1 до {most}"),
        "deal_ms": phrase(
            "начиная с {first} номера с «ms» дают в PySolFC другие карты, чем обычные номера, а здесь "
            "раздаются только обычные"
        ),
        "no_position": phrase(f"здесь нет позиции: {_WHAT_WE_READ}"),
        "many_positions": phrase("здесь несколько позиций ({found}), а нужна одна"),
        "other_format": phrase(f"это {{format}}, возможно, партия из другой программы: {_WHAT_WE_READ}"),
        "backup_text": phrase("это резервная копия «Юкона», а не позиция: импортируйте её файл в игре"),
        "not_text": phrase("это не обычный текст"),
        "board_columns": phrase(
            "в позиции стопки разделяют знаком |, а в раскладке по строкам их должно быть 7 или 10, а не "
            "{found}"
        ),
        "too_long": phrase("текст слишком длинный: предел — {most} знаков"),
        "empty": phrase("позиция не указана"),
        "column_count": phrase(
            "в варианте «{variant}» после фундаментов должно быть столбцов: {expected}, а не {found}"
        ),
        "card": phrase("столбец {column}: «{text}» — не карта"),
        "dash": phrase(
            "в столбце {column} есть дефис, как в списке. Уберите его: дефис означает пустой столбец"
        ),
        "board_sideways": phrase(
            "похоже, столбцы стоят рядом, как в таблице: запишите каждый столбец отдельной строкой"
        ),
        "board_either_way": phrase(
            "непонятно, столбцы это или строки таблицы: запишите каждый столбец отдельной строкой и начните "
            "её с двоеточия"
        ),
        "foundation_card": phrase("фундаменты: «{text}» — не открытая карта"),
        "foundation_count": phrase("слишком много фундаментов той же масти, что {card}"),
        "bracket": phrase("столбец {column}: непарная угловая скобка"),
        "blank_column": phrase("столбец {column} не заполнен: пустой столбец обозначают дефисом"),
        "buried_face_up": phrase("столбец {column}: закрытая карта лежит на открытой"),
        "face_down_top": phrase("столбец {column}: верхняя карта закрыта"),
        "doubled": phrase("лишние карты: {doubled}"),
        "missing": phrase("не хватает карт: {missing}"),
        "doubled_and_missing": phrase("лишние карты: {doubled}; не хватает: {missing}"),
        "unknown_count": phrase("карты не сходятся: знаков «??» — {found}, а неназванных карт — {expected}"),
        "unknown_cards": phrase("здесь нужно назвать закрытые карты: <??> принимает только команда «advise»"),
        "move": phrase("«{text}» — не ход: ход пишут как 5.2-4 или 5-F"),
        "line": phrase("ход {number}, {move}, не по правилам: {reason}"),
        "link_size": phrase("она длиннее предела в {most} КБ"),
        "link_cut": phrase("ссылка обрезана: скопируйте её целиком"),
        "link_twice": phrase("в ссылке дважды и по-разному указано «{name}»"),
        "link_field": phrase("похоже, в ссылке опечатка: «{text}»"),
        "link_unknown_moves": phrase("в ссылке есть ходы, но не названы закрытые карты"),
        "many_links": phrase("здесь несколько ссылок, а нужна одна"),
        "link_both": phrase("в ней должно быть что-то одно: расклад, позиция, день или задача"),
        "link_screen": phrase("экрана «{text}» нет; есть {known}"),
        "link_day": phrase("«{text}» — не дата: её пишут как 2026-12-25"),
        "puzzle": phrase("задачи «{text}» нет"),
        "own_puzzle": phrase("задачи «{text}» на этом устройстве нет: она взята из чьей-то партии"),
        "link_no_game": phrase("в ней нет ни расклада, ни позиции"),
        "file_size": phrase("файл больше предела в {most} МБ"),
        "file_kind": phrase("это не файл экспорта «Юкона», или он записан не до конца"),
        "file_newer": phrase("файл записан более новой версией: сначала обновите игру"),
        "file_store_newer": phrase("в этом браузере есть записи более новой версии: сначала обновите игру"),
        "file_game_length": phrase("запись «{name}» в файле слишком длинная: предел — {most} ходов в партии"),
        "game_length": phrase("партия достигла предела в {most} ходов: раздайте её заново"),
        "file_damaged": phrase("в файле повреждена запись «{name}» ({field})"),
    }
    illegal_moves = {
        Refusal.NO_SUCH_COLUMN: "такого столбца нет",
        Refusal.TOO_FEW_CARDS: "в столбце нет стольких карт",
        Refusal.SAME_COLUMN: "карты уже в этом столбце",
        Refusal.FACE_DOWN: "закрытая карта не ходит",
        Refusal.WRONG_RANK: "нужна карта на одну младше",
        Refusal.WRONG_COLOUR: "не тот цвет",
        Refusal.WRONG_SUIT: "не та масть",
        Refusal.KING_NEEDED: "в пустой столбец кладут только короля",
        Refusal.ACE_NEEDED: "фундамент начинают с туза",
        Refusal.NOT_NEXT: "фундаменту нужна следующая карта масти",
        Refusal.NOT_TOP_CARD: "на фундамент кладут только верхнюю карту",
        Refusal.FOUNDATION_IS_FINAL: "с фундамента карты не возвращаются",
    }
