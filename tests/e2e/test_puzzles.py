"""What only a browser shows of the puzzles: their data offline, the rules' links, and real input."""

from playwright.sync_api import expect

from game import Position
from game.puzzles.lessons import LESSONS
from game.puzzles.shipped import shipped
from game.rules.moves import parse_line
from tests.e2e.visits import PHONE, assert_shows, expect_status


def test_a_lesson_opens_offline_from_the_rules_and_is_played_by_finger_mouse_and_keys(visit, host):
    player, lesson = visit(size=PHONE, has_touch=True), LESSONS["kings"]
    page = player.page
    player.wait_for_body("offline", "installed")
    host.stop()
    player.devtools.send("Network.clearBrowserCache")
    page.goto(host.url + "rules-en.html")
    page.get_by_role("link", name="Lesson: Clear a column for a king").tap()
    player.wait_for_body("mode", "puzzle")
    player.wait_until_playable()
    puzzles = [shipped()[each] for each in lesson.puzzles]
    steps = [(Position.parse(lesson.position), parse_line(lesson.right))]
    steps += [(puzzle.position(), puzzle.line()) for puzzle in puzzles]
    ways = (lambda *step: player.tap(*step, by_finger=True), player.drag, player.type)
    for (position, line), make in zip(steps, ways, strict=True):
        assert_shows(player, position)
        player.wait_until_still()
        for move in line:
            make(position, move)
            assert_shows(player, position := position.play(move))
            player.wait_until_still()
        page.locator("#puzzle-onward").press("Enter")
    expect_status(player, "Lesson 4")
    expect(page.locator("#puzzle-onward")).to_be_focused()
    player.open_screen("puzzles")
    expect(page.locator("#lesson-kings")).to_contain_text("Done")
