"""The player's game: controls, links, screens and languages."""

import json
from datetime import date

import pytest

from game import Move, deal
from game.cli.site.sources import STATIC
from game.play.links import Opening
from game.text.words import LANGUAGES
from game.ui.core.intents import Signal, VisibilityChanged
from game.ui.core.names import ScreenName
from tests.games import NEARLY_WON, TRAP
from tests.ui.games import DEAL, LINE, POSITIONS, TO_FINISH, shows
from tests.ui.world import ADDRESS, CATALOGUE, Tab

DAILY = json.loads((STATIC / "deals" / "daily.json").read_bytes())


def faults(tab):
    return [each.text for each in tab.elements() if each.attributes.get("role") == "alert" and each.text]


def test_restart_and_new_act_at_once_and_can_be_undone():
    tab = Tab(DEAL)
    assert not any(map(tab.can, ("undo", "redo", "restart", "finish", "rewind")))
    assert tab.play(LINE[0]).text("move-count") == "1 move"
    assert shows(tab.press("restart"), POSITIONS[0])
    assert tab.press("undo", "new").body("deal") != "4" and shows(tab, deal(tab.body("deal")))
    assert shows(tab.press("undo"), POSITIONS[1])


def test_safe_cards_go_up_when_asked_and_one_undo_takes_all_back():
    tab = Tab(TRAP, settings={"auto_up": True}).play(Move.parse("2.1-1"))
    assert "7S" in tab.piles()["F4"]
    assert shows(tab.press("undo"), TRAP)


def test_the_clock_starts_with_the_first_move_and_stops_while_hidden():
    tab = Tab(DEAL).wait(600_000).play(LINE[0])
    assert (tab.text("clock"), tab.wait(120_100).text("clock")) == ("0:00", "2:00")
    assert tab.beside().text("clock") == "2:00"
    assert (
        tab.send(VisibilityChanged(False))
        .wait(1_800_000)
        .send(VisibilityChanged(True))
        .wait(1000)
        .text("clock")
        == "2:01"
    )


def test_the_clock_leaves_out_the_computers_sleep():
    tab = Tab(DEAL).play(LINE[0]).wait(60_000)
    tab.device.ms += 8 * 3600_000
    assert tab.play(LINE[1]).wait(10_000).reloaded().text("clock") == "1:14"


def test_a_win_counts_once_whatever_follows():
    tab = Tab(DEAL)
    assert tab.figures()["played"] == "0"
    first = tab.play(*TO_FINISH).press("finish").record.win
    tab = tab.press("undo", "redo", "restart").play(*TO_FINISH).press("finish").reloaded()
    assert tab.record.win == first
    assert tab.figures().items() >= {"played": "1", "won": "1", "unaided": "1", "streak": "1"}.items()


def test_a_set_position_is_won_at_the_auto_finish_but_sets_no_record():
    tab = Tab(NEARLY_WON).click("QS")
    expected = {
        "won": "1",
        "unaided": "0",
        "streak": "0",
        "best_streak": "0",
        "best_time": "–",
        "fewest_moves": "–",
    }
    assert tab.figures().items() >= expected.items()
    assert "From a set position" in tab.press("finish").keys("Escape").panel


def test_a_tap_ends_the_celebration():
    tab = Tab(NEARLY_WON).click("QS").press("finish").wait(1000)
    assert tab.attribute("table", "data-cheering") == ""
    assert tab.click("KS").attribute("table", "data-cheering") is None


def test_a_variant_a_level_and_a_number_can_be_chosen():
    tab = Tab().open_screen("games").use("variant-russian").use("level-hard").use("deal-new")
    assert "hard" in tab.text("deal-name") and tab.settle().body("verdict") == "won"
    tab.open_screen("games").submit("deal-number", "12x")
    assert faults(tab)[0].startswith("“12x” is not a deal number")
    assert tab.submit("deal-number", " #99 999 999 999 999 999 999 ").body("deal") == "9" * 20
    assert shows(tab, deal(10**20 - 1, "russian")) and tab.body("screen") is None


def test_a_pasted_position_is_played():
    tab = (
        Tab()
        .open_screen("games")
        .submit("position-text", "\ufeff" + str(TRAP).lower().replace(" | ", "\r\n|"))
    )
    assert shows(tab, TRAP) and tab.body("deal") is None


def test_the_number_of_a_won_deal_deals_it_again():
    tab = Tab(DEAL).play(*TO_FINISH).open_screen("games").submit("deal-number", "4")
    assert shows(tab, POSITIONS[0])


def test_each_variant_keeps_its_game():
    tab = Tab(DEAL).play(*LINE[:3]).open_screen("games").use("variant-double").reloaded()
    assert tab.body("variant") == "double"
    assert shows(tab.open_screen("games").use("variant-yukon"), POSITIONS[3])


def test_the_language_comes_from_the_browser_and_changes_in_play():
    tab = Tab(TRAP, language="ru-RU")
    assert (tab.marked("text")["QS"], tab.text("move-count")) == ("Д", "0 ходов")
    tab.open_screen("home").use("other-language")
    assert (tab.marked("text")["QS"], tab.text("move-count")) == ("Q", "0 moves")
    tab = tab.reloaded()
    assert tab.attribute("root", "lang") == "en" and shows(tab, TRAP)
    assert tab.follow("#deal=1&lang=ru").press("new").fragment == "#lang=ru"
    assert tab.attribute("root", "lang") == "ru"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("screen", ScreenName)
def test_every_screen_opens_over_the_game_and_escape_closes_it(screen, language):
    tab = Tab(DEAL, language=language).play(LINE[0]).open_screen(screen)
    assert tab.body("screen") == screen and tab.find("dialog-title").text
    assert shows(tab.keys("z", "Escape"), POSITIONS[1]) and tab.body("screen") is None


# Links


def test_shared_links_open_the_deal_the_position_and_the_game():
    tab = Tab(DEAL).play(*LINE[:5]).open_screen("share")
    for name, shown in [("deal", 0), ("position", 5), ("game", 5)]:
        friend = Tab(tab.find(f"share-{name}").attributes["value"].removeprefix(ADDRESS))
        assert shows(friend, POSITIONS[shown])
    assert shows(friend.press(*["undo"] * 5), POSITIONS[0])


def test_a_link_resumes_its_game_and_any_other_leaves_a_way_back():
    tab = Tab(DEAL).play(LINE[0]).reloaded()
    assert shows(tab, POSITIONS[1]) and tab.fragment == DEAL.fragment()
    tab = tab.beside("#variant=yukon&deal=77")
    assert shows(tab, deal(77))
    assert shows(tab.take_offer(), POSITIONS[1]) and tab.fragment == ""


def test_the_way_back_leads_to_the_variants_own_game():
    russian = Opening.of_deal("russian", 33)
    tab = Tab(russian).play(russian.start.moves()[0]).follow(DEAL).play(LINE[0])
    assert tab.follow("#variant=russian&deal=35").take_offer().body("deal") == "33"


@pytest.mark.parametrize(
    ("fragment", "reason"),
    [
        ("#variant=spider&deal=1", "unknown variant “spider”"),
        ("#deal=0", "not a deal number"),
        ("#deal=1&moves=1.1-1", "move 1, 1.1-1, is illegal"),
        ("#deal=1&moves=" + "1-F%20" * 40_000, "limit of 200 KB"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_link_gives_its_reason_and_a_playable_game(fragment, reason):
    for tab in (Tab(fragment), Tab().press("check").settle().follow(fragment)):
        assert reason in tab.status
        position = deal(tab.body("deal"))
        assert shows(tab.play(position.moves()[0]), position.play(position.moves()[0]))


@pytest.mark.parametrize("screen", ["home", "daily", "statistics", "settings", "backup"])
def test_a_link_opens_a_screen_over_the_players_game(screen):
    tab = Tab(DEAL).play(LINE[0]).beside(f"#screen={screen}").reloaded()
    assert tab.body("screen") == screen and shows(tab, POSITIONS[1])
    assert tab.send(Signal.CLOSE_SCREEN).fragment == ""
    assert tab.follow(f"#screen={screen}").body("screen") == screen


def test_a_link_opens_the_deal_of_a_day():
    tab = Tab("#daily=2026-12-25&variant=russian")
    assert shows(tab, deal(DAILY["russian"][24], "russian")) and tab.record.day == "2026-12-25"
    later = deal(CATALOGUE.daily("yukon", date(2027, 12, 1)))
    assert shows(tab.follow("#daily=2027-12-01"), later) and tab.record.day is None


def test_a_move_on_a_table_that_another_tab_has_changed_undoes_nothing():
    first = Tab(DEAL).play(LINE[0])
    first.beside().play(*LINE[1:3])
    first.database.is_slow = True
    first.play(LINE[1]).database.serve()
    assert shows(first, POSITIONS[3]) and "another tab" in first.status
