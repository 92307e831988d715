"""The home screen, pausing, sharing and the settings."""

import pytest

from game.coach.sight import Sight
from game.play.settings import OPTIONS
from game.ui.core.device import Ability
from game.ui.core.effects import ToClipboard, ToSheet
from game.ui.core.intents import ScreenMessage
from game.ui.core.names import ScreenName
from tests.ui.games import DEAL, LINE, POSITIONS, shows
from tests.ui.world import ADDRESS, CATALOGUE, Tab


@pytest.mark.parametrize(("key", "clock"), [("p", "0:08"), ("l", "1:08")])
def test_a_screen_stops_the_clock_unless_it_is_the_list_of_moves(key, clock):
    tab = Tab(DEAL).play(LINE[0]).wait(5000).keys(key).wait(60_000)
    assert tab.use("Close").wait(3100).text("clock") == clock


def test_home_says_where_the_game_stands_and_goes_on_with_it():
    tab = Tab(DEAL).open_screen("home")
    assert tab.find("go-on").text.startswith("Play Yukon · #4")
    tab.use("go-on").play(*LINE[:2]).wait(7000).open_screen("home")
    assert tab.find("go-on").text == "Continue Yukon · 2 moves · 0:07"
    assert tab.use("go-on").body("screen") is None and shows(tab, POSITIONS[2])


def test_home_deals_by_variant_and_level_and_the_other_game_waits():
    tab = Tab(DEAL).play(LINE[0]).open_screen("home").use("open-games")
    tab.use("variant-russian").use("level-hard").use("dialog-back")
    assert tab.find("home-new").text == "New game Russian · Hard"
    tab.use("home-new")
    assert tab.body("screen") is None and tab.text("variant-name") == "Russian Solitaire"
    assert tab.text("deal-name").endswith("hard")
    assert shows(tab.open_screen("games").use("variant-yukon").use("dialog-close"), POSITIONS[1])


def test_the_rules_are_those_of_the_variant_in_play():
    tab = Tab(DEAL).open_screen("home")
    assert tab.find("open-rules").attributes["href"] == "rules-en.html"
    tab.use("open-games").use("variant-double").use("dialog-close").open_screen("home")
    assert tab.find("open-rules").attributes["href"] == "rules-double-en.html"


def test_a_screen_has_at_most_one_gold_action():
    tab = Tab(DEAL).play(LINE[0])
    for screen in ScreenName:
        gold = [
            each
            for each in tab.open_screen(screen).elements()
            if "primary" in each.attributes.get("class", "")
        ]
        assert len(gold) <= 1 and (gold or screen is not ScreenName.HOME), screen


def test_share_uses_the_devices_sheet_or_else_copies_in_one_tap():
    tab, link = Tab(DEAL).open_screen("share"), ADDRESS + DEAL.fragment()

    def passed_on(control):
        tab.effects.clear()
        return [
            (type(each), each.text)
            for each in tab.use(control).effects
            if isinstance(each, ToSheet | ToClipboard)
        ]

    assert passed_on("send-deal") == [(ToClipboard, link)]
    assert "Copied" not in tab.find("send-deal").text
    assert "Copied" in tab.send(ScreenMessage("deal", "Copied.")).find("send-deal").text
    tab.device.abilities.add(Ability.SHARE)
    tab.open_screen("share")
    assert passed_on("send-deal") + passed_on("copy-deal") == [(ToSheet, link), (ToClipboard, link)]


def test_share_shows_the_addresses_only_when_copying_has_failed():
    def is_unfolded():
        return any("open" in each.attributes for each in tab.elements() if each.tag == "details")

    tab = Tab(DEAL).open_screen("share")
    assert not is_unfolded()
    tab.send(ScreenMessage("deal", "Copy it by hand.", is_fault=True))
    assert is_unfolded()


def test_the_settings_screen_changes_each_setting_in_place():
    tab = Tab(DEAL).open_screen("settings")
    for name in OPTIONS.keys() - {"level", "puzzle_length", "tutorial_offered", "erasing_told"}:
        before = tab.profile.settings[name]
        other = next(each for each in OPTIONS[name][::-1] if each != before)
        tab.use(f"setting-{name}" if isinstance(before, bool) else f"{name}-{other}")
        assert tab.profile.settings[name] == other and tab.body("screen") == "settings"


def test_the_companion_shares_no_face_down_card_and_says_so():
    tab = Tab(f"#position={Sight.of(DEAL.start)}").open_screen("share")
    assert "how many lie face down" in tab.find("send-text").text


def test_a_device_with_no_keyboard_is_offered_nothing_about_keys():
    def offered(tab):
        setting = tab.open_screen("settings").find_all("setting-letter_keys")
        return len(setting), len(tab.open_screen("more").find_all("open-keys"))

    tab = Tab()
    assert offered(tab) == (1, 1)
    tab.device.abilities.remove(Ability.TYPE)
    assert offered(tab) == (0, 0)


def test_a_level_promises_only_what_was_measured():
    tab = Tab().open_screen("games").use("level-hard")
    assert f"wins {int(CATALOGUE.sound_wins('yukon', 'hard') * 100)} games in 100" in tab.text("dialog")
    assert "in 100" not in tab.use("level-any").text("dialog")
