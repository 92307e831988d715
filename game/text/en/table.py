"""The table, its controls, and the names of screens and settings."""

from game.rules.moves import Refusal
from game.text.en.grammar import phrase


class EnglishTable:
    # Before Python runs
    app_name = "Yukon Solitaire"
    loading = "Loading the game…"
    load_failed = "The game could not be loaded. Check your connection, then try again."
    load_stalled = "Loading has stalled. Check your connection, then try again."
    no_webassembly = "This game needs WebAssembly. Turn it on, or use another browser."
    too_old = (
        "This browser is too old for the game. "
        "It needs Chrome 108, Firefox 115, Safari 16.4 (iOS 16.4), or a later version."
    )
    retry = "Try again"
    reload = "Reload"
    failure_saved = "Something keeps going wrong. Your game is saved, and a reload may help."
    failure_unsaved = "Something keeps going wrong. Your game is not saved: a reload may lose moves."
    copy_details = "Copy details"
    table = "Card table"
    table_help = "Arrow keys walk over the cards, and Enter moves one. L lists the legal moves, ? all keys."

    # Controls
    new = "New"
    new_title = "New game (N)"
    new_game = "New game"
    restart = "Restart"
    restart_title = "Start this deal again (R)"
    undo = "Undo"
    undo_title = "Undo (Ctrl+Z)"
    redo = "Redo"
    redo_title = "Redo (Ctrl+Y)"
    hint = "Hint"
    hint_title = "Hint (H): the coach’s plan"
    check = "Can I still win?"
    check_title = "Can I still win? (C) The solver sees the face-down cards"
    rewind = "Where did I lose it?"
    rewind_title = "Where did I lose it? (W) Goes back to the last winnable position"
    finish = "Auto-finish"
    finish_title = "Send every card to the foundations (A)"
    pause_title = "Pause (P)"
    menu = "Menu"
    leave = "Back to the game"
    close = "Close"
    play = "Play"
    show = "Show me"
    nudge = "Nudge"
    pause = "Pause"
    panel = "Panel"
    review = "Review"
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
    home = "Menu"
    companion = "Companion"
    language_label = "Language"
    rules = "Rules and strategy"
    rules_short = "Rules"
    more = "More"
    games = "Choose a game"
    daily = "Daily deal"
    statistics = "Statistics"
    share = "Share"
    backup = "Backup"
    moves = "Legal moves"
    keys = "Keyboard"
    settings = "Settings"
    puzzles = "Puzzles"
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
    column_label = phrase("Column {column}: {down} face down, {up} face up")
    empty_column = phrase("Column {column}: empty")
    foundation_label = phrase("Foundation of {suit}: {count:card|cards}")
    card_label_top = phrase(", top of column {column}")
    card_label_covered = phrase(", column {column}, {count:passenger|passengers}")
    foundation_card_label = phrase("{card:bare}, on its foundation")
    move = phrase("{card} {destination}")
    move_from = phrase("{card} from column {column} {destination}")
    move_deeper = phrase("the deeper {card:bare} of column {column} {destination}")
    move_nearer = phrase("the nearer {card:bare} of column {column} {destination}")
    to_foundation = "to its foundation"
    to_empty = phrase("to empty column {column}")
    to_card = phrase("onto {host}")
    to_card_in = phrase("onto {host} in column {column}")
    turned = phrase("Turned over {card}.")
    finish_ready = "Auto-finish is available."
    choose_pile = "Where to? Choose a lit pile."
    idle_move = "This king already heads a column: moving it gains nothing."
    key_source = phrase("From column {column}: press another column’s number, or F to send it up.")
    key_no_moves = phrase("No card in column {column} can move now.")
    key_no_fit = phrase("No card in column {source} fits column {column}.")
    key_which = phrase("Several cards fit. Choose with ↑ ↓, then press {digit} again.")
    move_onto = phrase("{card} onto {host}")
    move_to_empty = phrase("{card} to an empty column")
    card_label_shown = phrase("{card:bare}, face down in column {column}")
    suit_names = {
        "C": "clubs",
        "D": "diamonds",
        "H": "hearts",
        "S": "spades",
    }
    action_announcements = {
        "undo": "Move undone.",
        "redo": "Move redone.",
        "restart": "Back at the start of the deal.",
        "finish": "Every card goes up.",
    }

    # Refusals
    needs_colour = phrase("the {card:colour} needs a {host:colour}")
    needs_suit = phrase("{card} needs {host}")
    needs_empty = "a king needs an empty column"
    not_on_colour = phrase("{need}, not a {host:colour}.")
    not_on_suit = phrase("{need}, not {host}.")
    none_free = phrase("{need} on top of another column.")
    none_empty = phrase("{need}, and there is none.")
    covered = phrase("{card} cannot go up until the cards on it have moved.")
    passengers_free = "Passengers don’t matter."
    refusals = {
        Refusal.FACE_DOWN: phrase("It turns over once the cards on it have gone."),
        Refusal.SAME_COLUMN: phrase("The card is in that column already."),
        Refusal.KING_NEEDED: phrase("An empty column takes only a king, not {card}."),
        Refusal.ACE_NEEDED: phrase("A foundation starts with its ace, so {card} must wait."),
        Refusal.NOT_NEXT: phrase("{card} must wait: its foundation needs {host} next."),
        Refusal.NOT_TOP_CARD: phrase("Cards go up one at a time: move the passengers off {card} first."),
        Refusal.FOUNDATION_IS_FINAL: phrase("A card on a foundation stays there. Only Undo takes it back."),
    }

    # The end
    won_title = "You won!"
    stuck_title = "The game is stuck"
    stuck = "No moves will turn another card over or send one up."
    stuck_hint = "The game is stuck and lost: no move makes progress."
    hopeless_title = "This deal cannot be won"
    deal_lost = "This deal cannot be won, whatever you play."

    # The home screen
    go_on = "Continue"
    home_streak = phrase("{count:day|days} in a row")
    home_today_won = "Won today."
    home_calendar = "Calendar"
    tutorial_note = "How Yukon differs from Klondike"
    install_note = "as an app"
    learn = "Puzzles and lessons"
    more_this_game = "This game"
    more_others = "Other"
    more_notes = {
        "nudge": "A hint’s goal, without its moves",
        "check": "The solver sees the face-down cards",
        "show": "The solver sees the face-down cards",
        "moves": "Every move that you can make now",
        "backup": "Keep your games, or move them",
        "keys": "Play without a mouse",
    }

    # Legal moves
    no_moves = "There is no move to make."
    from_column = phrase("from column {column}")
    with_passengers = phrase("with {count:passenger|passengers}")
    turns_card = "turns over a card"

    # Keys
    keys_move = "Column 5 to column 2 (0 is column 10)"
    keys_up = "Column 5 to its foundation"
    keys_walk = "Walk over the cards"
    keys_tap = "Move the card, or choose the pile"
    keys_cancel = "Put the card down"
    keys_review_steps = "In a review: step through the moves"
    keys_review_mistakes = "In a review: the next or the previous mistake"
    keys_note = "The same keys work on a Russian layout."

    # Settings
    settings_groups = {
        "table": "Table",
        "cards": "Cards",
        "help": "Help",
        "input": "Sound and keys",
    }
    setting_names = {
        "theme": "Theme",
        "felt": "Felt",
        "back": "Back",
        "speed": "Animation",
        "four_colour": "Four-colour deck\nRed suits stay warm, black suits cold.",
        "large_index": "Large index\nSmall cards always have it.",
        "left_handed": "Left-handed layout",
        "clock": "Show the clock",
        "mark_movable": "Mark cards that can move",
        "auto_up": "Send safe cards up\nOnly moves that cannot lose the game.",
        "warn": "Warn when a move loses\nThe solver sees the face-down cards. Counts as help.",
        "guard": "Warn in my first three games\nCounts as help only once it has spoken.",
        "chance": "Show the chance of winning\nBy the face-up cards. Counts as help.",
        "fair_hints": "Hints don’t peek\nSo they may lose. They still count as help.",
        "nudge": "Nudge button\nIt gives a hint’s goal, without its moves.",
        "sound": "Sounds",
        "haptics": "Vibration",
        "letter_keys": "Single-key shortcuts everywhere\nWhen off, only while a card has the focus.",
    }
    theme_names = {
        "auto": "Auto",
        "classic": "Classic",
        "light": "Light",
        "dark": "Dark",
        "contrast": "Contrast",
    }
    felt_names = {
        "green": "Green",
        "blue": "Blue",
        "wine": "Wine",
        "slate": "Slate",
    }
    back_names = {
        "red": "Red",
        "navy": "Navy",
        "gold": "Gold",
    }
    speed_names = {
        "normal": "Normal",
        "fast": "Fast",
        "slow": "Slow",
        "none": "None",
    }
    option_names = {"theme": theme_names, "felt": felt_names, "back": back_names, "speed": speed_names}

    # The rules page
    decimal_mark = "."
    thousands_mark = ","
