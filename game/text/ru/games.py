"""Choosing, replaying, sharing and keeping games, and their statistics."""

from game.text.en.games import EnglishGames
from game.text.ru.grammar import phrase


class RussianGames(EnglishGames):
    # The game
    variant = "Вариант"
    level = "Уровень"
    deal_position = "Своя позиция"
    move_count = phrase("{count:ход|хода|ходов}")
    variant_names = {
        "yukon": "Юкон",
        "russian": "Русский пасьянс",
        "double": "Юкон в две колоды",
    }
    variant_short_names = {
        "yukon": "Юкон",
        "russian": "Русский",
        "double": "Две колоды",
    }
    variant_notes = {
        "yukon": "По убыванию, чередуя цвет. У каждого варианта своя партия.",
        "russian": "По убыванию и только в масть. У каждого варианта своя партия.",
        "double": "Две колоды, десять столбцов. У каждого варианта своя партия.",
    }
    level_names = {
        "all": "Все",
        "easy": "Лёгкий",
        "medium": "Средний",
        "hard": "Трудный",
        "any": "Наугад",
        "daily": "Расклад дня",
    }
    level_notes = {
        "easy": "Точно сходится и многое прощает.",
        "medium": "Точно сходится, но придётся подумать.",
        "hard": "Точно сходится, но нужен план.",
        "any": "Случайный расклад: может и не сойтись.",
    }
    level_odds = phrase("Без ошибок выигрываются {count:партия|партии|партий} из 100.")
    deal_names = {
        "easy": phrase("№ {number} · лёгкий"),
        "medium": phrase("№ {number} · средний"),
        "hard": phrase("№ {number} · трудный"),
        "daily": phrase("№ {number}"),
        "any": phrase("№ {number}"),
    }

    # Choosing a game
    deal_number = "Расклад по номеру"
    deal_number_note = "Номера — как в PySolFC. В KPat они другие."
    paste_position = "Вставить позицию или ссылку"
    position_or_link = "Позиция или ссылка"
    position_example = "Юкон | Т♥ 2♠ | 7♠ | <2♣> К♦ 4♥ | - | …"
    position_help = (
        "Вариант, верхние карты фундаментов, затем столбцы от нижней карты, через |. Закрытые карты — в < >,"
        " пустое место — дефис. Можно писать Т В Д К и ♣ ♦ ♥ ♠."
    )
    earlier_month = "Предыдущий месяц"
    later_month = "Следующий месяц"
    history = "История"
    watch = "Повтор партии"
    play_again = "Ещё раз"
    continue_game = "Доиграть"

    # Replays
    resume = "Пуск"
    step = "Шаг вперёд"
    their_win_title = "Сыгранная партия"
    their_win = phrase("Этот расклад собрали за {count:ход|хода|ходов}.")
    replay = "Повтор партии"
    solution = "Решение"
    replay_won = "Пасьянс сошёлся."
    replay_over = "Это был последний ход."
    replay_next = phrase("Дальше: {move}.")
    replay_goes_back = phrase("Дальше: возврат к ходу {number} и новая попытка.")
    replay_restarts = "Дальше: новая попытка с самого начала."
    watching_is_help = "Вы сейчас играете этот расклад. Просмотр зачтётся как помощь."
    watched_is_help = "Если сыграть сейчас, просмотр зачтётся как помощь."
    replay_place = phrase("Ход {number} из {total}")
    replay_only = "Чтобы ходить, нажмите «Играть отсюда»."
    replay_look = "Это просмотр."
    timeline = "Ходы"
    step_back = "Шаг назад"
    speed = phrase("Скорость: {speed}")
    take_over = "Играть отсюда"

    # Links, storage, offline
    bad_link = phrase("Ссылка не открывается: {reason}.")
    game_kept = "Ваша партия сохранена."
    link_has_moves = "Ходы из ссылки уже сделаны."
    resumed_own = "Ваша партия продолжается с того же места."
    resumed_linked = "Это партия, которую вы продолжили по чужой ссылке."
    from_start = "С начала"
    play_this_deal = "Сыграть"
    deleted_in_other_tab = "Ту партию удалили в другой вкладке."
    attempts_dropped = phrase(
        "В партии хранится до {most} ходов, поэтому удалено самое раннее: {count:попытка|попытки|попыток}."
    )
    go_back = "Вернуть прежнюю партию"
    other_tab = "Партию продолжили в другой вкладке. Стол обновлён."
    storage_troubles = {
        "damaged": "Повреждённые данные отложены, остальное загружено.",
        "newer": "Данные более новой версии оставлены как есть.",
    }
    offline_states = {
        "not_yet": "Игра без сети пока не готова.",
        "installed": "Теперь можно играть без сети.",
        "ready": "Можно играть без сети.",
        "unsupported": (
            "Без сети играть нельзя: нужен адрес с https и браузер, который разрешает сайту хранить данные."
        ),
        "unreachable": (
            "Игра без сети не готова: один из файлов не загрузился. Попробуем снова при следующем запуске."
        ),
        "altered": "Игра без сети не готова: хостинг этого сайта изменяет её файлы.",
        "no_room": "Игра без сети не готова: в браузере не хватает места.",
        "updated": "Новая версия откроется при следующем запуске.",
    }

    # Sharing
    share_by_sheet = "Выберите, что отправить."
    share_by_copy = "Выберите, что скопировать."
    share_fields = "Показать ссылки"
    copy_named = phrase("Скопировать: {name}")
    copied = "Скопировано."
    copy_by_hand = "Браузер не дал скопировать. Скопируйте вручную."
    share_names = {
        "puzzle": "Эта задача",
        "deal": "Этот расклад",
        "position": "Эта позиция",
        "game": "Моя партия",
        "text": "Позиция текстом",
    }
    share_notes = {
        "puzzle": "Ссылка без решения",
        "deal": "Ссылка на те же карты",
        "position": "Ссылка, чтобы доиграть отсюда",
        "game": "Ссылка со всеми ходами",
        "text": "Закрытые карты в ней тоже названы",
    }

    # Backup
    backup_note = "Партии, статистика и настройки — в одном файле. Импорт ничего не стирает."
    export = "Экспорт"
    import_file = "Импорт"
    imported = phrase("Готово. Добавлено или обновлено: {count:партия|партии|партий}.")
    import_failed = phrase("Ничего не импортировано: {reason}.")
    no_storage = "хранилище заполнено или закрыто"
    storage_full = "хранилище заполнено"
    storage_lost = "связь с хранилищем потеряна. Обновите страницу"
    unreadable_statistics = "Статистику не удалось прочитать."
    erasing = "Safari стирает партии, если неделю не заходить."
    erasing_offer = "Как сохранить"
    erasing_note = (
        "Safari стирает данные сайта, если семь дней на него не заходить. Чтобы сохранить партии: "
        "экспортируйте их, выберите «Поделиться», затем «На экран „Домой“» (на Mac — «Добавить в Dock») и "
        "импортируйте файл там."
    )
    framed = "Внутри чужого сайта Safari может забыть партии, когда вы уйдёте."
    framed_note = (
        "Игра встроена в чужой сайт, и Safari может забыть партии, когда вы уйдёте. Чтобы сохранить их: "
        "экспортируйте партии, откройте игру по её собственному адресу и импортируйте файл там."
    )
    install = "Установить"
    importing = "Идёт импорт…"
    exporting = "Идёт экспорт…"
    cancel = "Отмена"
    import_cancelled = "Отменено: ничего не импортировано."
    export_cancelled = "Отменено: файл не создан."
    export_failed = phrase("Файл не создан: {reason}.")
    imported_forked = phrase(
        "Сыграно по-разному: {count:партия|партии|партий}. Сохранены оба варианта, они видны в разборе."
    )
    imported_waiting = phrase(
        "Не доиграно на другом устройстве: {count:партия|партии|партий}. Ищите в статистике, в истории."
    )
    imported_trimmed = phrase(
        "Больше {most} ходов: {count:партия|партии|партий}. Самые ранние попытки удалены."
    )
    exported = phrase("Файл готов, в нём {count:партия|партии|партий}.")
    not_downloaded = "Если ничего не скачалось:"
    pass_failed = "Браузер не дал передать файл."
    paste_import = "Загрузить"
    import_from_text = "Импорт из текста"
    paste_export = "Вставьте скопированный экспорт"
    share_too_long = phrase("Партия не помещается в ссылку: предел — {most} КБ. Сделайте резервную копию.")
    transfer_broke = "Помешала ошибка. Данные целы — попробуйте ещё раз."
    unsaved_warnings = {
        "error": "Из-за ошибки партия не сохранилась. Пробуем снова…",
        "disconnected": "Связь с хранилищем потеряна. Чтобы вернуть её, обновите страницу.",
        "results": "Хранилище заполнено или закрыто: партия сохраняется, а статистика может пропасть.",
        "everything": "Хранилище заполнено или закрыто: ни партия, ни её итог не сохраняются.",
        "results_full": "Хранилище заполнено: партия сохраняется, а статистика может пропасть.",
        "everything_full": "Хранилище заполнено: ни партия, ни её итог не сохраняются.",
    }
    pass_ways = {
        "share": "Отправить файл",
        "copy": "Скопировать текст",
    }

    # Past games
    share_named = phrase("Поделиться: {name}")
    review_costs_medal = "Разбор считается помощью: победа после него принесёт бронзу и не станет рекордом."
    earlier_games = "Раньше"
    later_games = "Позже"
    keep = "Оставить"
    delete_question = "Удалить эту партию навсегда?"
    delete_confirm = "Удалить"
    deleted = "Партия удалена."
    clear_statistics = "Очистить статистику…"
    clear_question = (
        "Навсегда удалить прошлые партии всех вариантов, с рекордами и выигранными днями? Текущие партии "
        "останутся."
    )
    clear_confirm = "Удалить всё"
    cleared = "Статистика очищена."
    delete_failed = phrase("Ничего не удалено: {reason}.")
    file_unreadable = "файл не удалось прочитать"

    # The daily deal
    months = "Январь Февраль Март Апрель Май Июнь Июль Август Сентябрь Октябрь Ноябрь Декабрь"
    play_today = "Сыграть"
    month_won = phrase("Пройдено: {won} из {total}")
    month_complete = "Весь месяц пройден"
    rating_names = {
        "easy": "лёгкий",
        "medium": "средний",
        "hard": "трудный",
        "luck": "как повезёт",
    }
    rating_notes = {
        "easy": "Лёгкий: хватит простой аккуратной игры.",
        "medium": "Средний: придётся подумать, но гадать не нужно.",
        "hard": "Трудный: нужен расчёт, но гадать не нужно.",
        "luck": "Сходится, но может понадобиться удача или отмена хода.",
    }
    day_begun = "начат"
    medal_names = {
        "gold": "золото",
        "silver": "серебро",
        "bronze": "бронза",
    }
    medal_conditions = {
        "gold": "без отмен",
        "silver": "с отменой",
        "bronze": "с помощью",
    }

    # Results and statistics
    won_spoken = phrase("{count:ход|хода|ходов} за {time}.")
    manner_gold = "без отмен и помощи"
    manner_unaided = "без помощи"
    manner_undo = "с отменой, без помощи"
    manner_restart = "не с первой попытки, без помощи"
    manner_bronze = "с помощью"
    manner_set = "с готовой позиции"
    manner_in_play = "не доиграна"
    manner_open = "не выиграна"
    figure_time = "Время"
    figure_moves = "Ходы"
    figure_accuracy = "Точность"
    accuracy_of = phrase("точность\u00a0{share}")
    next_daily = "Расклад дня"
    next_review = "Разбор"
    result_copied = "Скопировано"
    statistics_empty = "Здесь пока пусто. Партия учитывается с первого хода."
    records = "Рекорды"
    records_wins = "Победы"
    records_time = "Время"
    records_moves = "Ходы"
    records_unaided = "Без помощи"
    records_gold = "И без отмен"
    trend_label = phrase("{title}: от {first} до {last} за {count:партию|партии|партий}")
    trend_now = phrase("{share} за {count:последнюю|последние|последних}")
    trend_start = phrase("{count:партию|партии|партий} назад")
    trend_end = "сейчас"
    commonest_mistake = "Самая частая ошибка"
    mistake_lesson = phrase("Урок: {name}")
    more_named = phrase("Ещё: {name}")
    time_records = {
        "all": "Рекорд времени",
        "level": "Рекорд времени на этом уровне",
        "gold": "Рекорд времени без отмен",
    }
    move_records = {
        "all": "Рекорд по ходам",
        "level": "Рекорд по ходам на этом уровне",
        "gold": "Рекорд по ходам без отмен",
    }
    next_levels = {
        "medium": "Попробовать средний уровень",
        "hard": "Попробовать трудный уровень",
    }
    figure_names = {
        "played": "Сыграно",
        "won": "Выиграно",
        "share": "Процент побед",
        "streak": "Серия побед",
        "best_streak": "Лучшая серия",
    }
    trend_names = {
        "accuracy": "Точность",
        "wins": "Победы",
    }
    mistake_names = {
        "passengers": "Не замечен ход с пассажирами",
        "turning": "Не открыта нужная карта",
        "kings": "Упущен пустой столбец",
        "patience": "Карта рано ушла на фундамент",
        "covering": "Накрыта нужная карта",
        "twins": "Выбран не тот близнец",
    }
    records_beaten = {"ms": time_records, "moves": move_records}
