"""What is needed too seldom for the home screen."""

from game.ui.icons import Icon
from game.ui.intents import Act, Open
from game.ui.names import Action, ScreenName
from game.ui.nodes import Node
from game.ui.state import State
from game.ui.widgets import item, items, note

_SCREENS: dict[ScreenName, Icon] = {
    ScreenName.MOVES: "list",
    ScreenName.BACKUP: "archive",
    ScreenName.KEYS: "keyboard",
}


def build(state: State, options: None) -> list[Node]:
    words = state.words
    off = not state.allows(Action.SHOW) and "true"
    show = item(
        words.show, words.solver_sees, Act(Action.SHOW), icon="eye", id="home-show", aria_disabled=off
    )
    screens = (
        item(
            words.screen_names[screen], words.more_notes[screen], Open(screen), icon=icon, id=f"open-{screen}"
        )
        for screen, icon in _SCREENS.items()
    )
    return [items(show, *screens), note(words.offline_states[state.offline])]
