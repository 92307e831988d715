"""The home screen: going on, today's deal, a new game, and the rest in order of use."""

from datetime import timedelta

from game.play.summaries import day_streak
from game.puzzles import progress
from game.text import sentences
from game.ui.device import Ability
from game.ui.icons import Icon
from game.ui.intents import Act, Enter, Open, OpenDaily, Resume, Signal
from game.ui.lookups import Medals
from game.ui.names import Action, ModeName, ScreenName
from game.ui.nodes import Node, el
from game.ui.state import State
from game.ui.view.screens.games import level_choice, variant_choice
from game.ui.view.wins import metal
from game.ui.widgets import badge, button, icon_button, item, items, medal

_GAME_TOOLS: dict[Action, Icon] = {
    Action.RESTART: "rotate-ccw",
    Action.CHECK: "circle-help",
    Action.REWIND: "rewind",
}


def build(state: State, options: None) -> list[Node]:
    return [
        el("div", _go_on(state), _tools(state), *_way_back(state), class_="now"),
        _today(state),
        _new_game(state),
        el("div", items(*_pursuits(state)), class_="pursuits"),
        _places(state),
    ]


def _go_on(state: State) -> Node:
    words, game = state.words, state.session.game
    about = [words.variant_short_names[state.position.variant.id]]
    if not state.is_in_game:
        label, about = words.go_on, [state.mode.title(words)]
    elif state.position.is_won:
        return button(words.new_game, Act(Action.NEW), primary=True, icon="plus", id="go-on", autofocus=True)
    elif game.record.started is None:
        label = words.play
        about.append(state.mode.title(words))
    else:
        label = words.go_on
        about.append(words.move_count(count=state.show.frame.move_count))
        about += [sentences.duration(game.elapsed_ms())] * state.is_on("clock")
    where = el("small", " ", " · ".join(about))
    return button(label, Signal.CLOSE_SCREEN, where, primary=True, icon="play", id="go-on", autofocus=True)


def _tools(state: State) -> Node:
    """What a phone's controls have no room for."""
    words = state.words
    buttons = (
        button(
            words.home_actions[action],
            Act(action),
            icon=icon,
            enabled=state.allows(action),
            id=f"home-{action}",
        )
        for action, icon in _GAME_TOOLS.items()
    )
    return el("div", *buttons, _place(state, ScreenName.SHARE, "share-2"), class_="tools")


def _way_back(state: State) -> list[Node]:
    left = state.session.game_left_behind()
    return [button(state.words.go_back, Resume(left.id), icon="undo-2", id="go-back")] if left else []


def _today(state: State) -> Node:
    """The last seven days, ending with today."""
    words, today, variant = state.words, state.today, state.session.game.record.variant
    medals = state.findings.of(Medals(variant)) or {}

    def day_mark(days_ago: int) -> Node:
        day = today - timedelta(days_ago)
        return medal(
            metal(medals[day]) if day in medals else None, sentences.day_name(words, day), str(day.day)
        )

    streak, rating = day_streak(medals, today), state.session.catalogue.daily_rating(variant, today)
    name = el("span", el("b", words.daily), " ", el("small", sentences.daily_name(words, today, rating)))
    flame = badge(words.home_streak(count=streak), "flame") if streak else None
    title = el("span", name, " ", flame, class_="headline")
    week = el("span", *map(day_mark, range(6, -1, -1)), class_="week", aria_hidden="true")
    is_won = el("span", " ", words.home_today_won, class_="unseen") if today in medals else None
    return el(
        "div",
        el("button", title, is_won, week, on=OpenDaily(variant), type="button", id="home-today"),
        icon_button("calendar-days", words.home_calendar, Open(ScreenName.DAILY), id="open-daily"),
        class_="today",
    )


def _new_game(state: State) -> Node:
    words = state.words
    return el(
        "section",
        el("h3", words.new_game),
        variant_choice(state),
        level_choice(state),
        el(
            "div",
            button(words.deal, Act(Action.NEW), icon="plus", id="home-new"),
            button(words.by_number, Open(ScreenName.GAMES), icon="hash", id="open-games"),
            class_="actions",
        ),
        class_="section new-game",
    )


def _pursuits(state: State) -> list[Node]:
    words = state.words
    tutorial, solved = Enter(ModeName.TUTORIAL), progress.solved_count(state.session.profile)
    puzzles = words.puzzles_note_solved(count=solved) if solved else words.puzzles_note
    tiles = [
        item(words.puzzles, puzzles, Open(ScreenName.PUZZLES), icon="puzzle", id="open-puzzles"),
        item(words.tutorial, words.tutorial_note, tutorial, icon="graduation-cap", id="tutorial"),
        item(words.companion, words.companion_note, Enter(ModeName.COMPANION), icon="eye", id="companion"),
    ]
    if state.device.can(Ability.INSTALL):
        tiles.append(item(words.install, words.install_note, Signal.INSTALL, icon="download", id="install"))
    return tiles


def _places(state: State) -> Node:
    words = state.words
    rules = el(
        "a", words.rules_short, href=f"rules-{words.language}.html", class_="button", data_icon="book-open"
    )
    return el(
        "div",
        _place(state, ScreenName.STATISTICS, "trophy"),
        rules,
        _place(state, ScreenName.SETTINGS, "settings"),
        _place(state, ScreenName.MORE, "ellipsis"),
        class_="tools places",
    )


def _place(state: State, screen: ScreenName, icon: Icon) -> Node:
    return button(state.words.screen_names[screen], Open(screen), icon=icon, id=f"open-{screen}")
