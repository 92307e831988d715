"""The tutorial, puzzles, lessons and the companion."""

from game.text.en.learning import EnglishLearning
from game.text.ru.grammar import phrase


class RussianLearning(EnglishLearning):
    # The tutorial
    tutorial_again = "Ещё раз: идите по стрелке."
    tutorial_hint = "Идите по стрелке."
    tutorial = "Обучение"
    tutorial_offer = "Знаете «Косынку»? Научим за две минуты."
    tutorial_start = "Давайте"
    not_now = "Не сейчас"
    skip = "Пропустить обучение"
    tutorial_other_move = "Так тоже можно, но пока идите по стрелке."
    tutorial_done = (
        "Вот и весь «Юкон». Совет: удерживайте карту — зелёным подсветится, куда она ложится, синим — что "
        "ложится на неё."
    )
    tutorial_undo = "Нажмите «Ход назад»."
    tutorial_titles = {
        "klondike": "Как «Косынка», но…",
        "passengers": "Ходит любая стопка",
        "kings": "Короли — как всегда",
        "foundation": "Убрали — не вернуть",
        "undo": "Отменять можно всегда",
        "patience": "Поэтому не спешите",
        "finish": "Автосбор",
    }
    tutorial_texts = {
        "klondike": (
            "Колоды нет: все карты уже на столе. Кладите по убыванию, чередуя цвет. Перетащите десятку пик "
            "на валета червей."
        ),
        "passengers": (
            "Открытая карта ходит со всем, что на ней лежит, в любом порядке. Подойти должна только она. "
            "Положите валета треф на даму бубен."
        ),
        "kings": "В пустой столбец идёт только король — со всем, что на нём. Перенесите туда короля бубен.",
        "foundation": "С фундамента карту обратно не взять. Попробуйте: уберите туда девятку червей.",
        "undo": (
            "Теперь восьмёрке пик некуда лечь, и пасьянс не сойдётся. Не беда: отменить можно сколько "
            "угодно ходов. Нажмите «Ход назад»."
        ),
        "patience": "На этот раз сначала положите восьмёрку пик на девятку червей.",
        "finish": "Все карты открыты, и ничто не мешает. Нажмите «Автосбор».",
    }

    # Puzzles
    puzzles_next = "Решать задачи"
    puzzles_solved = phrase("решено из {total}")
    puzzles_clean = "с первого раза"
    puzzles_level = "ваш уровень"
    puzzles_groups = "По темам и вариантам"
    puzzles_count = phrase("{count} из {total}")
    puzzles_note = "И обучение за две минуты"
    puzzles_note_solved = phrase("Решено: {count}")
    puzzle_title = phrase("Задача {number}")
    puzzle_goal = phrase("Откройте карту за {count:ход|хода|ходов}")
    puzzle_any_card = "Подойдёт любая закрытая карта."
    puzzle_left = phrase("В запасе {count:ход|хода|ходов}.")
    puzzle_solved = "Решено"
    puzzle_clean = "Решено с первого раза"
    puzzle_failed = "Так не выходит"
    puzzle_spent = "Ходы кончились, а карта не открылась."
    puzzle_no_move = "Дальше ходить некуда."
    puzzle_take_back = "Отмените ход или начните заново."
    puzzle_again = "Ещё раз"
    puzzle_skip = "Другая"
    puzzle_next = "Дальше"
    help_goal = phrase("Откройте карту, на которой лежит {card} (столбец {column}).")
    help_more_move = "Следующая подсказка покажет ход."
    help_more_line = "Следующая подсказка покажет всё решение."
    help_more_play = "Следующая подсказка сделает этот ход."
    help_took_back = phrase("Вернулись на {count:ход|хода|ходов} назад.")
    line_on = phrase("{card:acc} на {host:acc}")
    line_up = phrase("{card:acc} наверх")
    line_to_gap = phrase("{card:acc} в пустой")
    puzzle_length = "Длина решения"
    puzzle_lengths = {"fitting": "По силам", "short": "Малая", "middling": "Средняя", "long": "Большая"}
    own_puzzles = "Ваши задачи"
    own_none = "Сохраните грубую ошибку из разбора партии — она вернётся сюда задачей."
    own_more = phrase("Ещё {count}")
    own_next = "Исправить свою ошибку"
    own_waits = "Ещё не решено"
    own_title = "Из вашей партии"
    own_goal = "Найдите ход сильнее"
    own_played = phrase("В партии: {move}.")
    own_again = "Именно так вы и сыграли в партии."
    own_judging = "Проверяем…"
    own_returns = "Задача ещё вернётся: решите её с первого раза."
    own_removed = "Задача удалена"
    own_restore = "Вернуть"
    own_forget = "Удалить задачу"
    puzzle_themes = {
        "passengers": "Пассажиры",
        "turning": "Раскопки",
        "kings": "Короли",
        "patience": "Выдержка",
        "covering": "Не накройте",
        "twins": "Близнецы",
        "foundations": "Фундаменты",
    }
    puzzle_ideas = {
        "passengers": "Пассажир пригодился: на него легла карта.",
        "turning": "Один ход готовил место для другого.",
        "kings": "Вы освободили столбец для короля.",
        "patience": "Карта могла уйти наверх, но пригодилась внизу.",
        "covering": "Вы не накрыли нужную карту.",
        "twins": "Помог переход с близнеца на близнеца.",
        "foundations": "Путь расчистили фундаменты.",
    }
    own_outcomes = {
        "going": "Пока всё верно. Продолжайте.",
        "wrong": "Так шансы тоже падают.",
        "undecided": "Оценить эту попытку не удалось.",
        "found": "Так шансы сохраняются.",
    }

    # Lessons
    lessons = "Уроки"
    lessons_offer = "Шесть уроков"
    lesson_link = phrase("Урок «{title}»")
    lesson_title = phrase("Урок {number} · {step}/{steps}")
    lesson_is_done = "Пройден"
    lesson_mistake = "А если иначе?"
    lesson_trapped = "Карты уже не открыть"
    lesson_right = "Верно"
    lesson_won = "Теперь пасьянс сойдётся, как бы ни лежали карты. Впереди две задачи."
    lesson_astray = "Попробуйте ещё раз и идите по стрелке."
    lesson_finished = "Урок пройден"
    lesson_next = "Следующий урок"
    lesson_to_puzzles = "К задачам"
    lesson_names = {
        "passengers": "Возите пассажиров",
        "turning": "Сначала открывайте карты",
        "kings": "Освободите место королю",
        "patience": "Не спешите на фундамент",
        "covering": "Смотрите, что накроете",
        "twins": "Меняйте близнецов",
    }
    lesson_advice = {
        "passengers": "Заваленная карта тоже ходит: всё, что на ней, едет следом.",
        "turning": "Из двух ходов выбирайте тот, что открывает карту.",
        "kings": "Королю на закрытых картах нужен пустой столбец.",
        "patience": "Не убирайте карту, пока она нужна как опора для другой.",
        "covering": "Двигая группу, проверьте, не нужна ли карта, на которую она ляжет.",
        "twins": "Карта может перейти на близнеца своей опоры: то же достоинство и цвет.",
    }
    lesson_tasks = {
        "passengers": "Перенесите девятку пик на десятку червей.",
        "turning": "Отдайте пустой столбец королю пик.",
        "kings": "Уберите валета треф и поставьте туда короля пик.",
        "patience": "Сначала положите девятку треф на десятку бубен.",
        "covering": "Уберите десятку пик, затем валета пик.",
        "twins": "Переложите девятку бубен и уберите десятку пик.",
    }
    lesson_traps = {
        "passengers": (
            "Девятка треф лежала сверху, но заняла последнюю красную десятку. Теперь девятке пик идти некуда."
        ),
        "turning": (
            "Король червей занял единственный пустой столбец и ничего не открыл. Теперь королю пик не уйти."
        ),
        "kings": (
            "Валет пик занял даму, на которую мог уйти валет треф. Теперь столбец для короля пик не "
            "освободить."
        ),
        "patience": "Десятка бубен ушла на фундамент и не вернётся. Теперь девятке треф лечь некуда.",
        "covering": (
            "Девятка червей подошла, но её группа завалила десятку пик. Теперь валету пик не уйти на "
            "фундамент."
        ),
        "twins": (
            "Десятка треф была единственным запасным местом для девятки бубен. Теперь десятку пик не "
            "освободить."
        ),
    }

    # The companion
    companion_note = "Советы к партии настоящими картами"
    companion_about = (
        "Раскладываете настоящие карты или застряли в другой игре? Введите открытые карты — тренер подскажет."
    )
    companion_deal = "Ввести новый расклад"
    companion_arrange = "Начатая партия"
    companion_paste = "Вставить текст"
    companion_paste_label = "Позиция"
    companion_paste_help = (
        "Вариант, верхние карты фундаментов, затем столбцы от нижней карты, через |. Закрытая карта — <??>, "
        "пустое место — дефис."
    )
    companion_column = phrase("Столбец {column}")
    companion_place = phrase("Столбец {column}: карта {number} из {total}")
    companion_order = "С самой глубокой: карта, затем масть"
    companion_foundations = "Фундаменты"
    companion_tops = "Введите верхнюю карту каждого."
    companion_face_down = phrase("Закрытых: {count}")
    companion_fewer = "На одну закрытую меньше"
    companion_more = "На одну закрытую больше"
    companion_before = "Предыдущая стопка"
    companion_after = "Следующая стопка"
    companion_erase = "Стереть карту"
    companion_missing = phrase("Осталось ввести {count:карту|карты|карт}")
    companion_excess = phrase("Перебор на {count:карту|карты|карт}: проверьте закрытые")
    companion_bare = phrase("В столбце {column} нет открытой карты")
    companion_complete = "Все карты на месте"
    companion_correct = "Ошиблись? Нажмите на неверную карту."
    companion_share_text = "Открытые карты и число закрытых"
    companion_example = "Юкон | - | 2♣ | <??> 3♣ 9♥ К♦ 5♠ В♣ | …"
    companion_swap = "С занятой картой она поменяется местами."
    companion_replace = phrase("Вместо {card:gen}")
    companion_start = "Спросить тренера"
    companion_ranks = "Достоинство"
    companion_suits = "Масть"
    companion_cards = "Возможные карты"
    companion_rank = phrase("{card:rank}")
    companion_card = phrase("{card:bare}")
    companion_used = phrase("Это не {card}: такая карта уже есть или сюда не подходит.")
    companion_rank_used = phrase("Это не {card:rank}: таких карт не осталось.")
    companion_which = phrase("Что открылось в столбце {column}?")
    companion_enter_first = "Сначала введите все карты."
    companion_name_first = "Сначала укажите, какая карта открылась."
    companion_coach = "Тренер"
    companion_move = "Сделать ход"
    companion_edit = "Исправить карты"
    companion_check = "Отмените ход или проверьте, верно ли введены карты."
    companion_won = "Пасьянс сошёлся!"
    companion_uncounted = "Партии с советчиком в статистику не идут."
    companion_again = "Ещё партия"
