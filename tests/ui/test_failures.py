"""Each piece of the page is made to raise in turn, once and then for good."""

import pytest

from game.coach import advice as coach
from game.ui.core.effects import ShowFailure, SimpleEffect, StartTimer
from game.ui.core.intents import Signal
from game.ui.modes.game import GameMode
from game.ui.page import status_line
from game.ui.screens import keys
from tests.games import TRAP
from tests.ui.games import DEAL, LINE, POSITIONS, shows
from tests.ui.world import Tab


@pytest.fixture
def tab():
    tab = Tab(DEAL).play(LINE[0]).settle()
    tab.expects_errors = True
    return tab


@pytest.fixture
def breaking(monkeypatch):
    """Makes a function raise the next ``times`` calls, before its work or with ``late`` after it."""

    def break_it(owner, name, times=1, late=False, when=lambda *given: True):
        real, left = getattr(owner, name), [times]

        def broken(*given, **named):
            if not (left[0] and when(*given)):
                return real(*given, **named)
            left[0] -= 1
            if late:
                real(*given, **named)
            raise ZeroDivisionError(name)

        monkeypatch.setattr(owner, name, broken)

    return break_it


def failures_shown(tab):
    return [effect for effect in tab.effects if isinstance(effect, ShowFailure)]


def assert_play_goes_on(tab, made):
    assert shows(tab, POSITIONS[made]) and tab.marked("data-held") == {}
    assert shows(tab.play(LINE[made]), POSITIONS[made + 1])
    assert shows(tab.beside(), POSITIONS[made + 1])


def test_a_handler_that_raises_after_the_move_leaves_the_table_and_the_game_together(tab, breaking):
    breaking(GameMode, "move", late=True)
    tab.play(LINE[1])
    assert len(tab.errors) == 1 and not failures_shown(tab)
    assert_play_goes_on(tab, 2)


def test_a_handler_that_raises_before_the_move_puts_the_cards_back(tab, breaking):
    breaking(GameMode, "touch", when=lambda *given: tab.state.table.selection.held)
    assert_play_goes_on(tab.play(LINE[1]), 1)
    assert len(tab.errors) == 1


def test_a_view_that_raises_on_a_tick_does_not_stop_the_clock(tab, breaking):
    breaking(status_line, "status_of")
    assert tab.wait(3100).text("clock") == "0:03"
    assert len(tab.errors) == 1 and not failures_shown(tab)


def test_a_timer_that_cannot_be_set_is_set_again(tab, breaking):
    breaking(tab.loop, "_perform_in_browser", when=lambda effect: isinstance(effect, StartTimer))
    assert tab.wait(3100).text("clock") == "0:03" and len(tab.errors) == 1


@pytest.mark.parametrize("late", [False, True])
def test_a_painter_that_raises_is_given_the_whole_page_again(tab, breaking, late):
    tab.press("hint").settle()
    breaking(tab.page._painter, "_send", late=late)
    tab.follow("#variant=double&deal=1")
    assert tab.marked("data-glow") == {} and len(tab.errors) == 1
    assert_play_goes_on(tab.press("undo"), 1)


def test_a_save_that_raises_once_is_made_again(tab, breaking):
    breaking(tab.profile, "save_recent")
    assert shows(tab.play(LINE[1]).beside(), POSITIONS[2])
    assert len(tab.errors) == 1 and tab.body("unsaved") is None


def test_a_save_that_keeps_raising_is_told_until_it_is_made(tab, breaking, monkeypatch):
    breaking(tab.profile, "save_recent", times=10**6)
    tab.play(LINE[1]).wait(10_000)
    assert shows(tab, POSITIONS[2]) and "kept the game from being saved" in tab.status
    assert [shown.is_saved for shown in failures_shown(tab)] == [False]
    monkeypatch.undo()
    assert "saved" not in tab.wait(2000).status and failures_shown(tab)[-1].is_saved
    assert shows(tab.beside(), POSITIONS[2])


def test_a_failure_that_repeats_gets_one_message_and_the_table_comes_back(tab, breaking):
    breaking(keys, "build", times=10**6)
    tab.open_screen("keys").wait(5000).open_screen("keys")
    (shown,) = failures_shown(tab)
    assert shown.is_saved and "ZeroDivisionError: build" in shown.details
    assert len(tab.errors) == 1 and tab.body("screen") is None
    assert_play_goes_on(tab, 1)


def test_an_export_that_raises_ends_and_can_be_begun_again(tab, breaking):
    breaking(tab.database, "scan")
    tab.open_screen("backup").use("export")
    assert "An error stopped it" in " ".join(each.text for each in tab.elements())
    assert tab.use("export").find("pass-copy") and len(tab.errors) == 1


@pytest.mark.parametrize("settings", [{}, {"fair_hints": True}])
def test_a_coach_that_raises_once_is_asked_again(breaking, settings):
    expected = Tab(DEAL, settings).press("hint").settle().status
    breaking(coach, "advising")
    tab = Tab(DEAL, settings)
    tab.expects_errors = True
    assert tab.settle().press("hint").settle().status == expected
    assert len(tab.errors) == 1 and not failures_shown(tab)


@pytest.mark.parametrize("settings", [{}, {"fair_hints": True}])
def test_a_coach_that_keeps_raising_is_named_and_the_next_press_asks_again(breaking, monkeypatch, settings):
    expected = Tab(DEAL, settings).press("hint").settle().status
    breaking(coach, "advising", times=10**6)
    tab = Tab(DEAL, settings)
    tab.expects_errors = True
    assert "The coach has not answered" in tab.settle().press("hint").settle().status and tab.body("hint")
    monkeypatch.undo()
    assert tab.press("hint").settle().status == expected


def test_a_search_that_keeps_raising_is_not_called_undecided():
    tab = Tab(TRAP).press("check").break_job()
    assert (tab.status, tab.body("verdict")) == ("An error stopped the search.", None)
    assert "Yes, you can still win" in tab.press("check").settle().status


def test_a_worker_that_cannot_be_loaded_again_offers_a_reload():
    tab = Tab(TRAP).send(Signal.WORKER_FAILED).press("check")
    assert "is restarting" in tab.status and tab.text("offer") == ""
    assert "could not be loaded" in tab.send(Signal.WORKER_FAILED).status
    assert SimpleEffect.RELOAD in tab.take_offer().effects
