"""Everything that is not needed on every move."""

from game.text.words import LANGUAGES
from game.ui.device import Ability
from game.ui.intents import Act, Choose, Enter, Open, Resume, Signal
from game.ui.names import Action, ModeName, ScreenName
from game.ui.nodes import Node, el
from game.ui.state import State
from game.ui.widgets import button, note, strip


def build(state: State, options: None) -> list[Node]:
    words = state.words

    def screen(name: ScreenName) -> Node:
        return button(words(name), Open(name), id=f"open-{name}")

    tiles = [
        *map(screen, (ScreenName.GAMES, ScreenName.DAILY)),
        *(
            button(words(action), Act(action), id=f"home-{action}", enabled=state.allows(action))
            for action in (Action.NEW, Action.RESTART, Action.CHECK, Action.REWIND)
        ),
        button(words("show"), Act(Action.SHOW), id="show", disabled=not state.allows(Action.SHOW)),
        *map(
            screen,
            (
                ScreenName.MOVES,
                ScreenName.STATISTICS,
                ScreenName.SHARE,
                ScreenName.SETTINGS,
                ScreenName.BACKUP,
            ),
        ),
        el("a", words("rules"), href=f"rules-{words.language}.html", class_="button"),
        button(words("tutorial"), Enter(ModeName.TUTORIAL), id="tutorial"),
        screen(ScreenName.KEYS),
    ]
    if left := state.session.game_left_behind():
        tiles.append(button(words("go_back"), Resume(left.id)))
    if state.device.can(Ability.INSTALL):
        tiles.append(button(words("install"), Signal.INSTALL, id="install"))
    return [
        el("div", *tiles, class_="tiles"),
        strip(
            "language", words("language"), LANGUAGES, words.language, lambda code: Choose("language", code)
        ),
        note(f"{words('solver_sees')} {words(f'offline_{state.offline}')}"),
    ]
