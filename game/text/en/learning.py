"""The tutorial, puzzles, lessons and the companion."""

from game.text.en.grammar import phrase


class EnglishLearning:
    # The tutorial
    tutorial_again = "The same step again: follow the arrow."
    tutorial_hint = "Follow the arrow."
    tutorial = "Tutorial"
    tutorial_offer = "Know Klondike? Learn Yukon in two minutes."
    tutorial_start = "Teach me"
    not_now = "Not now"
    skip = "Skip the tutorial"
    tutorial_other_move = "That move is legal, but follow the arrow for now."
    tutorial_done = (
        "That is all of Yukon. One tip: hold a card to light its partners, green where it can land and blue "
        "for those that land on it."
    )
    tutorial_undo = "Press Undo."
    tutorial_titles = {
        "klondike": "Like Klondike, except…",
        "passengers": "Any group moves",
        "kings": "Kings, as ever",
        "foundation": "What goes up stays up",
        "undo": "Undo is free",
        "patience": "So don’t rush",
        "finish": "Auto-finish",
    }
    tutorial_texts = {
        "klondike": (
            "There is no stock: every card is already on the table. Build down in alternating colours. "
            "Drag the 10 of spades onto the jack of hearts, or tap it."
        ),
        "passengers": (
            "A face-up card moves with all that lies on it, in any order. Only that card must fit. "
            "Put the jack of clubs on the queen of diamonds."
        ),
        "kings": "Only a king may take an empty column, with all that lies on it. Move the king of diamonds.",
        "foundation": "A card on a foundation can never be played back. Try it: send up the 9 of hearts.",
        "undo": (
            "Now the 8 of spades has nowhere to land, and the game is lost. No harm done: you may take back "
            "any number of moves. Press Undo."
        ),
        "patience": "This time, first put the 8 of spades on the 9 of hearts.",
        "finish": "Every card is face up, and nothing is in the way. Press Auto-finish.",
    }

    # Puzzles
    puzzles_next = "Solve a puzzle"
    puzzles_solved = phrase("solved of {total}")
    puzzles_clean = "on the first try"
    puzzles_level = "your level"
    puzzles_groups = "By theme and variant"
    puzzles_count = phrase("{count} of {total}")
    puzzles_note = "And a two-minute tutorial"
    puzzles_note_solved = phrase("{count} solved")
    puzzle_title = phrase("Puzzle {number}")
    puzzle_goal = phrase("Turn a card in {count:move|moves}")
    puzzle_any_card = "Any face-down card will do."
    puzzle_left = phrase("{count:move|moves} left.")
    puzzle_solved = "Solved"
    puzzle_clean = "Solved on the first try"
    puzzle_failed = "Not that way"
    puzzle_spent = "The moves are used up, and no card has turned."
    puzzle_no_move = "There is no move from here."
    puzzle_take_back = "Undo a move, or try again."
    puzzle_again = "Try again"
    puzzle_skip = "Skip"
    puzzle_next = "Next"
    help_goal = phrase("Turn the card under {card} in column {column}.")
    help_more_move = "The next hint shows a move."
    help_more_line = "The next hint shows the whole line."
    help_more_play = "The next hint makes this move."
    help_took_back = phrase("{count:move|moves} taken back.")
    line_on = phrase("{card} on {host}")
    line_up = phrase("{card} up")
    line_to_gap = phrase("{card} to the gap")
    puzzle_length = "Length"
    puzzle_lengths = {"fitting": "My level", "short": "Short", "middling": "Middling", "long": "Long"}
    own_puzzles = "Your own puzzles"
    own_none = "Keep a blunder in a game’s review, and it comes back here as a puzzle."
    own_more = phrase("{count} more")
    own_next = "Fix your blunder"
    own_waits = "Not solved yet"
    own_title = "From your game"
    own_goal = "Find a better way"
    own_played = phrase("You moved {move}.")
    own_again = "That is the move you made in the game."
    own_judging = "Checking…"
    own_returns = "It will come back until you solve it on the first try."
    own_removed = "The puzzle is removed"
    own_restore = "Bring it back"
    own_forget = "Remove this puzzle"
    puzzle_themes = {
        "passengers": "Passengers",
        "turning": "Digging",
        "kings": "Kings",
        "patience": "Holding back",
        "covering": "What to cover",
        "twins": "Twins",
        "foundations": "Foundations",
    }
    puzzle_ideas = {
        "passengers": "A passenger became a landing place.",
        "turning": "Each move made room for another.",
        "kings": "You cleared a column for a king.",
        "patience": "A card that could go up was needed below.",
        "covering": "You kept the right card uncovered.",
        "twins": "A swap between twins opened the way.",
        "foundations": "The foundations cleared the way.",
    }
    own_outcomes = {
        "going": "Good so far. Go on.",
        "wrong": "That gives your chances away too.",
        "undecided": "This try could not be judged.",
        "found": "That keeps your chances.",
    }

    # Lessons
    lessons = "Lessons"
    lessons_offer = "Six lessons"
    lesson_link = phrase("Lesson: {title}")
    lesson_title = phrase("Lesson {number} · {step}/{steps}")
    lesson_is_done = "Done"
    lesson_mistake = "See the trap"
    lesson_trapped = "No card can ever turn"
    lesson_right = "That is the way"
    lesson_won = "Now the game can be won, however the cards lie. Two puzzles follow."
    lesson_astray = "Try again, and follow the arrow."
    lesson_finished = "Lesson done"
    lesson_next = "Next lesson"
    lesson_to_puzzles = "Puzzles"
    lesson_names = {
        "passengers": "Use the passengers",
        "turning": "Turn cards first",
        "kings": "Clear a column for a king",
        "patience": "Don’t rush cards up",
        "covering": "Look at what you cover",
        "twins": "Swap between twins",
    }
    lesson_advice = {
        "passengers": "A buried card can still move, as all that lies on it rides along.",
        "turning": "Of two moves, prefer the one that turns a card.",
        "kings": "A king on face-down cards needs an empty column, so make one.",
        "patience": "Keep a card off its foundation while another needs to land on it.",
        "covering": "Before moving a group, ask if you need the card that it lands on.",
        "twins": "A card can step to its host’s twin, of the same rank and colour.",
    }
    lesson_tasks = {
        "passengers": "Take the 9 of spades to the 10 of hearts.",
        "turning": "Give the empty column to the king of spades.",
        "kings": "Move the jack of clubs away, then bring the king of spades.",
        "patience": "Put the 9 of clubs on the 10 of diamonds first.",
        "covering": "Send up the 10 of spades, then the jack of spades.",
        "twins": "Move the 9 of diamonds across, and send up the 10 of spades.",
    }
    lesson_traps = {
        "passengers": (
            "The 9 of clubs was easier to reach, but it took the last red 10. Now the 9 of spades has "
            "nowhere to go."
        ),
        "turning": (
            "The king of hearts took the only empty column, and turned nothing. Now the king of spades "
            "cannot leave."
        ),
        "kings": (
            "The jack of spades took the queen that the jack of clubs needed. Now no column can be cleared "
            "for the king of spades."
        ),
        "patience": (
            "The 10 of diamonds has gone up, and never comes back. Now the 9 of clubs has no red 10 to land "
            "on."
        ),
        "covering": (
            "The 9 of hearts fitted, but its group buried the 10 of spades. Now the jack of spades can never"
            " go up."
        ),
        "twins": (
            "The 10 of clubs was the only other place for the 9 of diamonds. Now that 9 holds the 10 of "
            "spades down for good."
        ),
    }

    # The companion
    companion_note = "Advice for a game with real cards"
    companion_about = (
        "Playing with real cards, or in another app? Enter the face-up cards, and the coach will advise you."
    )
    companion_deal = "Enter a new deal"
    companion_arrange = "Game in progress"
    companion_paste = "Paste text"
    companion_paste_label = "A position"
    companion_paste_help = (
        "The variant, the foundations’ top cards, then each column from its deepest card, with | between "
        "them. Write <??> for each face-down card, and - for an empty pile."
    )
    companion_column = phrase("Column {column}")
    companion_place = phrase("Column {column}: card {number} of {total}")
    companion_order = "Deepest first. Tap its rank, then its suit."
    companion_foundations = "Foundations"
    companion_tops = "Enter the top card of each."
    companion_face_down = phrase("Face down: {count}")
    companion_fewer = "One face-down card fewer"
    companion_more = "One face-down card more"
    companion_before = "Previous pile"
    companion_after = "Next pile"
    companion_erase = "Erase the card"
    companion_missing = phrase("{count:card|cards} still to enter")
    companion_excess = phrase("{count:card|cards} too many: check the face-down ones")
    companion_bare = phrase("Column {column} needs a face-up card")
    companion_complete = "Every card is in"
    companion_correct = "To correct one, tap it on the table."
    companion_share_text = "The face-up cards, and how many lie face down"
    companion_example = "yukon | - | 2C | <??> 3C 9H KD 5S JC | …"
    companion_swap = "A card that is in use swaps with it."
    companion_replace = phrase("In place of {card}")
    companion_start = "Ask the coach"
    companion_ranks = "Rank"
    companion_suits = "Suit"
    companion_cards = "Possible cards"
    companion_rank = phrase("{card:rank}")
    companion_card = phrase("{card:bare}")
    companion_used = phrase("That cannot be {card}: it is in play already, or does not fit here.")
    companion_rank_used = phrase("No {card:rank} is left for this place.")
    companion_which = phrase("Which card turned over in column {column}?")
    companion_enter_first = "Enter all the cards first."
    companion_name_first = "First say which card turned over."
    companion_coach = "Coach"
    companion_move = "Make the move"
    companion_edit = "Correct the cards"
    companion_check = "Undo, or check the cards you entered."
    companion_won = "Every card is up!"
    companion_uncounted = "The companion’s games stay out of your statistics."
    companion_again = "Another game"
