"""A new player's first days."""

from game import solve
from game.play.catalogue import Catalogue
from game.rules.finish import finishing_line
from game.rules.moves import parse_line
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


def test_a_newcomers_win_leads_on_to_the_next_forgiving_deal():
    tab, leads = Tab(), []
    for _ in range(3):
        (gold,) = (each for each in win(tab).elements() if each.attributes.get("class") == "primary")
        leads.append(gold.attributes["id"])
        tab.press("new")
    assert leads == ["result-new", "result-new", "result-next"]


def test_each_feature_is_introduced_once_in_a_line_of_its_own():
    tab, said = Tab().use("Not now"), []
    for step in [move_once, win, *[lambda tab: tab.press("new").wait(40), move_once] * 5]:
        if offer := step(tab).text("offer"):
            said.append(offer)
            assert step is not win or "You won!" in tab.status, "a screen reader still hears of the win"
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


def test_a_first_games_losing_move_is_pointed_out_once_with_its_reason_and_one_tap_back(monkeypatch):
    monkeypatch.setattr(Catalogue, "starters", [31])
    *sound, move = parse_line(
        "3-F 7.5-6 6.10-2 5.5-1 5.1-2 3.3-7 1.4-4 6.1-1 2.2-4 2.6-4 2.2-7 4.15-7 4-F 4-F 4.1-3 7.13-3 7-F "
        "3-F 6-F 2.6-7 7.2-2 6.1-1 7.9-6"
    )
    tab = Tab().settle().play(*sound).settle()
    before = tab.position
    assert tab.record.used == (), "it counts as help only once it has spoken"
    first, reason = tab.play(move).settle().state.status.message.text.splitlines()
    assert first.startswith("That move loses") and " of " in reason and "warn" in tab.record.used
    assert tab.take_offer().position == before
    assert tab.play(move).settle().play(tab.position.moves()[0]).settle().text("message") == ""
    assert tab.send(Choose("guard", False)).press("undo", "undo").play(move).settle().text("message") == ""


def test_a_link_or_a_number_is_not_guarded():
    opening, number = losing_game()
    tab = Tab(opening._replace(moves=())).play(*opening.moves[: number - 1]).settle()
    assert tab.play(opening.moves[number - 1]).settle().text("message") == "" and tab.record.used == ()


def test_a_sound_move_that_loses_a_deal_of_skill_is_not_the_players_fault(monkeypatch):
    for rating, is_excused in (("hard", True), (None, False)):
        monkeypatch.setattr(CATALOGUE, "rating", lambda variant, number, rating=rating: rating)
        *sound, move = parse_line("4.1-6 7.2-6 6.1-7 6.4-3 2.5-6 2.1-7 4.3-2 3.5-6 5.5-4 2.2-5")
        tab = Tab("#deal=4608").play(*sound)
        before = tab.position
        assert ("not your fault" in tab.play(move).press("rewind").settle().status) is is_excused
        assert tab.position == before
