"""The home screen: going on, today's deal, a new game, and the rest in order of use."""

from collections.abc import Callable
from datetime import date, timedelta

from game.play.counting import Medal
from game.play.game import Game
from game.play.lookups import Medals
from game.play.session import Session
from game.play.summaries import day_streak
from game.puzzles import progress
from game.text import sentences
from game.text.words import Words
from game.ui.core.device import Ability, Device
from game.ui.core.icons import Icon
from game.ui.core.intents import Act, Open, OpenCompanion, OpenDaily, OpenTutorial, Resume, Signal
from game.ui.core.names import Action, ModeName, ScreenName
from game.ui.modes.mode import Mode
from game.ui.screens.choices import level_choice, variant_choice
from game.ui.screens.wins import metal
from game.ui.widgets.components import badge, button, icon_button, item, items, medal
from game.ui.widgets.nodes import Node, el
from game.ui.work.lookup_cache import LookupCache

_GAME_TOOLS: dict[Action, Icon] = {
    Action.RESTART: "rotate-ccw",
    Action.CHECK: "circle-help",
    Action.REWIND: "rewind",
}


def build(
    words: Words,
    device: Device,
    session: Session,
    mode: Mode,
    allows: Callable[[Action], bool],
    lookups: LookupCache,
) -> list[Node]:
    variant, settings, today = session.game.record.variant, session.profile.settings, device.today()
    left = session.game_left_behind()
    way_back = button(words.go_back, Resume(left.id), icon="undo-2", id="go-back") if left else None
    go_on = _go_on(words, session.game, mode, bool(settings["clock"]))
    pursuits = _pursuits(words, progress.solved_count(session.profile), device.can(Ability.INSTALL))
    return [
        el("div", go_on, _tools(words, allows), way_back, class_="now"),
        _today(
            words,
            variant,
            today,
            session.catalogue.daily_rating(variant, today),
            lookups.of(Medals(variant)) or {},
        ),
        _new_game(words, variant, str(settings["level"])),
        el("div", items(*pursuits), class_="pursuits"),
        _places(words),
    ]


def _go_on(words: Words, game: Game, mode: Mode, shows_clock: bool) -> Node:
    about = [words.variant_short_names[game.record.variant]]
    if mode.name is not ModeName.GAME:
        label, about = words.go_on, [mode.title(words)]
    elif game.position.is_won:
        return button(words.new_game, Act(Action.NEW), primary=True, icon="plus", id="go-on", autofocus=True)
    elif game.record.started is None:
        label = words.play
        about.append(mode.title(words))
    else:
        label = words.go_on
        about.append(words.move_count(count=mode.frame.move_count))
        if shows_clock:
            about.append(sentences.duration(game.elapsed_ms()))
    where = el("small", " ", " · ".join(about))
    return button(label, Signal.CLOSE_SCREEN, where, primary=True, icon="play", id="go-on", autofocus=True)


def _tools(words: Words, allows: Callable[[Action], bool]) -> Node:
    """What a phone's controls have no room for."""
    buttons = (
        button(
            words.home_actions[action],
            Act(action),
            icon=icon,
            enabled=allows(action),
            id=f"home-{action}",
        )
        for action, icon in _GAME_TOOLS.items()
    )
    return el("div", *buttons, _place(words, ScreenName.SHARE, "share-2"), class_="tools")


def _today(words: Words, variant: str, today: date, rating: str | None, medals: dict[date, Medal]) -> Node:
    """The last seven days, ending with today."""

    def day_mark(days_ago: int) -> Node:
        day = today - timedelta(days_ago)
        return medal(
            metal(medals[day]) if day in medals else None, sentences.day_name(words, day), str(day.day)
        )

    streak = day_streak(medals, today)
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


def _new_game(words: Words, variant: str, level: str) -> Node:
    return el(
        "section",
        el("h3", words.new_game),
        variant_choice(words, variant),
        level_choice(words, level),
        el(
            "div",
            button(words.deal, Act(Action.NEW), icon="plus", id="home-new"),
            button(words.by_number, Open(ScreenName.GAMES), icon="hash", id="open-games"),
            class_="actions",
        ),
        class_="section new-game",
    )


def _pursuits(words: Words, solved: int, can_install: bool) -> list[Node]:
    puzzles = words.puzzles_note_solved(count=solved) if solved else words.puzzles_note
    tiles = [
        item(words.puzzles, puzzles, Open(ScreenName.PUZZLES), icon="puzzle", id="open-puzzles"),
        item(words.tutorial, words.tutorial_note, OpenTutorial(), icon="graduation-cap", id="tutorial"),
        item(words.companion, words.companion_note, OpenCompanion(), icon="eye", id="companion"),
    ]
    if can_install:
        tiles.append(item(words.install, words.install_note, Signal.INSTALL, icon="download", id="install"))
    return tiles


def _places(words: Words) -> Node:
    rules = el(
        "a", words.rules_short, href=f"rules-{words.language}.html", class_="button", data_icon="book-open"
    )
    return el(
        "div",
        _place(words, ScreenName.STATISTICS, "trophy"),
        rules,
        _place(words, ScreenName.SETTINGS, "settings"),
        _place(words, ScreenName.MORE, "ellipsis"),
        class_="tools places",
    )


def _place(words: Words, screen: ScreenName, icon: Icon) -> Node:
    return button(words.screen_names[screen], Open(screen), icon=icon, id=f"open-{screen}")
