"""Hints, verdicts, the review of a lost game, and a worker that is late or fails."""

from threading import Event

import pytest
from playwright.sync_api import expect

from game import Move, deal
from game.play.links import Opening
from game.rules.finish import finishing_line
from game.rules.position import replay
from game.solver.search import solve
from harness.player import piles_of
from tests.e2e.visits import assert_shows, expect_status, follow_link, link
from tests.games import TRAP, WINS

# Keeps the worker's answers back while ``window.held`` is a list, and may turn verdicts into "unknown".
MEDDLE = """
window.Worker = class extends Worker {
  constructor(...details) { super(...details); window.worker = this; }
  set onmessage(receive) {
    super.onmessage = (event) => {
      const answer = JSON.parse(event.data);
      if (undecided.includes(answer.position)) Object.assign(answer, { verdict: "unknown", line: "" });
      const deliver = () => receive({ data: JSON.stringify(answer) });
      if (window.held && !answer.failed) held.push(deliver); else deliver();
    };
  }
};"""


def meddled_with(visit, game, undecided=()):
    player = visit.prepare(reduced_motion="reduce")
    player.page.add_init_script(f"{MEDDLE} window.undecided = {[str(position) for position in undecided]};")
    return player.open(link(game))


def hinted(player):
    player.press("hint")
    return Move.parse(player.wait_for_body("hint"))


def losing_game():
    """A deal, good moves, one that loses, and one more. Also the number of the one that loses."""
    number = 3
    line = solve(deal(number)).line
    positions = replay(deal(number), line)
    for index in range(3, len(line)):
        for move in positions[index].moves():
            after = positions[index].play(move)
            if solve(after).verdict == "lost" and (onward := after.moves()):
                return Opening(positions[0], number, (*line[:index], move, onward[0])), index + 1
    raise AssertionError("no move loses")


@pytest.mark.parametrize("variant", WINS)
def test_hints_alone_win_a_game(visit, variant):
    player = visit(Opening.of_deal(variant, WINS[variant][0]), reduced_motion="reduce")
    position, seen = deal(player.body("deal"), variant), set()
    while not finishing_line(position):
        assert position not in seen
        seen.add(position)
        player.wait_for_body("verdict", "won")
        move = hinted(player)
        assert player.status.startswith("Move the ")
        player.drag(position, move)
        position = position.play(move)
    hinted(player)
    expect_status(player, "press Auto-finish")
    player.press("finish")
    assert player.body("state") == "won"


def test_hints_still_win_after_moves_of_the_players_own(visit):
    position = deal(WINS["yukon"][0])
    player = visit(position, reduced_motion="reduce")
    own_moves = 0
    while not finishing_line(position):
        player.wait_for_body("verdict", "won")
        move = hinted(player)
        others = [other for other in position.moves() if other != move and not position.is_idle(other)]
        if own_moves < 8 and others and solve(position.play(others[-1])).line:
            move, own_moves = others[-1], own_moves + 1
        player.drag(position, move)
        position = position.play(move)
        assert player.piles() == piles_of(position)
    assert own_moves == 8


def test_a_game_lost_on_purpose_is_rewound(visit):
    opening, blunder = losing_game()
    positions = replay(opening.start, opening.moves)
    player = visit(opening._replace(moves=()), reduced_motion="reduce")
    for position, move in zip(positions, opening.moves, strict=False):
        player.drag(position, move)
    player.wait_for_body("verdict", "lost")
    assert "lost" not in player.status
    player.press("check")
    expect_status(player, "This game is lost")
    player.press("hint")
    assert player.body("hint") is None
    player.press("rewind")
    expect_status(player, f"Move {blunder} lost it")
    assert_shows(player, positions[blunder - 1])
    assert solve(positions[blunder - 1].play(Move.parse(player.body("hint")))).verdict == "won"
    expect(player.page.locator("[data-glow=blunder]").first).to_be_visible()
    player.press("redo")
    player.press("redo")
    assert_shows(player, positions[-1])


def test_undecided_positions_make_the_review_say_at_the_latest(visit):
    opening, blunder = losing_game()
    positions = replay(opening.start, opening.moves)
    player = meddled_with(visit, opening, undecided=[positions[blunder]])
    player.press("rewind")
    expect_status(player, f"Lost by move {blunder + 1} at the latest")
    assert_shows(player, positions[blunder - 1])


def test_a_deal_that_never_could_be_won_is_not_blamed_on_the_player(visit):
    start = deal(1, "russian")
    player = visit(Opening(start, 1, (start.moves()[0],)))
    player.press("rewind")
    expect_status(player, "could not be won from the start")


def test_an_undecided_position_gets_a_hint_by_sight_that_says_so(visit):
    player = meddled_with(visit, TRAP, undecided=[TRAP])
    player.wait_for_body("verdict", "unknown")
    assert hinted(player) in TRAP.moves()
    expect_status(player, "The solver does not know yet. By the visible cards")
    player.press("check")
    expect_status(player, "Unknown")


def test_the_warning_comes_only_when_asked_for(visit):
    opening, blunder = losing_game()
    position = replay(opening.start, opening.moves)[blunder - 1]
    player = visit(position, settings={"warn": True})
    player.wait_for_body("verdict", "won")
    player.drag(position, opening.moves[blunder - 1])
    expect_status(player, "That move loses the game")
    player.page.click("#offer")
    assert_shows(player, position)


def test_the_solution_plays_with_pause_and_step(visit):
    player = visit("#deal=4", reduced_motion="reduce")
    page = player.page
    player.press("check")
    expect_status(player, "Yes, you can still win. The solver sees the face-down cards.")
    page.click("#offer")
    page.get_by_role("button", name="Pause").click()
    before = int(page.text_content("#move-count").split()[0])
    for _ in range(2):
        page.get_by_role("button", name="Step").click()
    expect(page.locator("#move-count")).to_have_text(f"{before + 2} moves")
    follow_link(player, TRAP)
    page.keyboard.press("s")
    player.wait_for_body("state", "won")


def test_a_late_answer_is_never_shown_for_another_position(visit):
    player = meddled_with(visit, "#deal=4")
    player.wait_for_body("verdict")
    player.page.evaluate("() => { window.held = []; }")
    follow_link(player, "#deal=2")
    player.press("hint")
    player.wait_for("() => held.length === 1")
    follow_link(player, "#variant=russian&deal=1")
    player.page.evaluate("() => held.shift()()")
    assert (player.body("hint"), player.body("verdict")) == (None, None)
    player.wait_for("() => held.length === 1")
    player.page.evaluate("() => held.shift()()")
    assert (player.body("hint"), player.body("verdict")) == (None, "lost")
    assert "lost" not in player.status


def test_play_goes_on_while_the_worker_loads(visit, host):
    host.held["solver-worker.js"] = gate = Event()
    player = visit(TRAP)
    expect(player.page.locator("#hint")).to_have_accessible_description("The solver is still loading.")
    player.press("check")
    expect_status(player, "The solver is still loading")
    player.drag(TRAP, Move.parse("2.1-1"))
    player.press("check")
    gate.set()
    expect_status(player, "Yes, you can still win")


def test_a_worker_that_fails_is_restarted(visit):
    player = meddled_with(visit, "#deal=4")
    player.wait_for_body("verdict")
    player.page.evaluate("() => { window.held = []; worker.postMessage('not a question'); }")
    player.wait_for_body("solver", "failed")
    follow_link(player, TRAP)
    player.press("check")
    expect_status(player, "restarting")
    player.page.evaluate("() => { const late = held; held = null; late.forEach((deliver) => deliver()); }")
    expect_status(player, "Yes, you can still win")
    player.errors.clear()
