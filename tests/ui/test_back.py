"""Back closes one level, Forward opens it again, and a reload agrees with both."""

import pytest

from game.play.links import Opening
from game.ui.core.intents import OpenCompanion, OpenPuzzle, OpenTutorial, Revisit, Signal, Watch
from game.ui.core.names import ModeName, ScreenName
from tests.ui.games import DEAL, LINE, POSITIONS, shows
from tests.ui.world import Tab

OTHER = Opening.of_deal("yukon", 99)
WAYS_IN = {
    "tutorial": lambda tab: tab.send(OpenTutorial()),
    "puzzle": lambda tab: tab.send(OpenPuzzle()),
    "companion": lambda tab: tab.send(OpenCompanion()),
    "review": lambda tab: tab.press("review"),
    "replay": lambda tab: tab.send(Watch(OTHER._replace(moves=tuple(OTHER.start.moves()[:1])))),
}


def in_view(tab):
    return tab.body("mode"), tab.body("screen")


def playing():
    return Tab(DEAL).play(*LINE[:3])


def is_at_the_table(tab):
    """From where the next Back leaves the site."""
    return in_view(tab) == ("game", None) and tab.history.index == 0


def test_play_adds_no_entry():
    tab = playing().press("undo", "redo", "hint", "restart", "new").settle()
    assert len(tab.history.entries) == 1


@pytest.mark.parametrize("screen", ScreenName)
def test_a_screen_is_one_level(screen):
    tab = playing().open_screen(screen).reloaded()
    assert tab.body("screen") == screen
    assert is_at_the_table(tab.back()) and is_at_the_table(tab := tab.reloaded())
    assert tab.forward().body("screen") == screen


@pytest.mark.parametrize("mode", WAYS_IN)
def test_a_mode_is_one_level_wherever_it_was_opened_from(mode):
    tab = WAYS_IN[mode](playing().open_screen("home").open_screen("more"))
    table = tab.piles()
    tab = tab.reloaded()
    assert in_view(tab) == (mode, None) and tab.piles() == table
    assert is_at_the_table(tab.back()) and shows(tab, POSITIONS[3])
    assert in_view(tab.forward()) == (mode, None) and tab.piles() == table
    assert is_at_the_table(tab.press("leave"))


def test_levels_close_one_at_a_time():
    tab = playing().press("review").send(OpenPuzzle("kings", is_detour=True))
    tab = tab.open_screen("home").use("open-more").use("open-backup").reloaded()
    levels = [("puzzle", "backup"), ("puzzle", "more"), ("puzzle", "home"), ("puzzle", None)]
    levels += [("review", None), ("game", None)]
    assert [in_view(tab), *(in_view(tab.back()) for _ in levels[1:])] == levels
    assert [in_view(tab.forward()) for _ in levels[1:]] == levels[-2::-1]
    assert tab.use("dialog-back").body("screen") == "more" and tab.history.index == 4
    assert is_at_the_table(tab.send(Signal.CLOSE_SCREEN).press("leave", "leave"))


def test_back_does_not_undo_what_was_chosen_on_a_screen():
    tab = playing().open_screen("home").use("open-games").use("variant-russian")
    assert is_at_the_table(tab.back().back()) and tab.body("variant") == "russian"
    assert tab.reloaded().body("variant") == "russian"


@pytest.mark.parametrize("link", ["#screen=settings", "#puzzle=kings", "#tutorial=2", "#companion=1"])
@pytest.mark.parametrize("is_new_tab", [True, False])
def test_what_a_link_opens_closes_to_the_table(link, is_new_tab):
    tab = playing().beside(link) if is_new_tab else playing().follow(link)
    opened = in_view(tab)
    assert tab.fragment == link
    assert is_at_the_table(tab.back()) and shows(tab, POSITIONS[3]) and link not in tab.fragment
    assert in_view(tab.forward()) == opened


def test_back_from_a_linked_game_returns_to_the_one_before():
    tab = playing().follow(OTHER).open_screen("home")
    assert shows(tab.back(), OTHER.start) and shows(tab.back(), POSITIONS[3])
    assert shows(tab.forward(), OTHER.start) and tab.forward().body("screen") == "home"


@pytest.mark.parametrize("mode", [ModeName.REVIEW, ModeName.REPLAY])
def test_a_past_game_is_fetched_for_a_reload(mode):
    tab = playing()
    past = tab.record.id
    tab = tab.press("new").play(tab.position.moves()[0]).send(Revisit(past, mode)).reloaded()
    assert tab.body("mode") == mode and tab.body("deal") == str(DEAL.number)


def test_a_level_that_cannot_be_opened_again_leaves_no_entry_behind():
    tab = playing().press("check").settle().press("show").settle()
    assert tab.body("mode") == "replay"
    assert is_at_the_table(tab.reloaded())
