"""The review of a game, and its reasons."""

from game.text.en.review import EnglishReview
from game.text.ru.grammar import phrase


class RussianReview(EnglishReview):
    # The review
    review_title = "Разбор партии (V). До победы считается помощью"
    review_accuracy = "точность"
    review_luck = "везение"
    review_chart = "Шанс на победу по открытым картам"
    review_clean = "Явных ошибок нет"
    review_figures = (
        "Точность — сколько шансов сохранили ваши ходы. Везение — сколько их дали или отняли открывшиеся "
        "карты."
    )
    review_is_help = "Если доиграть, разбор зачтётся как помощь."
    review_lost = phrase("Партия проиграна на ходу {number}.")
    review_lost_by = phrase("Партия проиграна не позже хода {number}.")
    review_never = "Этот пасьянс не сходился с самого начала."
    review_deal = "Расклад"
    why = "Почему?"
    loss_pending = "Ошибка или невезение? Проверяем…"
    review_moment = phrase("Ход {number} · {label}")
    review_blunder_open = phrase("{move} — и верная победа упущена.")
    review_mistake_lost = phrase("{move} — слабый ход, и он стоил партии.")
    review_chance = phrase("Шанс был {before}, стал {after}.")
    review_chance_turned = phrase("Открывается карта. Шанс был {before}, стал {after}.")
    review_chance_same = phrase("Шанс прежний: {before}.")
    review_reason_hidden = "Причина — в закрытых картах. Показать их?"
    review_ask_title = "Показать закрытые карты?"
    review_ask = "Вы увидите карту, которая в вашей партии закрыта."
    review_show_cards = "Показать карты"
    review_first = "Главный ход"
    review_next = "Следующий момент"
    review_try = "Найти ход"
    review_better = "Как лучше"
    review_back = "Назад"
    review_again = "Сначала"
    review_keep = "В мои задачи"
    review_kept = "Уже в задачах"
    review_better_text = phrase("Лучше так: {line}")
    review_rescue_text = phrase("С этими картами выигрывало: {line}")
    review_then = phrase("Дальше: {line}")
    review_line_over = "В этом и вся разница."
    review_sound = "Ход разумный."
    review_instead = phrase("В партии: {move}.")
    review_task = phrase("В партии: {move}. Найдите ход сильнее.")
    review_task_win = phrase("В партии: {move}. Найдите ход, который выигрывает.")
    review_judging = "Проверяем…"
    review_going = "Пока всё верно. Продолжайте."
    review_undecided = "Проверить не удалось. Продолжайте или отмените ход."
    review_found = "Верно!"
    review_found_text = "Это сильнее, чем ход в партии."
    review_found_win = "Отсюда пасьянс сходится."
    review_wrong = "Не то"
    review_wrong_text = "Так шансы тоже падают. Попробуйте другой ход."
    review_wrong_lost = "Так тоже не сойдётся. Попробуйте другой ход."
    review_lesson = phrase("Урок «{title}»")
    review_working = "Разбор ещё идёт…"
    review_try_over = "Карта открыта, на этом вариант кончается."
    review_take_back = "Сначала отмените этот ход."
    review_stages = {
        "chart": "Строим график…",
        "blunders": "Оцениваем ходы…",
        "loss": "Проверяем расклад…",
        "mistakes": "Проверяем ошибки…",
    }
    review_counts = {
        "blunder": phrase("{count:зевок|зевка|зевков}"),
        "mistake": phrase("{count:ошибка|ошибки|ошибок}"),
    }
    loss_causes = {
        "blunder": "Это зевок: беду было видно по открытым картам.",
        "mistake": "Это ошибка: был ход заметно сильнее.",
        "unlucky": "Не повезло: явной ошибки не было.",
    }
    review_labels = {
        "blunder": "Зевок",
        "mistake": "Ошибка",
        "unlucky": "Не повезло",
    }
    review_label_texts = {
        "blunder": phrase("{move} — проигрыш почти при любых закрытых картах."),
        "mistake": phrase("{move} — шансы заметно упали."),
        "unlucky": phrase("{move} — разумный ход, но подвели закрытые карты."),
    }
    review_kinds = {
        "passengers": "Пассажирами можно было распорядиться лучше.",
        "turning": "Можно было сразу открыть карту.",
        "kings": "Можно было освободить столбец для короля.",
        "patience": "На столе от этой карты было больше пользы.",
        "covering": "Ход закрывает карту, которая ещё нужна.",
        "twins": "Помогла бы перекладка между близнецами.",
    }

    # Reasons
    why_face_down = " (закрыта)"
    why_facts = {
        "took_host": phrase("{card} занимает {host:acc}, а на пути к победе туда ложится {other}{note}."),
        "took_column": phrase("{card} занимает столбец, куда на пути к победе идёт {host}{note}."),
        "went_up": phrase("На пути к победе на {card:acc} сначала ложится {host}{note}."),
        "covered": phrase("{card} закрывает {host:acc}, а на пути к победе эта карта уходит на фундамент."),
        "carried_off": phrase("{card} увозит {host:acc}, а на пути к победе туда ложится {other}{note}."),
        "goes_first": phrase("Путь к победе начинается с хода {card:gen}."),
        "waits": phrase("{card} ждёт {host:acc}, но сверху лежит {other}."),
        "waits_for_itself": phrase("{card} ждёт {host:acc}, а эта карта лежит ниже, в том же столбце."),
        "carries": phrase("{card} ждёт {host:acc}, а это собственный пассажир."),
        "traps": phrase("{card} остаётся на закрытой карте."),
        "never": phrase("{card:dat} уже никуда не уйти."),
    }
    why_in_the_way = {
        2: phrase("{card} и {host} мешают друг другу."),
        3: phrase("{card}, {host} и {other} мешают друг другу."),
    }
    why_blocked = {
        2: phrase("{card} и {host} заперли друг друга навсегда."),
        3: phrase("{card}, {host} и {other} заперли друг друга навсегда."),
    }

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
