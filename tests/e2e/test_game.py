"""The controls, the endings, the languages and the tutorial."""

import pytest
from playwright.sync_api import expect

from game import Move, Position, deal
from game.ui.modes.tutorial import STAGES, START
from harness.player import piles_of
from tests.e2e.visits import PHONE, assert_shows, expect_status, follow_link
from tests.games import TRAP, WINS

NUMBER, LINE = WINS["yukon"]
DEAL = deal(NUMBER)


def test_the_controls_act_at_once_and_the_clock_runs(sit):
    player = sit(f"#deal={NUMBER}")
    for action in ("restart", "finish", "rewind"):
        expect(player.page.locator(f'[data-action="{action}"]')).to_be_disabled()
    player.drag(DEAL, LINE[0])
    expect(player.page.locator("#move-count")).to_have_text("1 move")
    expect(player.page.locator("#clock")).not_to_have_text("0:00")
    player.press("restart")
    assert player.piles() == piles_of(DEAL)
    player.press("undo")
    player.press("new")
    assert player.body("deal") != str(NUMBER)
    assert_shows(player, deal(player.body("deal")))
    player.press("undo")
    assert_shows(player, DEAL.play(LINE[0]))


def test_a_face_down_card_gives_nothing_away(sit):
    read = "cards => cards.map((card) => card.outerHTML)"
    first, other = (
        sit(link).page.locator("[data-pile]:not([data-card])").evaluate_all(read)
        for link in ("#deal=1001", "#deal=1002")
    )
    assert len(first) == 21
    assert first == other


def test_a_pasted_position_is_played_and_a_bad_one_stays_text(sit):
    player = sit("#deal=1")
    page = player.page
    player.open_screen("games")
    page.click("summary")
    submit = page.locator("form:has(#position-text) button")
    page.fill("#position-text", "<img src=x> | -")
    submit.click()
    expect(page.locator("form:has(#position-text) [role=alert]")).to_contain_text("“<img src=x>”")
    expect(page.locator("#position-text")).to_have_value("<img src=x> | -")
    page.fill("#position-text", "\ufeff" + str(deal(505)).lower().replace(" | ", "\r\n|"))
    submit.click()
    expect(page.locator("#dialog")).to_be_hidden()
    assert_shows(player, deal(505))
    assert player.body("deal") is None


def test_the_language_comes_from_the_browser_and_changes_in_play(visit):
    player = visit(TRAP, locale="ru-RU", reduced_motion="reduce")
    indices = [player.card(name).locator("b").first for name in ("KS", "QS", "JS", "AS")]
    assert [index.text_content() for index in indices] == ["К", "Д", "В", "Т"]
    expect(player.page.locator("#move-count")).to_have_text("0 ходов")
    player.drag(TRAP, Move.parse("2.1-1"))
    expect(player.page.locator("#move-count")).to_have_text("1 ход")
    player.page.click("#menu")
    player.page.click("#other-language")
    player.reload()
    assert [index.text_content() for index in indices] == ["K", "Q", "J", "A"]
    assert_shows(player, TRAP.play(Move.parse("2.1-1")))
    follow_link(player, "#deal=1&lang=ru")
    expect(player.page.locator("#finish")).to_have_text("Автосбор")


@pytest.mark.parametrize(("language", "word"), [("en", "passengers"), ("ru", "пассажиры")])
def test_the_rules_read_without_any_script(visit, host, language, word):
    page = visit.prepare(java_script_enabled=False).page
    page.goto(f"{host.url}rules-{language}.html")
    expect(page.locator("main")).to_contain_text(word)
    assert page.locator("figure [data-face]").count() > 30
    assert "{{" not in page.content()


def test_the_tutorial_is_offered_once_and_leaves_the_game_alone(visit):
    player = visit(size=PHONE, settings={"speed": "fast"})
    own, notice = player.piles(), player.page.locator("#notice")
    notice.get_by_role("button", name="Teach me").tap()
    positions = [Position.parse(START)]
    for number, (topic, move) in enumerate(STAGES[:-1], 1):
        expect(notice).to_contain_text(f"{number}/7")
        if topic == "patience":
            player.wait_out_repeat(nine := player.grip(player.card("9H")))
            player.page.mouse.click(*nine, button="right")
            expect_status(player, "follow the arrow")
        if move:
            player.tap(positions[-1], move, by_finger=True)
        else:
            player.press("undo")
        positions = [*positions, positions[-1].play(move)] if move else positions[:-1]
        assert_shows(player, positions[-1])
    player.press("finish")
    notice.get_by_role("button", name="Play").tap()
    assert player.piles() == own
    player.reload()
    expect(notice).to_be_hidden()
    player.open_screen("puzzles")
    player.page.click("#tutorial")
    notice.get_by_role("button", name="Skip").tap()
    assert player.piles() == own


def test_every_setting_takes_effect_and_is_remembered_by_the_game_and_the_rules(visit):
    player = visit(TRAP)
    page = player.page
    looks = """() => [...document.querySelectorAll("body, #clock, #slot7, .card, .face, b")].map((each) => {
      const style = getComputedStyle(each);
      return [style.background, style.color, style.fontSize, getComputedStyle(each, "::before").content,
              style.display, style.getPropertyValue("--x"), style.transitionDuration,
              style.getPropertyValue("--back")];
    })"""
    player.open_screen("settings")
    switches = [f"setting-{name}" for name in ("four_colour", "large_index", "left_handed", "mark_movable")]
    for control in ["theme-light", "felt-wine", "back-navy", "speed-none", "setting-clock", *switches]:
        before = page.evaluate(looks)
        page.click(f"#{control}")
        assert page.evaluate(looks) != before, control
    page.keyboard.press("Escape")
    chosen = page.evaluate(looks)
    player.reload()
    assert page.evaluate(looks) == chosen

    page.goto(player.url + "rules-en.html")
    root = page.locator("html")
    assert [root.get_attribute(f"data-{name}") for name in ("theme", "back")] == ["light", "navy"]


def test_sounds_and_haptics_are_off_until_chosen(visit):
    player = visit.prepare(reduced_motion="reduce")
    player.page.add_init_script(
        """window.cues = [];
        navigator.vibrate = () => cues.push("buzz");
        const start = OscillatorNode.prototype.start;
        OscillatorNode.prototype.start = function (time) { cues.push("tone"); start.call(this, time); };"""
    )
    player.open(f"#deal={NUMBER}")
    player.drag(DEAL, LINE[0])
    assert player.page.evaluate("() => cues") == []
    player.open_screen("settings")
    player.page.check("#setting-sound")
    player.page.check("#setting-haptics")
    player.page.keyboard.press("Escape")
    player.drag(DEAL.play(LINE[0]), LINE[1])
    assert player.page.evaluate("() => cues") == ["buzz", "tone"]
