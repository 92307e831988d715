"""The result of a win, the daily deal, the statistics and the history."""

import json
from datetime import date, timedelta

import pytest

from game import solve
from game.play.links import Opening
from game.play.store.backend import MemoryFile
from game.play.store.record import Review
from game.rules.finish import finishing_line
from game.text.words import LANGUAGES
from game.ui.core import effects
from game.ui.core.device import Ability
from game.ui.core.intents import Choose, Delete, Import, ScreenMessage, Signal
from tests.games import NEARLY_WON
from tests.play.frozen import exported_sample
from tests.ui.games import DEAL, LINE
from tests.ui.world import ADDRESS, CATALOGUE, Tab

TODAY = date(2027, 1, 10)
DAY_MS = 24 * 3600 * 1000


def win(tab, seconds=60, detour=()):
    """Win the game on the table, and skip the cheer."""
    first, *rest = solve(tab.position).line
    tab.play(first).press(*detour)
    if detour[-1:] in (("undo",), ("restart",)):
        tab.play(first)
    tab.wait(seconds * 1000)
    for move in rest:
        if not finishing_line(tab.position):
            tab.play(move)
    return tab.press("finish").keys("Escape")


def again(tab):
    return tab.open_screen("games").submit("deal-number", tab.body("deal"))


def shown(tab):
    return " ".join(each.text for each in tab.elements() if each.tag in ("h2", "h3", "p", "dl", "span", "li"))


def day_link(days_ago):
    return f"#daily={TODAY - timedelta(days_ago)}"


def test_the_result_waits_for_the_cheer_which_a_tap_or_escape_skips():
    for skip in (lambda tab: tab.click("KS"), lambda tab: tab.keys("Escape"), lambda tab: tab.wait(20_000)):
        tab = Tab(NEARLY_WON).click("QS").press("finish").wait(1000)
        assert tab.panel == "" and "You won!" in tab.status
        assert "You won!" in skip(tab).panel and "You won!" in tab.reloaded().panel


@pytest.mark.parametrize(
    ("detour", "metal", "manner"),
    [
        ((), "gold", "No undo, no help"),
        (("undo",), "silver", "With undo, no help"),
        (("restart",), "silver", "With a restart, no help"),
        (("hint",), "bronze", "With help"),
    ],
)
def test_the_result_and_the_history_say_how_the_game_was_won(detour, metal, manner):
    tab = win(Tab(DEAL), detour=detour)
    for _ in ("the result", "the history"):
        assert manner in shown(tab) and "1:00" in shown(tab)
        assert [
            each.attributes["data-metal"] for each in tab.elements() if "data-metal" in each.attributes
        ] == [metal]
        tab.open_screen("statistics")


def test_only_a_win_without_help_beats_a_record_and_those_with_no_undo_stand_apart():
    tab = win(Tab(DEAL), 100)
    assert "best time" not in shown(tab).lower()
    assert "best time" not in shown(win(again(tab), 10, ("hint",))).lower()
    assert "Your best time" in shown(win(again(tab), 50, ("undo",)))
    assert "Best time with no undo" in shown(win(again(tab), 70))
    assert "best time" not in shown(win(again(tab), 70)).lower()
    assert tab.figures().items() >= {"best_time": "0:50", "gold_best_time": "1:10", "won": "5"}.items()


def test_the_next_step_is_todays_deal_then_the_review_and_after_three_clean_wins_the_next_level():
    tab = win(Tab())
    assert tab.use("Today’s deal").record.day == str(TODAY)
    assert win(tab).find("result-next").name == "Review"
    assert win(tab.press("new")).find("result-next").name == "Review"
    tab = win(tab.press("new")).use("Try a medium deal")
    assert tab.record.level == "medium" and tab.press("new").record.level == "medium"


def test_the_result_gives_the_accuracy_once_it_is_worked_out():
    tab = Tab(NEARLY_WON).click("QS").press("finish").keys("Escape")
    assert "Accuracy…" in shown(tab.wait(100))
    worked_out = "accuracy over 1 decision100%"
    assert worked_out in shown(tab.study()) and worked_out in shown(tab.reloaded())


def test_a_win_has_its_result_when_the_other_games_cannot_be_read():
    tab = Tab(DEAL)
    tab.database.is_blocked = True
    assert "You won!" in win(tab).panel


@pytest.mark.parametrize(
    ("language", "name"),
    [("en", "10 January · may need luck"), ("ru", "10 January · как повезёт")],
    ids=LANGUAGES,
)
def test_the_daily_deal_is_named_by_its_date_and_rated(language, name, monkeypatch):
    todays = CATALOGUE.daily("yukon", TODAY)
    monkeypatch.setattr(CATALOGUE, "rating", lambda variant, number: "luck" if number == todays else "easy")
    tab = Tab(language=language).open_screen("home")
    assert name in tab.find("home-today").text
    assert tab.use("home-today").text("deal-name") == name


def test_days_won_make_a_streak_and_fill_the_month():
    tab = Tab()
    for days_ago, detour in [(3, ()), (1, ("hint",)), (0, ("undo",))]:
        win(tab.follow(day_link(days_ago)), detour=detour)
    assert "2 days in a row" in shown(tab)
    tab.open_screen("daily")
    names = [tab.find(f"day-2027-01-{day:02}").name for day in range(7, 11)]
    assert names == ["7 January, gold", "8 January", "9 January, bronze", "10 January, silver"]
    assert "Won: 3 of 31" in shown(tab) and not tab.find("day-2027-01-11").is_enabled
    assert "4 days in a row" in shown(win(tab.use("day-2027-01-08")))
    tab.open_screen("daily")
    for is_alive in (True, False):  # Left open over two midnights.
        tab.device.ms += DAY_MS
        assert ("4 days in a row" in shown(tab.wait(0))) is is_alive


def test_the_calendar_shows_a_won_days_own_facts_and_marks_a_begun_one():
    tab = Tab()
    for days_ago in (5, 4, 1, 0):
        win(tab.follow(day_link(days_ago)))
    tab.follow(day_link(2)).play(tab.position.moves()[0]).open_screen("daily")
    assert [tab.find(f"day-2027-01-0{day}").name for day in (7, 8)] == ["7 January", "8 January, begun"]
    for day, streak in ((5, False), (6, True)):
        text = tab.use(f"day-2027-01-0{day}").use("share-result").effects[-1].text
        assert f"{day} January" in text and ("2 days in a row" in text) is streak
    assert tab.body("screen") == "daily" and tab.use("day-2027-01-08").text("move-count") == "1 move"


def test_any_win_can_be_shared_with_a_link_to_its_deal():
    text = win(Tab("#deal=4")).use("Share").effects[-1].text
    assert text.endswith(f"{ADDRESS}#variant=yukon&deal=4") and "moves=" not in text


def test_a_day_played_again_keeps_its_best_medal():
    tab = win(Tab(day_link(0)), detour=("undo",))
    for detour, name in [(("hint",), "silver"), ((), "gold")]:
        win(tab.open_screen("daily").use("Play again"), detour=detour)
        assert tab.open_screen("daily").find(f"day-{TODAY}").name == f"10 January, {name}"


@pytest.mark.parametrize("variant", ["yukon", "russian"])
def test_a_shared_result_spoils_nothing_and_links_to_the_same_day(variant):
    tab = win(Tab(f"{day_link(1)}&variant={variant}"))
    text = tab.use("Share").effects[-1].text
    title, result, picture, link = text.split("\n")
    assert len(picture) == 10 and picture[-1] == "🟨" and "🟩" in picture
    assert title.endswith(" · 9 January") and result == f"🥇 1:00 · {tab.record.win.moves} moves"
    friend = Tab(link.removeprefix(ADDRESS))
    assert (friend.record.deal, friend.record.day, friend.record.tree) == (tab.record.deal, "2027-01-09", "")
    tab.device.abilities.add(Ability.SHARE)
    assert isinstance(tab.send(Signal.DEVICE_CHANGED).use("Share").effects[-1], effects.ToSheet)
    tab.send(ScreenMessage(tab.record.id, "No copying here.", is_fault=True))
    assert [each.text for each in tab.elements() if each.tag == "textarea"] == [text]


def test_a_win_from_the_release_is_never_claimed_as_one_without_undo():
    tab = Tab().send(Import(MemoryFile(exported_sample(1).encode())))
    tab.follow("#variant=yukon").open_screen("statistics")
    assert "No undo," not in shown(tab) and "With undo" not in shown(tab)
    assert tab.figures().items() >= {"won": "2", "gold_unaided": "0"}.items()


@pytest.mark.parametrize("language", LANGUAGES)
def test_statistics_show_the_trends_and_lead_from_the_commonest_mistake_to_its_lesson(language):
    tab = Tab(language=language)
    for number, accuracy in enumerate((0.6, 0.7, 0.95), 1):
        game = Opening.of_deal("yukon", number)
        tab.follow(game).play(game.start.moves()[0])
        tab.state.session.note_review(tab.record.id, Review(accuracy, {"kings": 1, "twins": number % 2}, 1))
    tab.open_screen("statistics")
    charts = [each.name for each in tab.elements() if each.attributes.get("class") == "plot"]
    assert len(charts) == 2 and "60%" in charts[0] and "75%" in charts[0]
    assert tab.words.mistake_names["kings"] in tab.find("mistake-lesson").text
    assert tab.use("mistake-lesson").body("mode") == "puzzle"


def test_the_history_opens_a_review_and_deletes_only_after_confirming():
    tab = win(Tab(DEAL))
    won = tab.record.id
    tab.follow("#deal=77").open_screen("statistics")
    assert tab.use(f"review-{won}").body("mode") == "review" and tab.body("deal") == "4"
    tab.press("leave").open_screen("statistics").use(f"more-{won}").use("delete-game").use("Keep")
    assert tab.figures()["won"] == "1"
    tab.open_screen("statistics").use(f"more-{won}").use("delete-game").use("confirm-delete")
    assert tab.figures()["played"] == "0"


def test_clearing_asks_first_and_keeps_the_game_in_play():
    tab = again(win(Tab(DEAL))).play(LINE[0]).open_screen("statistics").use("clear-statistics")
    assert tab.statistics()["yukon"].played == 2
    assert tab.use("confirm-delete").figures().items() >= {"played": "1", "won": "0"}.items()


def test_help_before_the_first_move_stays_with_the_day():
    tab = Tab(day_link(0)).settle().press("show").settle().press("leave", "new")
    tab.play(tab.position.moves()[0])
    assert "With help" in shown(win(tab.reloaded().follow(day_link(0))))


def test_a_days_deal_typed_again_is_still_that_days():
    assert again(win(Tab(day_link(0)))).record.day == str(TODAY)


def test_looking_back_over_a_win_after_a_restart_changes_no_figure():
    tab = win(Tab(DEAL).play(LINE[0]).wait(70_000).press("restart"))
    result = shown(tab.wait(40)).strip()
    assert shown(tab.press(*["undo"] * 3).wait(5000).press(*["redo"] * 3)).strip() == result


def test_a_win_does_not_show_the_accuracy_of_its_first_moves():
    tab = Tab(DEAL).play(LINE[0])
    tab.state.session.note_review(tab.record.id, Review(0.5, {"kings": 1}, 1))
    assert "accuracy 50%" in shown(tab.open_screen("statistics"))
    assert "50%" not in shown(win(tab.keys("Escape")).open_screen("statistics"))
    assert tab.statistics()["yukon"].recent[0].accuracy is None


@pytest.mark.parametrize(
    "damage",
    [
        {"deal": "#4"},
        {"win": {"ms": 1, "moves": 1, "line": "?", "help": [], "finished": True, "undo": False}},
    ],
)
def test_a_damaged_game_on_the_table_is_set_aside(damage):
    tab = Tab(DEAL).play(LINE[0])
    name, records = f"game:{tab.record.id}", tab.storage.records
    records[name] = json.dumps(json.loads(records[name]) | damage)
    assert "set aside" in tab.beside().settle().status


def test_a_kind_of_mistake_that_has_no_lesson_is_passed_over():
    tab = Tab(DEAL).play(LINE[0])
    tab.state.session.note_review(tab.record.id, Review(0.5, {"lesson": 1}, 1))
    assert tab.open_screen("statistics").find_all("mistake-lesson") == []


def test_a_cleared_win_does_not_come_back_from_another_tab():
    tab = win(Tab(DEAL))
    other = tab.beside()
    tab.send(Delete(None))
    assert other.hear_other_tabs().body("state") == "playing"
    assert other.figures()["played"] == tab.hear_other_tabs().figures()["played"] == "0"


def test_a_look_at_the_warning_counts_as_help():
    tab = Tab(DEAL).play(LINE[0]).settle().send(Choose("warn", True), Choose("warn", False))
    assert tab.record.used == ("warn",)
