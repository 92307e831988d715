"""Run by test_recipes.py in its copy of the project, which has the variant "wide" and the language "de"."""

from game import Move, deal
from game.cli.site.completeness import check_completeness
from game.cli.site.first_paint import first_paint_data
from game.cli.site.front_page import front_pages
from game.cli.site.rules_page import rules_pages
from game.cli.site.sources import ROOT
from game.rules.variants import parse_variant
from game.ui.core.intents import OpenCompanion, OpenDaily, Signal
from game.ui.core.names import ScreenName
from tests.ui.world import Tab


def check_the_build():
    check_completeness()
    page = (ROOT / "index.html").read_text("utf-8")
    first_paint = first_paint_data(page)
    assert "de.html" in front_pages(page)
    assert "de" in first_paint["words"] and "wide" in first_paint["backs"]
    assert 'href="rules-de.html"' in rules_pages("")["rules-en.html"]


def choose_both():
    assert Tab(language="de-AT", has_worker=False).words.language == "de"
    tab = Tab().open_screen("home").use("other-language").use("other-language")
    tab.open_screen("games").use("variant-wide")
    assert tab.attribute("root", "lang") == "de" and len(tab.position.columns) == 8
    assert parse_variant(tab.text("variant-name")) == tab.position.variant
    return tab.send(Signal.CLOSE_SCREEN)


def open_every_screen(tab):
    for screen in ScreenName:
        assert tab.open_screen(screen).body("screen") == screen and tab.elements()
    assert tab.open_screen("settings").use("language-ru").use("language-de").attribute("root", "lang") == "de"
    tab.send(Signal.CLOSE_SCREEN)


def win_by_hints(tab):
    for _ in range(300):
        if tab.can("finish"):
            break
        tab.play(Move.parse(tab.settle().press("hint").settle().body("hint")))
    assert tab.press("finish").wait(10_000).body("state") == "won"
    assert tab.reloaded().figures()["won"] == "1"


def main():
    check_the_build()
    tab = choose_both()
    open_every_screen(tab)
    win_by_hints(tab)
    assert tab.send(OpenDaily("wide")).position in [deal(number, "wide") for number in (4, 5, 6)]
    assert tab.send(OpenCompanion()).body("mode") == "companion"
    print("played", tab.record.variant, "in", tab.words.language)


if __name__ == "__main__":
    main()
