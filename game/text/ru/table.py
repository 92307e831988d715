"""The table, its controls, and the names of screens and settings."""

from game.rules.moves import Refusal
from game.text.en.table import EnglishTable
from game.text.ru.grammar import phrase


class RussianTable(EnglishTable):
    # Before Python runs
    app_name = "Пасьянс «Юкон»"
    loading = "Игра загружается…"
    load_failed = "Игра не загрузилась. Проверьте интернет."
    load_stalled = "Загрузка остановилась. Проверьте интернет."
    no_webassembly = "Игре нужен WebAssembly. Включите его или откройте другой браузер."
    too_old = (
        "Этот браузер слишком стар для игры. "
        "Нужен Chrome 108, Firefox 115, Safari 16.4 (iOS 16.4) или более новая версия."
    )
    retry = "Повторить"
    reload = "Обновить"
    failure_saved = "В игре повторяется сбой. Партия сохранена — попробуйте обновить страницу."
    failure_unsaved = "В игре повторяется сбой. Партия не сохранена: при обновлении ходы могут пропасть."
    copy_details = "Скопировать отчёт"
    table = "Карточный стол"
    table_help = "Стрелки выбирают карту, Enter делает ход. L — список ходов, ? — все клавиши."

    # Controls
    new = "Новая"
    new_title = "Новая игра (N)"
    new_game = "Новая игра"
    restart = "Заново"
    restart_title = "Начать расклад заново (R)"
    undo = "Ход назад"
    undo_title = "Отменить ход (Ctrl+Z)"
    redo = "Вперёд"
    redo_title = "Вернуть отменённый ход (Ctrl+Y)"
    hint = "Подсказка"
    hint_title = "Подсказка (H): план тренера"
    check = "Ещё сойдётся?"
    check_title = "Можно ли ещё выиграть? (C) Компьютер видит закрытые карты"
    rewind = "Где ошибка?"
    rewind_title = "Где была ошибка? (W) Возврат к последней выигрышной позиции"
    finish = "Автосбор"
    finish_title = "Отправить все карты на фундаменты (A)"
    pause_title = "Пауза (P)"
    menu = "Меню"
    leave = "Вернуться к игре"
    close = "Закрыть"
    play = "Играть"
    show = "Показать решение"
    nudge = "Намёк"
    pause = "Пауза"
    panel = "Панель"
    review = "Разбор"
    action_names = {
        "new": new_game,
        "restart": restart,
        "undo": undo,
        "redo": redo,
        "finish": finish,
        "hint": hint,
        "check": check,
        "rewind": rewind,
        "show": show,
        "nudge": nudge,
        "review": review,
        "leave": leave,
    }

    # Screens
    home = "Меню"
    companion = "Советчик"
    language_label = "Язык"
    rules = "Правила и стратегия"
    rules_short = "Правила"
    more = "Ещё"
    games = "Выбор игры"
    daily = "Расклад дня"
    statistics = "Статистика"
    share = "Поделиться"
    backup = "Резервная копия"
    moves = "Возможные ходы"
    keys = "Клавиши"
    settings = "Настройки"
    puzzles = "Задачи"
    screen_names = {
        "home": home,
        "games": games,
        "daily": daily,
        "puzzles": puzzles,
        "statistics": statistics,
        "share": share,
        "backup": backup,
        "settings": settings,
        "moves": moves,
        "companion": companion,
        "keys": keys,
        "more": more,
    }

    # Piles and moves
    column_label = phrase("Столбец {column}: закрытых карт {down}, открытых {up}")
    empty_column = phrase("Столбец {column}: пусто")
    foundation_label = phrase("Фундамент, {suit}: {count:карта|карты|карт}")
    card_label_top = phrase(", верхняя карта столбца {column}")
    card_label_covered = phrase(", столбец {column}, {count:пассажир|пассажира|пассажиров}")
    foundation_card_label = phrase("{card:bare}, на фундаменте")
    move = phrase("{card:acc} {destination}")
    move_from = phrase("{card:acc} из столбца {column} {destination}")
    move_deeper = phrase("{card:acc} (глубже в столбце {column}) {destination}")
    move_nearer = phrase("{card:acc} (ближе в столбце {column}) {destination}")
    to_foundation = "на фундамент"
    to_empty = phrase("в пустой столбец {column}")
    to_card = phrase("на {host:acc}")
    to_card_in = phrase("на {host:acc} в столбце {column}")
    turned = phrase("Открыли {card:acc}.")
    finish_ready = "Можно включить автосбор."
    choose_pile = "Куда? Выберите подсвеченное место."
    idle_move = "Король уже в начале столбца: перенос ничего не даст."
    key_source = phrase("Из столбца {column} — куда? Нажмите номер столбца или F (фундамент).")
    key_no_moves = phrase("Из столбца {column} сейчас нет ходов.")
    key_no_fit = phrase("Из столбца {source} в столбец {column} ничего не ложится.")
    key_which = phrase("Подходят несколько карт. Выберите стрелками ↑ ↓ и снова нажмите {digit}.")
    move_onto = phrase("{card:acc} на {host:acc}")
    move_to_empty = phrase("{card:acc} в пустой столбец")
    card_label_shown = phrase("{card:bare}, закрыта, столбец {column}")
    suit_names = {
        "C": "трефы",
        "D": "бубны",
        "H": "червы",
        "S": "пики",
    }
    action_announcements = {
        "undo": "Ход отменён.",
        "redo": "Ход повторён.",
        "restart": "Расклад начат заново.",
        "finish": "Все карты уходят на фундаменты.",
    }

    # Refusals
    needs_colour = phrase("{card:colour dat} {host:colour needed}")
    needs_suit = phrase("{card:dat} {host:needed}")
    needs_empty = "королю нужен пустой столбец"
    not_on_colour = phrase("{need}, а не {host:colour}.")
    not_on_suit = phrase("{need}, а не {host}.")
    none_free = phrase("{need} наверху другого столбца.")
    none_empty = phrase("{need}, а его нет.")
    covered = phrase("{card} пока под другими картами.")
    passengers_free = "Пассажиры не в счёт."
    refusals = {
        Refusal.FACE_DOWN: phrase("Карта откроется, когда вы снимете всё, что на ней."),
        Refusal.SAME_COLUMN: phrase("Карта уже в этом столбце."),
        Refusal.KING_NEEDED: phrase("В пустой столбец кладут только короля, а не {card:acc}."),
        Refusal.ACE_NEEDED: phrase("Фундамент начинают с туза: {card:dat} придётся подождать."),
        Refusal.NOT_NEXT: phrase("{card:dat} ещё рано: фундаменту {host:needed}."),
        Refusal.NOT_TOP_CARD: phrase("На фундамент — по одной карте: снимите пассажиров с {card:gen}."),
        Refusal.FOUNDATION_IS_FINAL: phrase("С фундамента карту не снять — только отменить ход."),
    }

    # The end
    won_title = "Пасьянс сошёлся!"
    stuck_title = "Пасьянс не сложился"
    stuck = "Больше ничего не открыть и не убрать на фундамент."
    stuck_hint = "Пасьянс не сложился: полезных ходов не осталось."
    hopeless_title = "Расклад не сходится"
    deal_lost = "Этот расклад не сходится, как ни играй."

    # The home screen
    go_on = "Продолжить"
    home_streak = phrase("{count:день|дня|дней} подряд")
    home_today_won = "Сегодня пройден."
    home_calendar = "Календарь"
    tutorial_note = "Чем «Юкон» отличается от «Косынки»"
    install_note = "как приложение"
    learn = "Задачи и уроки"
    more_this_game = "Эта партия"
    more_others = "Остальное"
    more_notes = {
        "nudge": "Только цель, а ходы найдёте сами",
        "check": "С подглядыванием в закрытые карты",
        "show": "С подглядыванием в закрытые карты",
        "moves": "Всё, что можно сыграть сейчас",
        "backup": "Сохранить партии или перенести",
        "keys": "Игра без мыши",
    }

    # Legal moves
    no_moves = "Ходов нет."
    from_column = phrase("из столбца {column}")
    with_passengers = phrase("{count:пассажир|пассажира|пассажиров}")
    turns_card = "откроет карту"

    # Keys
    keys_move = "Из столбца 5 в столбец 2 (0 — десятый)"
    keys_up = "Из столбца 5 — на фундамент"
    keys_walk = "Выбрать карту"
    keys_tap = "Сделать ход или выбрать место"
    keys_cancel = "Положить карту обратно"
    keys_review_steps = "В разборе: листать ходы"
    keys_review_mistakes = "В разборе: к следующей или прошлой ошибке"
    keys_note = "В русской раскладке работают те же клавиши."

    # Settings
    settings_groups = {
        "table": "Стол",
        "cards": "Карты",
        "help": "Помощь",
        "input": "Звук и клавиши",
    }
    setting_names = {
        "theme": "Тема",
        "felt": "Сукно",
        "back": "Рубашка",
        "speed": "Анимация",
        "four_colour": "Четыре цвета мастей\nКрасные масти тёплые, чёрные — холодные.",
        "large_index": "Крупные цифры и масти\nНа мелких картах они такие всегда.",
        "left_handed": "Под левую руку",
        "clock": "Показывать время",
        "mark_movable": "Отмечать карты, у которых есть ход",
        "auto_up": "Автоход на фундамент\nТолько когда это ничем не грозит.",
        "warn": "Предупреждать о проигрыше\nКомпьютер видит закрытые карты. Считается помощью.",
        "guard": "Предупреждать в первых трёх партиях\nСчитается помощью, только если сработало.",
        "chance": "Показывать шанс на победу\nОценка тренера по открытым картам. Считается помощью.",
        "fair_hints": "Подсказки не подсматривают\nМогут ошибаться. Тоже считаются помощью.",
        "nudge": "Кнопка «Намёк»\nНазывает цель, а ходы найдёте сами.",
        "sound": "Звуки",
        "haptics": "Вибрация",
        "letter_keys": "Быстрые клавиши везде\nИначе — только на картах.",
    }
    theme_names = {
        "auto": "Авто",
        "classic": "Классика",
        "light": "Светлая",
        "dark": "Тёмная",
        "contrast": "Контраст",
    }
    felt_names = {
        "green": "Зелёное",
        "blue": "Синее",
        "wine": "Бордо",
        "slate": "Серое",
    }
    back_names = {
        "red": "Красная",
        "navy": "Синяя",
        "gold": "Золотая",
    }
    speed_names = {
        "normal": "Обычная",
        "fast": "Быстрая",
        "slow": "Медленная",
        "none": "Нет",
    }
    option_names = {"theme": theme_names, "felt": felt_names, "back": back_names, "speed": speed_names}

    # The rules page
    decimal_mark = ","
    thousands_mark = " "
