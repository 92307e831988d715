"""The review of a game, and its reasons."""

from game.text.en.review import EnglishReview
from game.text.ru.grammar import phrase


class RussianReview(EnglishReview):
    # The review
    review_title = "Разбор партии (V). До победы считается помощью"
    review_is_help = "Если доиграть, разбор зачтётся как помощь."
    review_working = "Разбираем партию…"
    review_clean = "Явных ошибок нет"
    review_counts = {
        "blunder": phrase("{count:грубая ошибка|грубые ошибки|грубых ошибок}"),
        "mistake": phrase("{count:ошибка|ошибки|ошибок}"),
    }
    review_invitation = "Листайте ходы и перекладывайте карты, чтобы узнать, что было бы."
    review_lost = phrase("Партия проиграна на ходу {number}.")
    review_lost_by = phrase("Партия проиграна не позже хода {number}.")
    review_never = "Этот пасьянс не сходился с самого начала."
    review_deal = "Расклад"
    why = "Почему?"
    loss_pending = "Ошибка или невезение? Проверяем…"
    loss_causes = {
        "blunder": "Это грубая ошибка: беду было видно по открытым картам.",
        "mistake": "Это ошибка: был ход заметно сильнее.",
        "unlucky": "Не повезло: явной ошибки не было.",
    }

    # Figures, the chart and the lists
    review_accuracy = "Точность:"
    review_decisions = phrase("за {count:самостоятельный ход|самостоятельных хода|самостоятельных ходов}")
    accuracy_counted = phrase("точность за {count:решение|решения|решений}")
    review_no_decisions = "Точности нет: самостоятельных ходов не было."
    review_more = "Везение и точность"
    review_luck = "Везение:"
    review_figures = (
        "Везение — сколько шансов дали или отняли открывшиеся карты. Точность — сколько их сохранили ваши "
        "ходы, включая отменённые. Ходы по подсказке не в счёт."
    )
    review_chart = "Шанс на победу по открытым картам."
    review_chart_lost = "Штриховка: уже не сойдётся."
    review_moves = "Ходы"
    review_earlier = "Ходы раньше"
    review_later = "Ходы дальше"
    review_plans = "Как отсюда сыграл бы тренер"
    review_no_plan = "Тренер не видит, как играть дальше."
    attempt_only = "Эта партия"
    attempt_ordinals = {
        1: "Первая попытка",
        2: "Вторая попытка",
        3: "Третья попытка",
        4: "Четвёртая попытка",
        5: "Пятая попытка",
    }
    attempt_numbered = phrase("Попытка {number}")
    attempt_lost = phrase("проиграна на ходу {number}")
    attempt_lost_by = phrase("проиграна не позже хода {number}")
    attempt_won = phrase("выиграна за {length}")
    attempt_in_play = phrase("пока {length}")
    attempt_left = phrase("брошена через {length}")

    # A move's verdict
    review_moment = phrase("Ход {number} · {label}")
    review_labels = {"blunder": "Грубая ошибка", "mistake": "Ошибка", "unlucky": "Не повезло"}
    review_instead = phrase("В партии: {move}.")
    review_blunder = "Так пасьянс не сойдётся почти при любых закрытых картах."
    review_blunder_open = "Верная победа упущена."
    review_unlucky = "Ход разумный, но подвели закрытые карты."
    review_advised = "Этот ход сделан по подсказке, и вам он не засчитан."
    review_advised_marks = phrase(
        "Не в счёт: {count:отмеченный ход|отмеченных хода|отмеченных ходов} по подсказке."
    )
    review_both_lose = "У лучшего варианта шансов было больше, но с этими закрытыми картами не сходится и он."
    review_better_loses = "У лучшего варианта шансов больше, но с этими закрытыми картами он не сходится."
    review_judging = "Проверяем…"
    cost_loss = phrase("Шанс падает с {before} до {after}.")
    cost_gain = phrase("Шанс, похоже, растёт с {before} до {after}.")
    cost_none = phrase("Шанс прежний: {before}.")
    cost_hopeless = "Тренер не видит шансов ни с этим ходом, ни с другим."
    cost_unknown = "Оценить этот ход не удалось."
    trial = "Пробный ход"
    trial_labelled = phrase("Проба · {label}")
    outs_of_move = "С крестиком — тупик после этого хода:"
    outs_of_better = "И в лучшем варианте:"
    review_lesson = phrase("Урок «{title}»")

    # Controls
    review_first = "Главный ход"
    review_next = "Следующая ошибка (J)"
    review_previous = "Предыдущая ошибка (K)"
    review_try = "Найти ход"
    review_better = "Как лучше"
    review_rescue = "Путь к победе"
    review_back = "Назад"
    review_again = "Сначала"
    review_keep = "В мои задачи"
    review_kept = "Уже в задачах"
    review_reason_hidden = "Причина — в закрытых картах. Показать их?"
    review_ask_title = "Показать закрытые карты?"
    review_ask = "Вы увидите карту, которая в вашей партии закрыта."
    review_show_cards = "Показать карты"

    # Lines that are shown, and tries at finding one
    review_plan = "План тренера"
    review_plan_text = phrase("Ходы: {line}")
    review_better_text = phrase("Лучше так: {line}")
    review_rescue_text = phrase("С этими картами выигрывало: {line}")
    review_then = phrase("Дальше: {line}")
    review_line_over = "На этом вариант кончается. Дальше можно пробовать самим."
    review_task = phrase("В партии: {move}. Найдите ход сильнее.")
    review_task_win = phrase("В партии: {move}. Найдите ход, который выигрывает.")
    review_going = "Пока всё верно. Продолжайте."
    review_undecided = "Проверить не удалось. Продолжайте или отмените ход."
    review_found = "Верно!"
    review_found_text = "Это сильнее, чем ход в партии."
    review_found_win = "Отсюда пасьянс сходится."
    review_wrong = "Не то"
    review_wrong_lost = "Так тоже не сойдётся. Попробуйте другой ход."

    # Reasons
    why_causes = {
        "only_place": phrase(
            "{card} занимает {host:acc} — единственное свободное место для {other:gen}{stake}."
        ),
        "needed_place": phrase("{card} занимает {host:acc} — место, нужное для {other:gen}{stake}."),
        "later_place": phrase("{card} занимает {host:acc} — место, которое понадобится {other:dat}{stake}."),
        "only_column": phrase("{card} отнимает единственный пустой столбец у {other:gen}{stake}."),
        "needed_column": phrase("{card} занимает пустой столбец, нужный для {other:gen}{stake}."),
        "only_place_up": phrase(
            "{card} уходит на фундамент рано: это единственное свободное место для {other:gen}{stake}."
        ),
        "needed_place_up": phrase("{card} уходит на фундамент рано: это место для {other:gen}{stake}."),
        "later_place_up": phrase(
            "{card} уходит на фундамент рано: это место понадобится {other:dat}{stake}."
        ),
        "covers": phrase("{card} накрывает {other:acc}, а эта карта могла уйти на фундамент{stake}."),
        "covers_next": phrase("{card} накрывает {other:acc}, а эта карта скоро ушла бы на фундамент{stake}."),
        "own_column": phrase("{host} — место для {other:gen}, но ложится поверх {other:gen}{stake}."),
        "carries_off": phrase("Этот ход уводит {host:acc} от {other:gen}{stake}."),
    }
    why_stakes = {
        "face_down": phrase(", а под этой картой {count:закрытая|закрытые|закрытых}"),
        "column": phrase(", а эта карта мешает освободить столбец"),
        "foundation": phrase(", а эта карта не пускает {host:acc} на фундамент"),
        "place": phrase(", а эта карта мешает положить {other:acc} на {host:acc}"),
        "stuck": phrase(", а эта карта запирает {host:acc}"),
        "unseen": phrase(", а эта карта ещё закрыта"),
    }
    why_gains = {
        "face_down": phrase(", и открылась бы новая"),
        "column": phrase(", и освободился бы столбец"),
        "foundation": phrase(", а следом и {host}"),
        "place": phrase(", освободив {host:acc} для {other:gen}"),
    }
    why_unseen = {
        "only_place": phrase(
            "{card} занимает {host:acc} — единственное свободное место для {card:gen colour}, а "
            "такая карта есть среди закрытых."
        ),
        "needed_place": phrase(
            "{card} занимает {host:acc} — место для {card:gen colour}, а такая карта есть среди закрытых."
        ),
        "only_column": phrase(
            "{card} занимает единственный пустой столбец, а среди закрытых карт есть король."
        ),
        "needed_column": phrase("{card} занимает пустой столбец, нужный ещё закрытому королю."),
        "only_place_up": phrase(
            "{card} уходит на фундамент рано: это единственное свободное место для одной из закрытых карт."
        ),
        "needed_place_up": phrase("{card} уходит на фундамент рано: это место для одной из закрытых карт."),
    }
    why_other_copy = phrase("Место нужно второй такой же карте: {card:dat}.")
    why_dead_end = "После этого хода уже не открыть ни одной карты."
    why_unknown = "Одной картой этого не объяснить: сравните ход с лучшим вариантом."
    why_outs = phrase(
        "Закрытых карт, ведущих в тупик: после этого хода — {bad} из {total}, в лучшем варианте — {fewer}."
    )
    why_outs_later = phrase(
        "Закрытых карт, ведущих в тупик: после этого хода и ходов тренера — {bad} из {total}, в лучшем "
        "варианте — {fewer}."
    )
    why_waits = phrase("{card} ждёт {host:acc}, но сверху лежит {other}.")
    why_never_move = "Ни одной из них уже не сдвинуться."
    why_own_place = phrase("{card} ждёт {host:acc}, а эта карта под ней: уйти некуда.")

    # A plan's stages
    stage_aims = {
        "clear": phrase("освободить столбец {column}"),
        "king": phrase("переложить {card:acc} в пустой столбец"),
        "free": phrase("освободить {card:acc}"),
        "send_up": phrase("убрать {card:acc} на фундамент"),
        "turn": phrase("открыть карту в столбце {column}"),
        "turn_last": phrase("открыть последнюю карту в столбце {column}"),
        "win": phrase("собрать все карты"),
    }
