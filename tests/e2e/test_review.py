"""The review with the real worker, and its chart under a real pointer."""

from playwright.sync_api import expect

from game import Move
from game.play.links import Opening
from game.rules.position import replay
from tests.e2e.visits import assert_shows
from tests.games import LAST_COLUMN, LOST_TO_THE_CARDS


def test_the_chart_scrubs_the_table_and_the_reason_shows_its_card(sit):
    player = sit(LOST_TO_THE_CARDS)
    page, positions = player.page, replay(LOST_TO_THE_CARDS.start, LOST_TO_THE_CARDS.moves)
    player.press("undo")  # It takes back the restart with which every sitting begins.
    player.press("review")
    expect(page.locator("#review-text")).to_contain_text("lost at move 15")
    felt, plot = page.locator("#felt").bounding_box(), page.locator("#review-chart .plot").bounding_box()
    page.mouse.move(plot["x"] + plot["width"] - 2, plot["y"] + 20)
    page.mouse.down()
    page.mouse.move(plot["x"] + plot["width"] / 2, plot["y"] + 20, steps=4)
    page.mouse.up()
    assert_shows(player, positions[8])
    page.keyboard.press("ArrowRight")
    assert_shows(player, positions[9])

    page.click("#review-moves [data-tone=luck]")
    expect(page.locator('#table [data-card="TS"]')).to_have_count(0)
    page.click("[data-does=show_cards]")
    expect(page.locator('#table [data-card="TS"]')).to_be_visible()
    assert page.locator("#felt").bounding_box() == felt
    player.press("leave")
    assert_shows(player, positions[-1])


def test_a_trial_by_thumb_is_answered_with_no_control_moving(visit):
    blunder = Move.parse("2.1-3")
    player = visit(Opening(LAST_COLUMN, None, (Move.parse("4.1-3"),)), size=(360, 640), locale="ru")
    page = player.page
    player.wait_for_body("solver", "ready")
    player.press("review")
    expect(page.locator("[data-line]")).to_have_count(1)
    places = [page.locator(each).bounding_box() for each in ("#felt", "#review-steps")]
    page.tap("#step-back")
    page.locator("[data-plan]").first.scroll_into_view_if_needed()
    player.tap(LAST_COLUMN, blunder, by_finger=True)
    expect(page.locator("#review-head")).to_contain_text("Грубая ошибка")
    expect(page.locator("#review-text p").first).to_be_in_viewport(ratio=1)
    expect(page.locator("#review-lesson span")).to_be_in_viewport(ratio=1)
    assert [page.locator(each).bounding_box() for each in ("#felt", "#review-steps")] == places
    assert player.body("mode") == "review"
    assert_shows(player, LAST_COLUMN.play(blunder))
    page.keyboard.press("End")
    assert_shows(player, LAST_COLUMN.play(Move.parse("4.1-3")))
