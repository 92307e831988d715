"""The browser's own Back, Forward and reload, and controls that stay under the thumb."""

from tests.e2e.scenes import game_of
from tests.e2e.visits import SIDEWAYS, SMALL_PHONE, follow_link, resize

IN_VIEW = "(wanted) => `${document.body.dataset.mode} ${document.body.dataset.screen ?? ''}` === wanted"
PLACES = """() => [...document.querySelectorAll("#controls button")].map((each) => {
  const { x, y, width, height } = each.getBoundingClientRect();
  return [each.id, x, y, width, height];
})"""


def wait_for_view(player, mode, screen=""):
    player.wait_for(IN_VIEW, f"{mode} {screen}")


def test_back_closes_one_level_at_a_time_and_then_leaves(visit):
    player = visit(game_of("yukon", 6), size=SMALL_PHONE)
    page = player.page
    player.press("review")
    page.keyboard.press("m")
    page.click("#open-settings")
    player.reload()
    wait_for_view(player, "review", "settings")
    for level in (("review", "home"), ("review", ""), ("game", "")):
        page.go_back()
        wait_for_view(player, *level)
    page.go_forward()
    wait_for_view(player, "review")

    player.press("leave")
    player.open_screen("backup")
    page.click("#dialog-close")
    player.wait_for("() => history.state.depth === 0")
    player.press("undo")
    follow_link(player, "#screen=statistics")
    page.go_back()
    wait_for_view(player, "game")
    page.go_back()
    assert page.url == "about:blank"


def test_a_link_that_overtakes_the_page_stepping_back_is_not_undone(visit):
    player = visit("#puzzle=kings")
    player.page.evaluate("() => (leave.click(), (location.hash = '#deal=7'))")
    player.wait_for_body("deal", "7")
    player.open_screen("settings")
    player.wait_for("() => history.state.layers.length === 2")
    player.page.keyboard.press("Escape")
    player.wait_for("() => history.state.depth === 0")
    player.reload()
    assert (player.body("mode"), player.body("deal")) == ("game", "7")


def test_no_control_moves_as_undo_redo_and_hint_come_and_go(sit):
    player = sit(game_of("yukon", 0), SMALL_PHONE)
    for size in (SMALL_PHONE, SIDEWAYS):
        resize(player, size)
        places = player.page.evaluate(PLACES)
        player.type(game_of("yukon").start, game_of("yukon").moves[0])
        for action in ("hint", "undo", "redo", "undo"):
            player.press(action)
            assert player.page.evaluate(PLACES) == places
