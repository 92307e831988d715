"""The panel beside the table: the mode's own, or else a dead end's, or the offer of the tutorial."""

from game.ui.intents import Act, Enter, Signal
from game.ui.message import Message, Priority
from game.ui.names import Action, ModeName
from game.ui.nodes import el
from game.ui.state import State
from game.ui.view.surround import stuck_title
from game.ui.widgets import Panel, actions, button, headline, icon_button


def panel_of(state: State, message: Message) -> Panel | None:
    words = state.words
    if panel := state.mode.panel(words):
        return panel
    if state.is_in_game and state.position.is_won:
        # Imported here, so that the page starts without it.
        from game.ui.view import result

        return None if state.is_celebrating else result.panel(state)
    if state.dead_end.is_stuck and not state.dead_end.is_dismissed:
        return _stuck(state)
    # The offer stands in the status line's place, and gives way while that has something to say.
    if (
        state.offers_tutorial
        and state.is_in_game
        and not (message.text and message.priority > Priority.AMBIENT)
    ):
        start = button(words.tutorial_start, Enter(ModeName.TUTORIAL), primary=True)
        later = icon_button("x", words.not_now, Signal.CLOSE_PANEL)
        return Panel("offer", (el("p", words.tutorial_offer), start, later))
    return None


def _stuck(state: State) -> Panel:
    """Where the start is lost too, taking moves back cannot help."""
    words = state.words
    steps = [Action.NEW] if state.is_hopeless else [Action.REWIND, Action.RESTART, Action.NEW]
    buttons = [
        button(words.action_names[action], Act(action), primary=not index)
        for index, action in enumerate(filter(state.allows, steps))
    ]
    close = icon_button("x", words.close, Signal.CLOSE_PANEL)
    title = headline(stuck_title(state), "flag", close, "danger")
    return Panel("stuck", (title, el("p", words.stuck), actions(*buttons)))
