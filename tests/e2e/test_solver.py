"""The real worker: its answers, its late start and its restart."""

from threading import Event

from playwright.sync_api import expect

from game import Move
from tests.e2e.visits import assert_shows, expect_status, follow_link
from tests.games import CROWDED_DEAD_END, TRAP

KEEP_WORKER = """window.Worker = class extends Worker {
  constructor(...details) { super(...details); window.worker = this; }
};"""
BREAK_WORKER = """() => new Promise((resolve) => {
  const { body } = document;
  const observer = new MutationObserver(() => resolve(body.dataset.solver));
  observer.observe(body, { attributeFilter: ["data-solver"] });
  worker.postMessage("not a job");
})"""
"""Gives the solver's next state, which may be over before a test could look."""


def test_a_hint_is_drawn_from_its_card_and_can_be_followed(sit):
    player = sit(TRAP)
    player.wait_for_body("verdict", "won")
    player.press("hint")
    move = Move.parse(player.wait_for_body("hint"))
    arrow, card = (
        player.page.locator("#arrows .shaft").last.bounding_box(),
        player.base(TRAP, move).bounding_box(),
    )
    assert arrow["x"] < card["x"] + card["width"] and card["x"] < arrow["x"] + arrow["width"]
    player.drag(TRAP, move)
    assert player.wait_for_body("verdict") == "won"


def test_the_worker_finds_a_dead_end_that_is_too_large_for_the_page(sit):
    sit(CROWDED_DEAD_END).wait_for_body("state", "stuck")


def test_the_worker_rests_through_a_tap_and_then_goes_on(visit):
    player = visit.prepare()
    player.page.add_init_script(KEEP_WORKER)
    player.open("#deal=4").wait_for_body("verdict")
    player.page.evaluate(
        """() => {
          const post = worker.postMessage.bind(worker);
          // A tap's rest never ends here but by a new job, and each job is at once given a short one.
          worker.postMessage = (data) => {
            if (typeof data === "number") post((window.rest = 1e9));
            else post(data), post(50);
          };
        }"""
    )
    player.tap_at(player.top_of("F1"))
    assert player.page.evaluate("() => window.rest")
    follow_link(player, "#variant=double&deal=4")
    player.wait_for_body("variant", "double")
    assert player.wait_for_body("verdict") == "won"


def test_play_goes_on_while_the_worker_loads_and_a_failed_one_is_restarted(visit, host):
    host.held["solver-worker.js"] = gate = Event()
    player = visit.prepare()
    player.page.add_init_script(KEEP_WORKER)
    player.open("#deal=4")
    follow_link(player, TRAP)
    expect(player.page.locator("#hint")).to_have_accessible_description("The solver is still loading.")
    player.press("check")
    expect_status(player, "still loading")
    player.drag(TRAP, Move.parse("2.1-1"))
    assert_shows(player, TRAP.play(Move.parse("2.1-1")))
    player.press("check")
    gate.set()
    expect_status(player, "you can still win")

    player.expect_errors("JSONDecodeError")
    player.wait_for_body("solver", "ready")
    assert player.page.evaluate(BREAK_WORKER) == "failed"
    follow_link(player, "#deal=2")
    player.press("check")
    expect_status(player, "you can still win")


def test_a_worker_whose_script_is_gone_offers_a_reload(visit):
    player = visit.prepare(service_workers="block")
    player.page.add_init_script(KEEP_WORKER)
    player.open("#deal=4").wait_for_body("solver", "ready")
    player.expect_errors("JSONDecodeError|404")
    player.page.context.route("**/solver-worker.js", lambda route: route.fulfill(status=404))
    player.page.evaluate("() => worker.postMessage('not a job')")
    player.wait_for_body("solver", "unavailable")
    follow_link(player, "#deal=2")
    player.press("check")
    expect_status(player, "could not be loaded")
    with player.page.expect_navigation():
        player.page.get_by_role("button", name="Reload").click()
