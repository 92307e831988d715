"""The boundary for failures, in the real page. tests/ui has each kind of failure."""

from playwright.sync_api import expect

from tests.e2e.visits import SMALL_PHONE, assert_shows
from tests.ui.games import DEAL, LINE, POSITIONS

BREAK_PAINTER = """(times) => {
  const fill = yukonNodes.fill;
  yukonNodes.fill = (...given) => { if (times-- > 0) throw new Error("broken brush"); fill(...given); };
}"""
BREAK_LISTENER = """async () => (await yukonBoot.python()).runPython(
  "import game.ui.loop; game.ui.loop.meaning = lambda *given: 1 / 0")"""


def test_play_goes_on_after_a_failure_and_one_that_repeats_is_told(visit):
    player = visit(DEAL, size=SMALL_PHONE, permissions=["clipboard-read", "clipboard-write"])
    page, failure = player.page, player.page.get_by_role("alertdialog")
    player.expect_errors("broken brush|ZeroDivisionError")
    page.evaluate(BREAK_PAINTER, 1)
    player.tap(POSITIONS[0], LINE[0], by_finger=True)
    player.press("hint")
    player.wait_for_body("hint")
    assert_shows(player, POSITIONS[1])
    expect(failure).to_be_hidden()

    page.evaluate(BREAK_LISTENER)
    page.keyboard.press("z")
    expect(failure).to_be_hidden()
    page.keyboard.press("z")
    expect(failure.locator("p")).to_have_text(
        "Something keeps going wrong. Your game is saved, and a reload may help.", use_inner_text=True
    )
    failure.get_by_role("button", name="Copy details").click()
    assert "ZeroDivisionError" in page.evaluate("() => navigator.clipboard.readText()")
    with page.expect_navigation():
        failure.get_by_role("button", name="Reload").click()
    player.wait_until_playable()
    assert_shows(player, POSITIONS[1])
