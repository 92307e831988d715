"""The home screen: going on, today's deal, a new game, and the way to learn."""

from datetime import date, timedelta

from game.play.counting import Medal
from game.play.game import Game
from game.play.lookups import Medals
from game.play.session import Session
from game.play.summaries import day_streak
from game.puzzles import progress
from game.text import sentences
from game.text.addresses import rules_page
from game.text.words import Words
from game.ui.core.device import Device
from game.ui.core.icons import Icon
from game.ui.core.intents import Act, Open, OpenDaily, Resume, Signal
from game.ui.core.names import Action, ModeName, ScreenName
from game.ui.modes.mode import Mode
from game.ui.screens.wins import metal
from game.ui.widgets.components import badge, button, icon_button, item, items, medal
from game.ui.widgets.nodes import Node, el
from game.ui.work.lookup_cache import LookupCache


def build(
    words: Words,
    device: Device,
    session: Session,
    mode: Mode,
    lookups: LookupCache,
) -> list[Node]:
    variant, settings, today = session.game.record.variant, session.profile.settings, device.today()
    left = session.game_left_behind()
    way_back = button(words.go_back, Resume(left.id), icon="undo-2", id="go-back") if left else None
    go_on = _go_on(words, session.game, mode, bool(settings["clock"]))
    solved = progress.solved_count(session.profile)
    about = words.puzzles_note_solved(count=solved) if solved else words.puzzles_note
    learn = item(words.learn, about, Open(ScreenName.PUZZLES), icon="graduation-cap", id="open-puzzles")
    return [
        el("div", go_on, way_back, class_="now"),
        _today(
            words,
            device,
            variant,
            session.catalogue.daily_rating(variant, today),
            lookups.of(Medals(variant)) or {},
        ),
        _new_game(words, variant, str(settings["level"]), is_next=go_on is None),
        el("div", items(learn), class_="learn"),
        _places(words, variant),
    ]


def _go_on(words: Words, game: Game, mode: Mode, shows_clock: bool) -> Node | None:
    about = [words.variant_short_names[game.record.variant]]
    if mode.name is not ModeName.GAME:
        label, about = words.go_on, [mode.title(words)]
    elif game.position.is_won:
        return None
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


def _today(words: Words, device: Device, variant: str, rating: str | None, medals: dict[date, Medal]) -> Node:
    """The last seven days, ending with today."""
    today = device.today()

    def day_mark(days_ago: int) -> Node:
        day = today - timedelta(days_ago)
        return medal(
            metal(medals[day]) if day in medals else None, device.day_name(words.language, day), str(day.day)
        )

    streak = day_streak(medals, today)
    name = el(
        "span",
        el("b", words.daily),
        " ",
        el("small", sentences.daily_name(words, device.day_name(words.language, today), rating)),
    )
    flame = badge(words.home_streak(count=streak), "flame") if streak else None
    title = el("span", name, " ", flame, class_="headline")
    week = el("span", *map(day_mark, range(6, -1, -1)), class_="week", aria_hidden="true")
    is_won = el("span", " ", words.home_today_won, class_="unseen") if today in medals else None
    return el(
        "div",
        el("button", title, is_won, week, on=OpenDaily(variant), type="button", id="home-today"),
        icon_button("calendar-days", words.home_calendar, Open(ScreenName.DAILY), id="open-daily"),
        class_="split today",
    )


def _new_game(words: Words, variant: str, level: str, is_next: bool) -> Node:
    """With nothing to go on with, it ``is_next``."""
    choice = el("small", " ", f"{words.variant_short_names[variant]} · {words.level_names[level]}")
    deal = button(
        words.new_game,
        Act(Action.NEW),
        choice,
        primary=is_next,
        icon="plus",
        id="home-new",
        autofocus=is_next,
    )
    change = icon_button("sliders-horizontal", words.games, Open(ScreenName.GAMES), id="open-games")
    return el("div", deal, change, class_="split new-game")


def _places(words: Words, variant: str) -> Node:
    rules = el(
        "a",
        words.rules_short,
        href=rules_page(variant, words.language),
        class_="button",
        data_icon="book-open",
        id="open-rules",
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
