"""What is needed too seldom for the home screen."""

from collections.abc import Callable

from game.text.words import Words
from game.ui.core.device import Ability, Device
from game.ui.core.icons import Icon
from game.ui.core.intents import Act, Open, OpenCompanion, Signal
from game.ui.core.names import Action, ScreenName
from game.ui.widgets.components import item, items, note, section
from game.ui.widgets.nodes import Node

_ACTIONS: dict[Action, Icon] = {
    Action.RESTART: "rotate-ccw",
    Action.NUDGE: "target",
    Action.CHECK: "circle-help",
    Action.REWIND: "rewind",
    Action.SHOW: "eye",
}


def build(words: Words, device: Device, allows: Callable[[Action], bool], offline: str) -> list[Node]:
    def act(action: Action, icon: Icon) -> Node:
        name, off = words.action_names[action], not allows(action) and "true"
        return item(
            name,
            words.more_notes.get(action, ""),
            Act(action),
            icon=icon,
            id=f"home-{action}",
            aria_disabled=off,
        )

    def screen(name: ScreenName, icon: Icon) -> Node:
        return item(
            words.screen_names[name], words.more_notes.get(name, ""), Open(name), icon=icon, id=f"open-{name}"
        )

    this_game = [
        screen(ScreenName.SHARE, "share-2"),
        *map(act, _ACTIONS, _ACTIONS.values()),
        screen(ScreenName.MOVES, "list"),
    ]
    others = [
        item(words.companion, words.companion_note, OpenCompanion(), icon="layers", id="companion"),
        screen(ScreenName.BACKUP, "archive"),
    ]
    if device.can(Ability.TYPE):
        others.append(screen(ScreenName.KEYS, "keyboard"))
    if device.can(Ability.INSTALL):
        others.append(item(words.install, words.install_note, Signal.INSTALL, icon="download", id="install"))
    return [
        section(words.more_this_game, items(*this_game)),
        section(words.more_others, items(*others)),
        note(words.offline_states[offline]),
    ]
