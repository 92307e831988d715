"""The open screen in its frame, with the table of screens."""

from typing import assert_never

from game.play import newcomer
from game.rules.variants import DEFAULT_VARIANT
from game.text.words import LANGUAGES, Words
from game.ui.core.intents import Choose, Open, Signal
from game.ui.core.names import ScreenName
from game.ui.core.screen_options import calendar_options, statistics_options
from game.ui.state import State
from game.ui.widgets.components import button, icon_button
from game.ui.widgets.nodes import Node, el


def dialog(state: State, screen: Open) -> list[Node]:
    words = state.preferences.words
    close = icon_button("x", words.close, Signal.CLOSE_SCREEN, id="dialog-close")
    return [
        el("div", *_head(words, state.screens.stack), close, class_="head"),
        el("div", *_body(state, screen), class_="body", id=f"screen-{screen.screen}"),
    ]


def _head(words: Words, stack: list[Open]) -> list[Node]:
    *_, before, current = Open(ScreenName.HOME), *stack
    if current.screen is not ScreenName.HOME:
        back = icon_button("arrow-left", words.screen_names[before.screen], before, id="dialog-back")
        return [back, el("h2", words.screen_names[current.screen], id="dialog-title")]
    # In the open, for a player who cannot read the language in view. It goes round them all.
    codes = list(LANGUAGES)
    code = codes[(codes.index(words.language) + 1) % len(codes)]
    other = button(LANGUAGES[code].name, Choose("language", code), id="other-language", lang=code)
    return [el("h2", words.variant_names[DEFAULT_VARIANT], id="dialog-title"), other]


def _body(state: State, screen: Open) -> list[Node]:
    """The table of screens. Each is imported when it is first opened."""
    words, device, session, mode = state.preferences.words, state.device, state.session, state.modes.top
    variant, chosen, message = session.game.record.variant, state.preferences.settings, state.screens.message
    match screen.screen:
        case ScreenName.HOME:
            from game.ui.screens import home

            return home.build(words, device, session, mode, state.lookups)
        case ScreenName.GAMES:
            from game.ui.screens import games

            return games.build(words, session.catalogue, variant, str(chosen["level"]), message)
        case ScreenName.DAILY:
            from game.ui.screens import daily

            month = calendar_options(screen.options, variant, device.today())
            return daily.build(words, device, session.catalogue, state.lookups, month, message)
        case ScreenName.PUZZLES:
            from game.ui.screens import puzzles

            return puzzles.build(words, device, session.profile)
        case ScreenName.STATISTICS:
            from game.ui.screens import statistics

            options, still_open = (
                statistics_options(screen.options, variant),
                state.session.profile.open_games(),
            )
            return statistics.build(words, device, state.lookups, options, still_open, message)
        case ScreenName.SHARE:
            from game.ui.screens import share

            return share.build(words, device, mode, message)
        case ScreenName.BACKUP:
            from game.ui.screens import backup

            return backup.build(words, device, state.backup, state.storage.unsaved, message)
        case ScreenName.SETTINGS:
            from game.ui.screens import settings

            is_guided = newcomer.is_new(session.profile) or newcomer.is_guided(
                session.profile, session.game.record.id
            )
            return settings.build(words, device, chosen, is_guided)
        case ScreenName.MOVES:
            from game.ui.screens import moves

            return moves.build(words, mode.frame.position, mode.is_playable)
        case ScreenName.COMPANION:
            from game.ui.screens import companion

            return companion.build(words, mode.frame.position.variant.id, message)
        case ScreenName.KEYS:
            from game.ui.screens import keys

            return keys.build(words)
        case ScreenName.MORE:
            from game.ui.screens import more

            return more.build(words, device, state.modes.allows, state.storage.offline)
        case _:
            assert_never(screen.screen)
