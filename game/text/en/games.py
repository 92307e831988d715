"""Choosing, replaying, sharing and keeping games, and their statistics."""

from game.text.en.grammar import phrase


class EnglishGames:
    # The game
    variant = "Variant"
    level = "Level"
    deal_position = "Custom position"
    move_count = phrase("{count:move|moves}")
    variant_names = {
        "yukon": "Yukon",
        "russian": "Russian Solitaire",
        "double": "Double Yukon",
    }
    variant_short_names = {
        "yukon": "Yukon",
        "russian": "Russian",
        "double": "Double",
    }
    variant_notes = {
        "yukon": "Build down in alternating colours. Each variant keeps its own game.",
        "russian": "Build down in suit, which is harder. Each variant keeps its own game.",
        "double": "Two decks and ten columns. Each variant keeps its own game.",
    }
    level_names = {
        "all": "All",
        "easy": "Easy",
        "medium": "Medium",
        "hard": "Hard",
        "any": "Random",
        "daily": "Daily",
    }
    level_notes = {
        "easy": "Proved winnable, and forgiving.",
        "medium": "Proved winnable, with some thought.",
        "hard": "Proved winnable, with a plan.",
        "any": "A plain shuffle: it may be impossible.",
    }
    level_odds = phrase("Play with no mistake wins {count:game|games} in 100.")
    deal_names = {
        "easy": phrase("#{number} · easy"),
        "medium": phrase("#{number} · medium"),
        "hard": phrase("#{number} · hard"),
        "daily": phrase("#{number}"),
        "any": phrase("#{number}"),
    }

    # Choosing a game
    deal_number = "Deal by number"
    deal_number_note = "The same numbers as in PySolFC. KPat’s differ."
    paste_position = "Paste a position or a link"
    position_or_link = "Position or link"
    position_example = "yukon | AH 2S | 7S | <2C> KD 4H | - | …"
    position_help = (
        "The variant, the foundations’ top cards, then each column from the bottom, with | between them. "
        "Face-down cards go in < >, and - is an empty pile."
    )
    earlier_month = "Previous month"
    later_month = "Next month"
    history = "History"
    watch = "Watch"
    play_again = "Play again"
    continue_game = "Continue"

    # Replays
    resume = "Play"
    step = "Step forward"
    their_win_title = "A finished game"
    their_win = phrase("Somebody won this deal in {count:move|moves}.")
    replay = "Replay"
    solution = "Solution"
    replay_won = "The game is won."
    replay_over = "That was the last move."
    replay_next = phrase("Next: {move}.")
    replay_goes_back = phrase("Next: back to move {number}, for another try.")
    replay_restarts = "Next: another try, from the start."
    watching_is_help = "You are playing this deal. If you watch on, that counts as help."
    watched_is_help = "If you play it next, having watched it counts as help."
    replay_place = phrase("Move {number} of {total}")
    replay_only = "To make a move, press “Play from here”."
    replay_look = "You are watching."
    timeline = "Moves"
    step_back = "Step back"
    speed = phrase("Speed: {speed}")
    take_over = "Play from here"

    # Links, storage, offline
    bad_link = phrase("That link does not open: {reason}.")
    game_kept = "Your unfinished game is kept."
    link_has_moves = "The link’s moves have been made."
    resumed_own = "Your game goes on where you left it."
    resumed_linked = "This goes on with the game that you took over from a link."
    from_start = "From the start"
    play_this_deal = "Play this deal"
    deleted_in_other_tab = "That game was deleted in another tab."
    attempts_dropped = phrase(
        "A game keeps up to {most} moves, so this one no longer keeps its earliest {count:attempt|attempts}."
    )
    go_back = "Back to my game"
    other_tab = "This game went on in another tab. The table has caught up."
    storage_troubles = {
        "damaged": "Some damaged data was set aside. The rest is loaded.",
        "newer": "Data saved by a newer version is left untouched.",
    }
    offline_states = {
        "not_yet": "Not yet saved for offline play.",
        "installed": "Ready to play offline.",
        "ready": "Ready to play offline.",
        "unsupported": (
            "No offline play: it needs an https address, and a browser that lets this site keep data."
        ),
        "unreachable": "Not saved for offline play: a file did not arrive. The next visit tries again.",
        "altered": "Not saved for offline play: this site’s host changes the game’s files.",
        "no_room": "Not saved for offline play: the browser has no room for it.",
        "updated": "A new version is ready for your next visit.",
    }

    # Sharing
    share_by_sheet = "Choose what to send."
    share_by_copy = "Choose what to copy."
    share_fields = "Show the links"
    copy_named = phrase("Copy: {name}")
    copied = "Copied."
    copy_by_hand = "This browser would not copy it. Copy it by hand."
    share_names = {
        "puzzle": "This puzzle",
        "deal": "This deal",
        "position": "This position",
        "game": "My game",
        "text": "The position as text",
    }
    share_notes = {
        "puzzle": "A link that gives nothing away",
        "deal": "A link to the same cards",
        "position": "A link to play on from here",
        "game": "A link with every move, to watch",
        "text": "It names the face-down cards too",
    }

    # Backup
    backup_note = "Your games, statistics and settings in one file. Importing erases nothing."
    export = "Export"
    import_file = "Import"
    imported = phrase("Imported: {count:game|games} new or brought up to date.")
    import_failed = phrase("Nothing was imported: {reason}.")
    no_storage = "storage is full or blocked"
    storage_full = "storage is full"
    storage_lost = "the connection to storage is lost. Reload the page"
    unreadable_statistics = "The statistics could not be read."
    erasing = "Safari erases your games after a week without a visit."
    erasing_offer = "Keep them"
    erasing_note = (
        "Safari erases a site’s data after seven days without a visit. To keep your games: export them, "
        "choose Share, then Add to Home Screen (on a Mac, Add to Dock), and import the file there."
    )
    framed = "Inside another site, Safari may keep your games for this visit only."
    framed_note = (
        "The game is inside another site’s page, where Safari may keep your games for this visit only. "
        "To keep them: export them, open the game at its own address, and import the file there."
    )
    install = "Install"
    importing = "Importing…"
    exporting = "Exporting…"
    cancel = "Cancel"
    import_cancelled = "Cancelled: nothing was imported."
    export_cancelled = "Cancelled: nothing was exported."
    export_failed = phrase("Nothing was exported: {reason}.")
    imported_forked = phrase(
        "Played in two ways: {count:game|games}. Both ways are kept, and its review shows them."
    )
    imported_waiting = phrase(
        "Still in play on the other device: {count:game|games}. To go on, see Statistics, under History."
    )
    imported_trimmed = phrase("Past {most} moves: {count:game|games}, whose earliest attempts are gone.")
    exported = phrase("The file is ready, with {count:game|games}.")
    not_downloaded = "If nothing was downloaded:"
    pass_failed = "This browser would not pass the file on."
    paste_import = "Load"
    import_from_text = "Import from text"
    paste_export = "Paste a copied export"
    share_too_long = phrase("This game is too long for a link: the limit is {most} KB. Export it instead.")
    transfer_broke = "An error stopped it part way. Nothing is damaged: try again."
    unsaved_warnings = {
        "error": "An error kept the game from being saved. Trying again…",
        "disconnected": "The connection to storage is lost. Reload the page to restore it.",
        "results": "Storage is full or blocked: this game is saved, but statistics may not be.",
        "everything": "Storage is full or blocked: this game and its result are not saved.",
        "results_full": "Storage is full: this game is saved, but statistics may not be.",
        "everything_full": "Storage is full: this game and its result are not saved.",
    }
    pass_ways = {
        "share": "Share the file",
        "copy": "Copy as text",
    }

    # Past games
    share_named = phrase("Share: {name}")
    review_costs_medal = "A review counts as help: a win would then earn bronze, and set no record."
    earlier_games = "Earlier"
    later_games = "Later"
    keep = "Keep"
    delete_question = "Delete this game for good?"
    delete_confirm = "Delete"
    deleted = "The game is deleted."
    clear_statistics = "Clear the statistics…"
    clear_question = (
        "Delete the past games of every variant for good, with their records and days won? Games in play "
        "stay."
    )
    clear_confirm = "Delete all"
    cleared = "The statistics are cleared."
    delete_failed = phrase("Nothing was deleted: {reason}.")
    file_unreadable = "the file could not be read"

    # The daily deal
    months = "January February March April May June July August September October November December"
    play_today = "Play today’s deal"
    month_won = phrase("Won: {won} of {total}")
    month_complete = "The whole month is won"
    rating_names = {
        "easy": "easy",
        "medium": "medium",
        "hard": "hard",
        "luck": "may need luck",
    }
    rating_notes = {
        "easy": "Easy: plain good sense wins it.",
        "medium": "Medium: it takes some thought, but no lucky guess.",
        "hard": "Hard: it takes planning, but no lucky guess.",
        "luck": "It can be won, but may need luck or undo.",
    }
    day_begun = "begun"
    medal_names = {
        "gold": "gold",
        "silver": "silver",
        "bronze": "bronze",
    }
    medal_conditions = {
        "gold": "no undo",
        "silver": "with undo",
        "bronze": "with help",
    }

    # Results and statistics
    won_spoken = phrase("{count:move|moves} in {time}.")
    manner_gold = "no undo, no help"
    manner_unaided = "without help"
    manner_undo = "with undo, no help"
    manner_restart = "with a restart, no help"
    manner_bronze = "with help"
    manner_set = "from a set position"
    manner_in_play = "in play"
    manner_open = "not won"
    figure_time = "Time"
    figure_moves = "Moves"
    figure_accuracy = "Accuracy"
    accuracy_of = phrase("accuracy {share}")
    next_daily = "Today’s deal"
    next_review = "Review"
    result_copied = "Copied"
    statistics_empty = "No games here yet. A game counts from its first move."
    records = "Records"
    records_wins = "Wins"
    records_time = "Time"
    records_moves = "Moves"
    records_unaided = "Without help"
    records_gold = "And with no undo"
    trend_label = phrase("{title}: from {first} to {last} over {count:game|games}")
    trend_now = phrase("{share} in the last {count}")
    trend_start = phrase("{count:game|games} ago")
    trend_end = "now"
    commonest_mistake = "Your most common mistake"
    mistake_lesson = phrase("Lesson: {name}")
    more_named = phrase("More: {name}")
    time_records = {
        "all": "Your best time",
        "level": "Best time at this level",
        "gold": "Best time with no undo",
    }
    move_records = {
        "all": "Your fewest moves",
        "level": "Fewest moves at this level",
        "gold": "Fewest moves with no undo",
    }
    next_levels = {
        "medium": "Try a medium deal",
        "hard": "Try a hard deal",
    }
    figure_names = {
        "played": "Played",
        "won": "Won",
        "share": "Win rate",
        "streak": "Win streak",
        "best_streak": "Best streak",
    }
    trend_names = {
        "accuracy": "Accuracy",
        "wins": "Wins",
    }
    mistake_names = {
        "passengers": "Missing a move with passengers",
        "turning": "Passing up a card to turn",
        "kings": "Wasting an empty column",
        "patience": "Sending a card up too soon",
        "covering": "Covering a card that is needed",
        "twins": "Choosing the wrong twin",
    }
    records_beaten = {"ms": time_records, "moves": move_records}
