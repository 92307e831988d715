"""The result of a win: its figures, any record beaten, and one good next step."""

from datetime import date

from game.play.store.record import GameRecord
from game.play.store.tally import Standing
from game.play.summaries import day_streak
from game.text import sentences
from game.ui.coaching import percent
from game.ui.intents import Act, DealAt, Enter, Intent, OpenDaily
from game.ui.lookups import StandingOf
from game.ui.names import Action, ModeName
from game.ui.nodes import Node, el
from game.ui.state import State
from game.ui.view import wins
from game.ui.widgets import Panel, actions, badge, button, figure, figures, headline, note, notice


def panel(state: State) -> Panel | None:
    """None until the store has answered, so that no button changes under a finger."""
    words, game, count = state.words, state.session.game, state.show.frame.move_count
    record, new_game = game.record, button(words.new_game, Act(Action.NEW), id="result-new")
    watch = Enter(ModeName.REPLAY, state.mode.whole)
    if record.win is None:
        watching = button(words.watch, watch, primary=True) if count else None
        return notice("won", words.their_win_title, words.their_win(count=count), watching, new_game)
    standing = state.findings.of(StandingOf(record.id))
    if standing is None:
        return None
    # A later win of the same game has its own figures, but the first keeps the medal.
    is_first = record.win.ms == game.elapsed_ms()
    label, step = _next_step(state, record, standing)
    signs = _records(state, standing) if is_first else []
    other, answer = button(words.watch, watch, id="result-watch"), list[Node]()
    if record.day:
        streak = day_streak(standing.medals, state.today)
        signs += [badge(words.home_streak(count=streak), "flame")] * (streak > 1)
        other, answer = wins.sharing(state, record, date.fromisoformat(record.day), streak)
    parts = (
        el(
            "div",
            wins.medal_of(words, record) if is_first else None,
            headline(words.won_title),
            note(sentences.capitalised(wins.manner(words, record))) if is_first else None,
            class_="winner",
        ),
        figures(
            figure(sentences.duration(game.elapsed_ms()), words.figure_time),
            figure(str(count), words.figure_moves),
            _accuracy(state, record) if is_first else None,
        ),
        el("div", *signs, class_="signs") if signs else None,
        *answer,
        actions(button(label, step, primary=True, id="result-next"), new_game, other),
    )
    return Panel("won", tuple(part for part in parts if part))


def _accuracy(state: State, record: GameRecord) -> Node | None:
    """The worker takes some seconds over it."""
    study = state.ratings.get(record.id)
    if record.rating:
        return figure(percent(record.rating.accuracy), state.words.figure_accuracy, "good", "accuracy")
    return figure("…", state.words.figure_accuracy) if study and not study.has_failed else None


def _records(state: State, standing: Standing) -> list[Node]:
    return [
        badge(state.words.records_beaten[beaten.figure][beaten.among], "trophy")
        for beaten in standing.records
    ]


def _next_step(state: State, record: GameRecord, standing: Standing) -> tuple[str, Intent]:
    if level := standing.next_level:
        return state.words.next_levels[level], DealAt(level)
    if state.today not in standing.medals and record.is_from_deal:
        return state.words.next_daily, OpenDaily(record.variant)
    return state.words.next_review, Act(Action.REVIEW)
