"""Hints, and the answers of the solver and the coach."""

from game.text.en.hints import EnglishHints
from game.text.ru.grammar import phrase


class RussianHints(EnglishHints):
    thinking = "Компьютер думает…"
    still_thinking = "Компьютер ищет дальше…"
    rewinding = "Ищем, где была ошибка…"
    verdict_won = "Да, выиграть ещё можно.\nС учётом закрытых карт."
    verdict_lost = "Партия проиграна: пути к победе нет."
    verdict_unknown = "Неизвестно: компьютер не нашёл ни победы, ни доказательства проигрыша."
    warning = "После этого хода не сойдётся."
    hint_finish = "Дальше всё сойдётся само: нажмите «Автосбор»."
    hint_looked_lost = "План тренера проигрывает — пришлось подсмотреть карты."
    hint_looked = "Пришлось подсмотреть закрытые карты."
    hint_looked_alone = "Тренер не ответил. Это ход компьютера: он видит все карты."
    hint_best = phrase("Лучшее, что есть: {move}.")
    coach_thinking = "Тренер думает…"
    coach_silent = "Тренер не ответил."
    plan_step = phrase("Положите {move}.")
    plan_then = phrase("Потом {moves}")
    plan_goal = phrase("Цель: {stages}.")
    plan_in_moves = phrase("За {count:ход|хода|ходов}: {stages}.")
    nudge_length = phrase("На это уйдёт {count:ход|хода|ходов}.")
    nudge_moves = "Как?"
    no_plan = "Тренер не видит, как открыть ещё одну карту."
    no_win = "Тренер не видит пути к победе."
    sign_chance = phrase("Шанс {chance}")
    chance_title = "Как часто отсюда выигрывает тренер, который видит то же, что и вы"
    hint_undecided = "Компьютер пока не знает."
    hint_by_sight = phrase("{reason}\nСовет не проверен: положите {move}.")
    hint_none = phrase("{reason}\nПолезного хода не видно.")
    rewind_exact = phrase("Проиграно на ходу {number}: {played}. Для победы: {better}")
    rewind_latest = phrase(
        "Партия проиграна не позже хода {number}.\nОтсюда выиграть можно: положите {better}."
    )
    rewind_undecided = phrase("Дальше оценить не удалось.\nОтсюда выиграть можно: положите {better}.")
    rewind_latest_only = phrase("Партия проиграна не позже хода {number}. Точнее оценить не удалось.")
    rewind_never = "Ошибки не было: этот пасьянс не сходился с самого начала."
    rewind_not_lost = "Ничего не потеряно: выиграть ещё можно."
    warning_blind = phrase("Позиция не проверена. {reason}")
    solver_states = {
        "loading": "Компьютер ещё загружается.",
        "failed": "Компьютер перезапускается.",
        "unavailable": "Компьютер не загрузился. Обновите страницу.",
        "job_failed": "Поиск прервала ошибка.",
    }
    hint_purposes = {
        "turn": phrase("Положите {move}.\nОткроется карта в столбце {column}."),
        "foundation": phrase("Положите {move}."),
        "clear": phrase("Положите {move}.\nОсвободится столбец {column}."),
        "clear_for_king": phrase("Положите {move}.\nОсвободится столбец для короля."),
        "free_up": phrase("Положите {move}.\nТогда {card} сможет уйти на фундамент."),
        "free_host": phrase("Положите {move}.\nОсвободится {card}."),
        "plan_turn": phrase("Положите {move}.\nПотом откроется карта в столбце {column}."),
        "plan_up": phrase("Положите {move}.\nПотом {card} уйдёт на фундамент."),
        "order": phrase("Положите {move}.\nКарты лягут по порядку."),
    }
    guard_warning = "Так не сойдётся, но ход можно отменить."
    guard_luck = "Вашей вины нет: дело в закрытых картах."
    guard_take_back = "Отменить"
    guard_earlier = "Один из последних ходов проигрывает, но к нему можно вернуться."
    not_your_fault = "Вашей вины нет: ход был разумный. Продолжайте отсюда."
    tips = {
        "guard": "В первых трёх партиях предупредим о проигрышном ходе.",
        "review": "Разбор покажет, какие ходы решили партию.",
        "warning": "Вы долго играли проигранную партию. Предупреждать сразу?",
        "lesson": "Есть короткий урок об ошибке из прошлой партии.",
        "puzzles": "Нет времени на партию? Задача займёт минуту.",
        "daily": "Каждый день есть расклад дня — один на всех.",
        "fan": "Зажмите длинный столбец, и он развернётся.",
    }
    tip_offers = {
        "guard": "Не надо",
        "review": "Разбор",
        "warning": "Да",
        "lesson": "Открыть",
        "puzzles": "Решить",
        "daily": "Сыграть",
        "fan": "Показать",
    }
    signs = {
        "lost": "Не сойдётся",
        "unchecked": "Не проверено",
    }
