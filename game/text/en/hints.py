"""Hints, and the answers of the solver and the coach."""

from game.text.en.grammar import phrase


class EnglishHints:
    thinking = "The solver is thinking…"
    still_thinking = "The solver does not know yet, and is looking further…"
    rewinding = "Looking back through your moves…"
    verdict_won = "Yes, you can still win.\nThe solver sees the face-down cards."
    verdict_lost = "This game is lost: no way to win is left."
    verdict_unknown = "Unknown: the solver found neither a win nor a proof that there is none."
    warning = "That move loses the game."
    hint_finish = "The rest plays itself: press Auto-finish."
    hint_looked_lost = "The coach’s plan would lose, so this hint had to look at the face-down cards."
    hint_looked = "This hint had to look at the face-down cards."
    hint_looked_alone = "The coach has not answered, so this is the solver’s move. It sees every card."
    hint_best = phrase("The best try: {move}.")
    coach_thinking = "The coach is thinking…"
    coach_silent = "The coach has not answered."
    plan_step = phrase("Move {move}.")
    plan_then = phrase("Then {moves}")
    plan_goal = phrase("The goal: {stages}.")
    plan_in_moves = phrase("In {count:move|moves}: {stages}.")
    nudge_length = phrase("It takes {count:move|moves}.")
    nudge_moves = "Show how"
    no_plan = "The coach sees no way to turn over another card."
    no_win = "The coach sees no way to win from here."
    sign_chance = phrase("Chance {chance}")
    chance_title = "How often the coach wins from here, seeing only what you see"
    hint_undecided = "The solver does not know yet."
    hint_by_sight = phrase("{reason}\nBy the visible cards, and not checked: {move}.")
    hint_none = phrase("{reason}\nThe visible cards suggest no useful move.")
    rewind_exact = phrase("Move {number} lost it: {played}. To win: {better}")
    rewind_latest = phrase("Lost by move {number} at the latest.\nHere you can still win: move {better}.")
    rewind_undecided = phrase("The later positions are undecided.\nHere you can still win: move {better}.")
    rewind_latest_only = phrase("Lost by move {number} at the latest. The earlier positions are undecided.")
    rewind_never = "No move of yours lost it: this game could not be won from the start."
    rewind_not_lost = "You have not lost it: this game can still be won."
    warning_blind = phrase("This position is not checked. {reason}")
    solver_states = {
        "loading": "The solver is still loading.",
        "failed": "The solver has stopped and is restarting.",
        "unavailable": "The solver could not be loaded. Reload the page to get it back.",
        "job_failed": "An error stopped the search.",
    }
    hint_purposes = {
        "turn": phrase("Move {move}.\nIt turns over a card in column {column}."),
        "foundation": phrase("Move {move}."),
        "clear": phrase("Move {move}.\nIt clears column {column}."),
        "clear_for_king": phrase("Move {move}.\nIt clears a column for a king."),
        "free_up": phrase("Move {move}.\nIt frees {card} to go up."),
        "free_host": phrase("Move {move}.\nIt frees {card} as a landing place."),
        "plan_turn": phrase("Move {move}.\nA step towards turning over a card in column {column}."),
        "plan_up": phrase("Move {move}.\nA step towards sending up {card}."),
        "order": phrase("Move {move}.\nIt puts the cards in order."),
    }
    guard_warning = "That move loses the game, but you can take it back."
    guard_luck = "It was not your fault: the face-down cards decide it."
    guard_take_back = "Take it back"
    guard_earlier = "One of your last moves lost the game, but you can go back to it."
    not_your_fault = "This one was not your fault: the move was sound. Play on from here."
    tips = {
        "guard": "In your first three games, you will be told if a move loses.",
        "review": "The review shows where your game turned, move by move.",
        "warning": "You played on for long in a lost game. Be told at once next time?",
        "lesson": "A short lesson shows how to avoid your last game’s mistake.",
        "puzzles": "No time for a whole game? A puzzle takes a minute.",
        "daily": "There is a deal for each day, the same for everyone.",
        "fan": "Press and hold a long column to spread it out.",
    }
    tip_offers = {
        "guard": "Turn off",
        "review": "Review",
        "warning": "Warn me",
        "lesson": "Open it",
        "puzzles": "Try one",
        "daily": "Play it",
        "fan": "Show",
    }
    signs = {
        "lost": "Lost",
        "unchecked": "Not checked",
    }
