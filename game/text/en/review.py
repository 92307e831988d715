"""The review of a game, and its reasons."""

from game.text.en.grammar import phrase


class EnglishReview:
    # The review
    review_title = "Review (V). Before a win, it counts as help"
    review_is_help = "If you play on, this review counts as help."
    review_working = "Reviewing the game…"
    review_clean = "No clear mistake"
    review_counts = {
        "blunder": phrase("{count:blunder|blunders}"),
        "mistake": phrase("{count:mistake|mistakes}"),
    }
    review_invitation = "Step through the game, and move any card to see what would have happened."
    review_lost = phrase("The game was lost at move {number}.")
    review_lost_by = phrase("The game was lost by move {number} at the latest.")
    review_never = "This deal could not be won from the start."
    review_deal = "The deal"
    why = "Why?"
    loss_pending = "A mistake, or bad luck? Checking…"
    loss_causes = {
        "blunder": "It was a blunder: the face-up cards were warning enough.",
        "mistake": "It was a mistake: another move had clearly better chances.",
        "unlucky": "It was bad luck: the face-up cards showed no clear fault in it.",
    }

    # Figures, the chart and the lists
    review_accuracy = "Accuracy:"
    review_decisions = phrase("over {count:decision|decisions} of your own")
    accuracy_counted = phrase("accuracy over {count:decision|decisions}")
    review_no_decisions = "No accuracy: none of these moves was your own decision."
    review_more = "Luck and accuracy"
    review_luck = "Luck:"
    review_figures = (
        "Luck is the points of chance that the turned cards gave or took. Accuracy is how much of the chance "
        "your own moves kept, undone ones too. A move that followed a hint does not count."
    )
    review_chart = "Chance of winning, by the face-up cards."
    review_chart_lost = "Hatched: already lost."
    review_moves = "Moves"
    review_earlier = "Earlier moves"
    review_later = "Later moves"
    review_plans = "The coach’s plans from here"
    review_no_plan = "The coach sees no way on."
    attempt_only = "This game"
    attempt_ordinals = {1: "First try", 2: "Second try", 3: "Third try", 4: "Fourth try", 5: "Fifth try"}
    attempt_numbered = phrase("Try {number}")
    attempt_lost = phrase("lost at move {number}")
    attempt_lost_by = phrase("lost by move {number}")
    attempt_won = phrase("won in {length}")
    attempt_in_play = phrase("{length} so far")
    attempt_left = phrase("left after {length}")

    # A move's verdict
    review_moment = phrase("Move {number} · {label}")
    review_labels = {"blunder": "Blunder", "mistake": "Mistake", "unlucky": "Unlucky"}
    review_instead = phrase("Played: {move}.")
    review_blunder = "It loses with almost any face-down cards."
    review_blunder_open = "It throws away a certain win."
    review_unlucky = "The move looked sound, but lost to the face-down cards."
    review_advised = "This move followed advice, so it does not count against you."
    review_advised_marks = phrase("Not counted: {count:marked move|marked moves} that followed advice.")
    review_both_lose = "The better line had the better chance, but the face-down cards beat both."
    review_better_loses = (
        "The better line has the better chance, but as the face-down cards lie, it loses too."
    )
    review_judging = "Checking…"
    cost_loss = phrase("The chance falls from {before} to {after}.")
    cost_gain = phrase("The chance seems to rise from {before} to {after}.")
    cost_none = phrase("It keeps the chance of {before}.")
    cost_hopeless = "The coach sees no chance here, with this move or another."
    cost_unknown = "Its effect could not be worked out."
    trial = "Trial move"
    trial_labelled = phrase("Trial · {label}")
    outs_of_move = "Crossed cards end the game after this move:"
    outs_of_better = "And after the better line:"
    review_lesson = phrase("Lesson: {title}")

    # Controls
    review_first = "The key move"
    review_next = "Next mistake (J)"
    review_previous = "Previous mistake (K)"
    review_try = "Find it yourself"
    review_better = "Better line"
    review_rescue = "The way to win"
    review_back = "Back"
    review_again = "Start again"
    review_keep = "Keep as a puzzle"
    review_kept = "Kept as a puzzle"
    review_reason_hidden = "The reason lies face down. Show those cards?"
    review_ask_title = "Show face-down cards?"
    review_ask = "This would show a card that is face down in your game."
    review_show_cards = "Show the cards"

    # Lines that are shown, and tries at finding one
    review_plan = "The coach’s plan"
    review_plan_text = phrase("Play {line}")
    review_better_text = phrase("Better: {line}")
    review_rescue_text = phrase("As the cards lay, this wins: {line}")
    review_then = phrase("Then: {line}")
    review_line_over = "The line ends here. Move a card to go on."
    review_task = phrase("You played {move}. Find a better move.")
    review_task_win = phrase("You played {move}. Find a move that keeps the win.")
    review_going = "Good so far. Go on."
    review_undecided = "This could not be checked. Go on, or take it back."
    review_found = "You found it"
    review_found_text = "That is better than the move in the game."
    review_found_win = "From here the game can be won."
    review_wrong = "Not that way"
    review_wrong_lost = "That loses too. Try another move."

    # Reasons. The moved card is ``card``, and the one that it stands in the way of is ``other``.
    why_causes = {
        "only_place": phrase("{card} covers {host}, the only free place for {other}{stake}."),
        "needed_place": phrase("{card} covers {host}, needed as a place for {other}{stake}."),
        "later_place": phrase("{card} covers {host}, needed later as a place for {other}{stake}."),
        "only_column": phrase("{card} takes the only empty column from {other}{stake}."),
        "needed_column": phrase("{card} takes an empty column that is needed for {other}{stake}."),
        "only_place_up": phrase("{card} goes up too soon: it is the only free place for {other}{stake}."),
        "needed_place_up": phrase("{card} goes up too soon: it is needed as a place for {other}{stake}."),
        "later_place_up": phrase(
            "{card} goes up too soon: it is needed later as a place for {other}{stake}."
        ),
        "covers": phrase("{card} covers {other}, which could go to the foundation{stake}."),
        "covers_next": phrase("{card} covers {other}, which could soon go to the foundation{stake}."),
        "own_column": phrase(
            "This move puts {host} in one column with the card that needs it: {other}{stake}."
        ),
        "carries_off": phrase("This move takes {host} out of reach of {other}{stake}."),
    }
    why_stakes = {
        "face_down": phrase(", which lies on {count:face-down card|face-down cards}"),
        "column": phrase(", whose move would empty a column"),
        "foundation": phrase(", the card that keeps {host} from the foundation"),
        "place": phrase(", the card that keeps {other} from going onto {host}"),
        "stuck": phrase(", which stays stuck on {host}"),
        "unseen": phrase(", which is face down"),
    }
    why_gains = {
        "face_down": phrase(" and turn a card over"),
        "column": phrase(" and empty a column"),
        "foundation": phrase(", and {host} after it"),
        "place": phrase(" and free {host} for {other}"),
    }
    why_unseen = {
        "only_place": phrase(
            "{card} covers {host}, the only free place for another {card:colour} that is still face down."
        ),
        "needed_place": phrase(
            "{card} covers {host}, needed as a place for another {card:colour} that is still face down."
        ),
        "only_column": phrase("{card} takes the only empty column, while another king is still face down."),
        "needed_column": phrase("{card} takes an empty column that a face-down king will need."),
        "only_place_up": phrase(
            "{card} goes up too soon: it is the only free place for a card that is still face down."
        ),
        "needed_place_up": phrase("{card} goes up too soon: a card that is still face down will need it."),
    }
    why_other_copy = phrase("It is the other {card:bare} that needs the place.")
    why_dead_end = "After this move no face-down card can ever be turned over."
    why_unknown = "No single card explains it: compare the move with the better line."
    why_outs = phrase(
        "After this move the game ends on {bad} of the {total} unseen cards; after the better line, "
        "on {fewer}."
    )
    why_outs_later = phrase(
        "After this move and the coach’s next ones, the game ends on {bad} of the {total} unseen "
        "cards; after "
        "the better line, on {fewer}."
    )
    why_waits = phrase("{card} needs {host}, which is under {other}.")
    why_never_move = "None of them can ever move."
    why_own_place = phrase("{card} needs {host}, which is under it, and can never move.")

    # A plan's stages, as a list of things to do
    stage_aims = {
        "clear": phrase("empty column {column}"),
        "king": phrase("move {card} to the empty column"),
        "free": phrase("free {card}"),
        "send_up": phrase("send up {card}"),
        "turn": phrase("turn a card in column {column}"),
        "turn_last": phrase("turn the last card in column {column}"),
        "win": phrase("send every card up"),
    }
