"""A new player's first days."""

from game import solve
from game.rules.finish import finishing_line
from game.ui.core.intents import Choose, VisibilityChanged
from tests.ui.games import DEAL, TO_FINISH, losing_game
from tests.ui.world import CATALOGUE, Tab

DAY_MS = 24 * 3600 * 1000


def move_once(tab):
    return tab.play(solve(tab.position).line[0]).wait(40)


def win(tab):
    for move in solve(tab.position).line:
        if not finishing_line(tab.position):
            tab.play(move)
    return tab.press("finish").wait(20_000)


def test_the_first_three_games_that_are_played_are_starters():
    tab, deals = Tab().press("new"), []
    for _ in range(4):
        deals.append(int(tab.body("deal")))
        tab = move_once(tab).press("new").reloaded()
    assert deals[:3] == CATALOGUE.starters[1:4] and deals[3] != CATALOGUE.starters[4]


def test_each_feature_is_introduced_once_in_a_line_of_its_own():
    tab, said = Tab().use("Not now"), []
    for step in [move_once, win, *[lambda tab: tab.press("new").wait(40), move_once] * 5]:
        if offer := step(tab).text("offer"):
            said.append(offer)
    assert said == ["Turn off", "Review", "Try one", "Play it"]


def test_the_warning_is_offered_once_after_long_play_in_a_lost_game():
    opening, number = losing_game()
    tab = Tab(opening._replace(moves=())).play(*opening.moves[:number]).settle()
    tab.profile.note("newcomer", "played", None)
    for _ in range(11):
        tab.play(tab.position.moves()[0]).settle()
    assert tab.text("offer") == "", "that would tell them that this game is lost"
    assert tab.press("new").wait(40).take_offer().profile.settings["warn"]
    assert move_once(tab.send(Choose("warn", False))).press("new").wait(40).text("offer") == ""


def test_the_day_after_a_win_offers_todays_deal_and_a_new_game():
    tab = Tab(DEAL).play(*TO_FINISH).press("finish")
    assert tab.beside().body("screen") is None
    tab.device.ms += DAY_MS
    assert tab.reloaded().body("screen") is None, "a link shows what it names"
    for back in (tab.beside(), tab.follow("").send(VisibilityChanged(True))):
        assert back.body("screen") == "home" and back.find("home-today") and back.find("home-new")
    tab = move_once(tab.press("new"))
    tab.device.ms += DAY_MS
    assert tab.beside().body("screen") is None
