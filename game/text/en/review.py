"""The review of a game, and its reasons."""

from game.text.en.grammar import phrase


class EnglishReview:
    # The review
    review_title = "Review (V). Before a win, it counts as help"
    review_accuracy = "accuracy"
    review_luck = "luck"
    review_chart = "Chance of winning, by the face-up cards"
    review_clean = "No clear mistake"
    review_figures = (
        "Accuracy is how much of the chance your moves kept. Luck is the points of chance that the turned "
        "cards gave or took."
    )
    review_is_help = "If you play on, this review counts as help."
    review_lost = phrase("The game was lost at move {number}.")
    review_lost_by = phrase("The game was lost by move {number} at the latest.")
    review_never = "This deal could not be won from the start."
    review_deal = "The deal"
    why = "Why?"
    loss_pending = "A mistake, or bad luck? Checking…"
    review_moment = phrase("Move {number} · {label}")
    review_blunder_open = phrase("Moving {move} throws away a certain win.")
    review_mistake_lost = phrase("Moving {move} clearly lowers the chance, and here it lost.")
    review_chance = phrase("The chance goes from {before} to {after}.")
    review_chance_turned = phrase("It turns a card, and the chance goes from {before} to {after}.")
    review_chance_same = phrase("The chance stays at {before}.")
    review_reason_hidden = "The reason lies face down. Show those cards?"
    review_ask_title = "Show face-down cards?"
    review_ask = "This would show a card that is face down in your game."
    review_show_cards = "Show the cards"
    review_first = "The key move"
    review_next = "Next key move"
    review_try = "Find it yourself"
    review_better = "Better line"
    review_back = "Back"
    review_again = "Start again"
    review_keep = "Keep as a puzzle"
    review_kept = "Kept as a puzzle"
    review_better_text = phrase("Better: {line}")
    review_rescue_text = phrase("As the cards lay, this wins: {line}")
    review_then = phrase("Then: {line}")
    review_line_over = "That is the difference."
    review_sound = "A sound move."
    review_instead = phrase("Played: {move}.")
    review_task = phrase("You played {move}. Find a better move.")
    review_task_win = phrase("You played {move}. Find a move that keeps the win.")
    review_judging = "Checking…"
    review_going = "Good so far. Go on."
    review_undecided = "This could not be checked. Go on, or take it back."
    review_found = "You found it"
    review_found_text = "That is better than the move in the game."
    review_found_win = "From here the game can be won."
    review_wrong = "Not that way"
    review_wrong_text = "That costs too much as well. Try another move."
    review_wrong_lost = "That loses too. Try another move."
    review_lesson = phrase("Lesson: {title}")
    review_working = "The review is not finished yet…"
    review_try_over = "The line ends with the turned card."
    review_take_back = "Take that move back first."
    review_stages = {
        "chart": "Charting the game…",
        "blunders": "Weighing the moves…",
        "loss": "Following the cards…",
        "mistakes": "Confirming mistakes…",
    }
    review_counts = {
        "blunder": phrase("{count:blunder|blunders}"),
        "mistake": phrase("{count:mistake|mistakes}"),
    }
    loss_causes = {
        "blunder": "It was a blunder: the face-up cards were warning enough.",
        "mistake": "It was a mistake: another move had clearly better chances.",
        "unlucky": "It was bad luck: the face-up cards showed no clear fault in it.",
    }
    review_labels = {
        "blunder": "Blunder",
        "mistake": "Mistake",
        "unlucky": "Unlucky",
    }
    review_label_texts = {
        "blunder": phrase("Moving {move} loses with almost any face-down cards."),
        "mistake": phrase("Moving {move} clearly lowers the chance."),
        "unlucky": phrase("Moving {move} looked sound, but lost to the face-down cards."),
    }
    review_kinds = {
        "passengers": "The better line makes more of the passengers.",
        "turning": "A card could have been turned at once.",
        "kings": "The better line finds a column for a waiting king.",
        "patience": "The card was of more use on the table.",
        "covering": "It covers a card that the better line uses.",
        "twins": "The better line swaps a card between twins.",
    }

    # Reasons
    why_face_down = " (face down)"
    why_facts = {
        "took_host": phrase("{card} takes {host}, where the winning line puts {other}{note}."),
        "took_column": phrase("{card} takes the column where the winning line puts {host}{note}."),
        "went_up": phrase("The winning line first puts {host}{note} on {card}."),
        "covered": phrase("{card} covers {host}, which the winning line sends up."),
        "carried_off": phrase("{card} carries off {host}, where the winning line puts {other}{note}."),
        "goes_first": phrase("The winning line begins by moving {card}."),
        "waits": phrase("{card} waits for {host}, which is under {other}."),
        "waits_for_itself": phrase("{card} waits for {host}, which is under it."),
        "carries": phrase("{card} waits for {host}, which is its own passenger."),
        "traps": phrase("{card} is left on a face-down card."),
        "never": phrase("{card} is stuck for good."),
    }
    why_in_the_way = {
        2: phrase("{card} and {host} are in each other’s way."),
        3: phrase("{card}, {host} and {other} are in each other’s way."),
    }
    why_blocked = {
        2: phrase("{card} and {host} block each other for good."),
        3: phrase("{card}, {host} and {other} block each other for good."),
    }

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
