"""The panels that are no mode's own: a dead end's, and the offer of the tutorial."""

from collections.abc import Callable

from game.text.words import Words
from game.ui.core.intents import Act, OpenTutorial, Signal
from game.ui.core.names import Action
from game.ui.page.status_line import stuck_title
from game.ui.widgets.components import Panel, actions, button, headline, icon_button
from game.ui.widgets.nodes import el


def tutorial_offer(words: Words) -> Panel:
    start = button(words.tutorial_start, OpenTutorial(), primary=True)
    later = icon_button("x", words.not_now, Signal.CLOSE_PANEL)
    return Panel("offer", (el("p", words.tutorial_offer), start, later))


def stuck(words: Words, is_hopeless: bool, allows: Callable[[Action], bool]) -> Panel:
    """Where the start is lost too, taking moves back cannot help."""
    steps = [Action.NEW] if is_hopeless else [Action.REWIND, Action.RESTART, Action.NEW]
    buttons = [
        button(words.action_names[action], Act(action), primary=not index)
        for index, action in enumerate(filter(allows, steps))
    ]
    close = icon_button("x", words.close, Signal.CLOSE_PANEL)
    title = headline(stuck_title(words, is_hopeless), "flag", close, "danger")
    return Panel("stuck", (title, el("p", words.stuck), actions(*buttons)))
