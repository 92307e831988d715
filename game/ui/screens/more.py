"""What is needed too seldom for the home screen."""

from collections.abc import Callable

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


def build(words: Words, allows: Callable[[Action], bool], offline: str) -> list[Node]:
    def question(action: Action, detail: str, icon: Icon) -> Node:
        name, off = words.action_names[action], not allows(action) and "true"
        return item(name, detail, Act(action), icon=icon, id=f"home-{action}", aria_disabled=off)

    nudge, show = (
        question(Action.NUDGE, words.nudge_note, "target"),
        question(Action.SHOW, words.solver_sees, "eye"),
    )
    screens = (
        item(
            words.screen_names[screen], words.more_notes[screen], Open(screen), icon=icon, id=f"open-{screen}"
        )
        for screen, icon in _SCREENS.items()
    )
    return [items(nudge, show, *screens), note(words.offline_states[offline])]
