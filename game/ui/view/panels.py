"""The panel beside the table: the mode's own, or else a dead end's, or the offer of the tutorial."""

from game.ui.intents import Act, Enter, Signal
from game.ui.names import Action, ModeName
from game.ui.state import State
from game.ui.view.surround import stuck_title
from game.ui.widgets import Panel, button, notice


def panel_of(state: State) -> Panel | None:
    words = state.words
    if panel := state.mode.panel(words):
        return panel
    if state.dead_end.is_stuck and not state.dead_end.is_dismissed:
        return _stuck(state)
    if state.offers_tutorial and state.is_in_game:
        start = button(words("tutorial_start"), Enter(ModeName.TUTORIAL), primary=True)
        return notice(
            "offer", "", words("tutorial_offer"), start, button(words("not_now"), Signal.CLOSE_PANEL)
        )
    return None


def _stuck(state: State) -> Panel:
    """Where the start is lost too, taking moves back cannot help."""
    words = state.words
    actions = [Action.NEW] if state.is_hopeless else [Action.UNDO, Action.REWIND, Action.RESTART, Action.NEW]
    buttons = [
        button(words("new_game" if action is Action.NEW else action), Act(action), primary=not index)
        for index, action in enumerate(filter(state.allows, actions))
    ]
    return notice(
        "stuck", stuck_title(state), words("stuck"), *buttons, button(words("close"), Signal.CLOSE_PANEL)
    )
