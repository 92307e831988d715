"""What is needed too seldom for the home screen."""

from game.text.words import Words
from game.ui.core.icons import Icon
from game.ui.core.intents import Act, Open
from game.ui.core.names import Action, ScreenName
from game.ui.widgets.components import item, items, note
from game.ui.widgets.nodes import Node

_SCREENS: dict[ScreenName, Icon] = {
    ScreenName.MOVES: "list",
    ScreenName.BACKUP: "archive",
    ScreenName.KEYS: "keyboard",
}


def build(words: Words, can_show: bool, offline: str) -> list[Node]:
    off = not can_show and "true"
    show = item(
        words.show, words.solver_sees, Act(Action.SHOW), icon="eye", id="home-show", aria_disabled=off
    )
    screens = (
        item(
            words.screen_names[screen], words.more_notes[screen], Open(screen), icon=icon, id=f"open-{screen}"
        )
        for screen, icon in _SCREENS.items()
    )
    return [items(show, *screens), note(words.offline_states[offline])]
