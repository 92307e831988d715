"""The review with the real worker, and its chart under a real pointer."""

from playwright.sync_api import expect

from game.rules.position import replay
from tests.e2e.visits import assert_shows
from tests.games import LOST_TO_THE_CARDS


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

    page.locator("#notice .item", has_text="Move 15").click()
    expect(page.locator('#table [data-card="TS"]')).to_have_count(0)
    page.click("[data-does=show_cards]")
    expect(page.locator('#table [data-card="TS"]')).to_be_visible()
    assert page.locator("#felt").bounding_box() == felt
    player.press("leave")
    assert_shows(player, positions[-1])
