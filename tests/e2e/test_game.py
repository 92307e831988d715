"""The controls, the endings, the languages and the tutorial."""

import pytest
from playwright.sync_api import expect

from game import Move, Position, deal
from game.ui.modes.tutorial import LESSONS, START
from tests.e2e.visits import PHONE, assert_shows, expect_status, follow_link, saved_game, set_hidden
from tests.games import SHUTTLE, TRAP, WINS, table

NUMBER, LINE = WINS["yukon"]
DEAL = deal(NUMBER)


def test_restart_and_new_act_at_once_and_can_be_undone(visit):
    player = visit(f"#deal={NUMBER}")
    for action in ("undo", "redo", "restart", "finish", "rewind"):
        expect(player.page.locator(f'[data-action="{action}"]')).to_be_disabled()
    player.drag(DEAL, LINE[0])
    expect(player.page.locator("#move-count")).to_have_text("1 move")
    player.press("restart")
    assert_shows(player, DEAL)
    player.press("undo")
    player.press("new")
    assert player.body("deal") != str(NUMBER)
    assert_shows(player, deal(player.body("deal")))
    player.press("undo")
    assert_shows(player, DEAL.play(LINE[0]))


def test_a_face_down_card_gives_nothing_away(visit):
    player = visit("#deal=1")
    read = "cards => cards.map((card) => card.outerHTML)"
    first = player.page.locator("[data-pile]:not([data-card])").evaluate_all(read)
    other = visit("#deal=2").page.locator("[data-pile]:not([data-card])").evaluate_all(read)
    assert len(first) == 21
    assert first == other


def test_a_variant_a_level_and_a_number_can_be_chosen(visit):
    player = visit()
    page = player.page
    player.open_screen("games")
    page.check("#variant-russian")
    page.check("#level-hard")
    page.click("#deal-new")
    expect(page.locator("#deal-name")).to_contain_text("hard")
    assert player.wait_for_body("verdict") == "won"
    player.open_screen("games")
    page.fill("#deal-number", "12x")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert").first).to_contain_text("“12x” is not a deal number")
    page.fill("#deal-number", " #99 999 999 999 999 999 999 ")
    page.keyboard.press("Enter")
    assert player.body("deal") == "9" * 20
    assert_shows(player, deal(10**20 - 1, "russian"))


def test_a_pasted_position_is_played_and_a_bad_one_stays_text(visit):
    player = visit()
    page = player.page
    player.open_screen("games")
    submit = page.locator("form:has(#position-text) button")
    page.fill("#position-text", "<img src=x> | -")
    submit.click()
    expect(page.locator("form:has(#position-text) [role=alert]")).to_contain_text("“<img src=x>”")
    expect(page.locator("#position-text")).to_have_value("<img src=x> | -")
    page.fill("#position-text", "\ufeff" + str(TRAP).lower().replace(" | ", "\r\n|"))
    submit.click()
    assert_shows(player, TRAP)
    assert player.body("deal") is None


def test_only_a_shuttle_left_is_stuck_and_no_hint_offers_it(visit):
    player = visit(SHUTTLE)
    player.wait_for_body("state", "stuck")
    player.press("hint")
    expect_status(player, "stuck and lost")
    assert player.body("hint") is None
    player.drag(SHUTTLE, Move.parse("1.1-2"))
    assert player.body("state") == "stuck"
    player.press("undo")
    player.page.locator("#notice").get_by_role("button", name="New game").click()
    assert player.body("state") == "playing"


@pytest.mark.parametrize(
    "position",
    [table("<7S> KS"), table("<7S> 9H 8S", "<8D> 9D")],
    ids=["a king to an empty column", "after a sideways move"],
)
def test_no_false_end(visit, position):
    player = visit(position)
    player.wait_for_body("verdict")
    assert player.body("state") == "playing"


def test_the_clock_starts_with_the_first_move_and_stops_while_hidden(visit):
    player = visit.prepare()
    player.page.clock.install()
    player.open(f"#deal={NUMBER}")
    clock = player.page.locator("#clock")
    player.page.clock.fast_forward("10:00")
    player.drag(DEAL, LINE[0])
    expect(clock).to_contain_text("0:0")
    player.page.clock.fast_forward("02:00")
    expect(clock).to_contain_text("2:")
    set_hidden(player, True)
    player.page.clock.fast_forward("30:00")
    set_hidden(player, False)
    assert 120_000 <= saved_game(player).ms < 600_000


def test_the_language_comes_from_the_browser_and_changes_in_play(visit):
    player = visit(TRAP, locale="ru-RU")
    indices = [player.card(name).locator("b").first for name in ("KS", "QS", "JS", "AS")]
    assert [index.text_content() for index in indices] == ["К", "Д", "В", "Т"]
    expect(player.page.locator("#move-count")).to_have_text("0 ходов")
    player.drag(TRAP, Move.parse("2.1-1"))
    expect(player.page.locator("#move-count")).to_have_text("1 ход")
    player.page.click("#menu")
    player.page.check("#language-en")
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
    assert page.locator("figure [data-card]").count() > 30
    assert "{{" not in page.content()


def test_the_tutorial_is_offered_once_and_leaves_the_game_alone(visit):
    player = visit(size=PHONE)
    own, notice = player.piles(), player.page.locator("#notice")
    notice.get_by_role("button", name="Teach me").tap()
    position = Position.parse(START)
    for number, lesson in enumerate(LESSONS[:-1], 1):
        expect(notice).to_contain_text(f"{number}/5")
        if lesson.topic == "patience":
            player.page.mouse.click(*player.grip(player.card("9H")), button="right")
            expect_status(player, "follow the arrow")
        player.tap(position, Move.parse(lesson.move), by_finger=True)
        position = position.play(Move.parse(lesson.move))
        assert_shows(player, position)
    player.press("finish")
    notice.get_by_role("button", name="Play").tap()
    assert player.piles() == own
    player.reload()
    expect(notice).to_be_hidden()
    player.page.click("#menu")
    player.page.click("#tutorial")
    notice.get_by_role("button", name="Skip").tap()
    assert player.piles() == own


def test_safe_cards_go_up_when_asked_and_one_undo_takes_all_back(visit):
    player = visit(TRAP, settings={"auto_up": True})
    player.drag(TRAP, Move.parse("2.1-1"))
    assert player.card("7S").get_attribute("data-pile") == "F4"
    player.press("undo")
    assert_shows(player, TRAP)


def test_every_setting_takes_effect_and_is_remembered(visit):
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
    chosen = page.evaluate(looks)
    player.reload()
    assert page.evaluate(looks) == chosen


def test_sounds_and_haptics_are_off_until_chosen(visit):
    player = visit.prepare()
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
