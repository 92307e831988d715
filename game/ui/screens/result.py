"""The result of a win: its figures, any record beaten, and one good next step."""

from datetime import date

from game.play.game import Game
from game.play.links import Link
from game.play.lookups import StandingOf
from game.play.standing import Standing
from game.play.store.record import GameRecord
from game.play.summaries import day_streak
from game.text import sentences
from game.text.words import Words
from game.ui.advice.plans import percent
from game.ui.core.device import Device
from game.ui.core.intents import Act, DealAt, Follow, Intent, OpenDaily, ScreenMessage, Watch
from game.ui.core.names import Action
from game.ui.screens import wins
from game.ui.widgets.components import Panel, actions, badge, button, figure, figures, headline, note, notice
from game.ui.widgets.nodes import Node, el
from game.ui.work.lookup_cache import LookupCache


def result_panel(
    words: Words,
    device: Device,
    game: Game,
    lookups: LookupCache,
    message: ScreenMessage | None,
    is_rating: bool,
    is_newcomer: bool,
) -> Panel | None:
    """None until the store has answered, so that no button changes under a finger."""
    count = game.tree.frame.move_count
    record, new_game = (
        game.record,
        button(
            words.new_game, Act(Action.NEW), primary=is_newcomer and bool(game.record.win), id="result-new"
        ),
    )
    watch = Watch(game.opening._replace(moves=tuple(game.tree.line())))
    if record.win is None:
        watching = button(words.watch, watch, primary=True) if count else None
        play = (
            button(words.play_this_deal, Follow(Link(game.opening)), id="result-play") if count else new_game
        )
        return notice("won", words.their_win_title, words.their_win(count=count), watching, play)
    standing = lookups.of(StandingOf(record.id))
    if standing is None:
        return None
    # A later win of the same game has its own figures, but the first keeps the medal.
    is_first = record.win.ms == game.elapsed_ms()
    label, step = _next_step(words, device.today(), record, standing)
    signs = _records(words, standing) if is_first else []
    if record.day and (streak := day_streak(standing.medals, device.today())) > 1:
        signs.append(badge(words.home_streak(count=streak), "flame"))
    streak_then = day_streak(standing.medals, date.fromisoformat(record.day)) if record.day else 0
    share, answer = wins.sharing(words, device, message, record, streak_then)
    medal = wins.medal_of(words, record) if is_first else None
    parts = (
        el(
            "div",
            medal,
            headline(words.won_title),
            note(sentences.capitalised(wins.manner(words, record))) if is_first else None,
            class_="winner",
            data_medal=medal is not None,
        ),
        figures(
            figure(sentences.duration(game.elapsed_ms()), words.figure_time),
            figure(str(count), words.figure_moves),
            _accuracy(words, record, is_rating) if is_first else None,
        ),
        el("div", *signs, class_="signs") if signs else None,
        *answer,
        actions(
            button(label, step, primary=not is_newcomer, id="result-next"),
            new_game,
            share,
            button(words.watch, watch, id="result-watch"),
        ),
    )
    return Panel("won", tuple(part for part in parts if part))


def _accuracy(words: Words, record: GameRecord, is_rating: bool) -> Node | None:
    """The worker takes some seconds over it."""
    if record.rating and record.rating.accuracy is not None:
        count = record.rating.decisions
        label = words.accuracy_counted(count=count) if count else words.figure_accuracy
        return figure(percent(record.rating.accuracy), label, "good", "accuracy")
    return figure("…", words.figure_accuracy) if is_rating else None


def _records(words: Words, standing: Standing) -> list[Node]:
    return [badge(words.records_beaten[beaten.figure][beaten.among], "trophy") for beaten in standing.records]


def _next_step(words: Words, today: date, record: GameRecord, standing: Standing) -> tuple[str, Intent]:
    if level := standing.next_level:
        return words.next_levels[level], DealAt(level)
    if today not in standing.medals and record.is_from_deal:
        return words.next_daily, OpenDaily(record.variant)
    return words.next_review, Act(Action.REVIEW)
