"""A start from the snapshot of Python's memory. tests/e2e/test_offline.py plays one, and updates past one."""

from game import deal
from tests.e2e.visits import assert_shows, wait_for_snapshot
from tests.games import WINS

NUMBER, LINE = WINS["yukon"]
ASK_PYTHON = (
    "async (expression) => (await yukonBoot.python()).runPython(`import random, time; ${expression}`)"
)
# Changes a byte, and may seal the snapshot again, so that only restoring it shows the damage.
DAMAGE = """async ([place, isSealed]) => {
  const cache = await caches.open((await caches.keys()).find((name) => name.endsWith(yukonSite.release)));
  const response = await cache.match("python-memory");
  const bytes = new Uint8Array(await response.arrayBuffer());
  bytes[place] ^= 1;
  const seal = isSealed ? yukonMemory.seal(bytes) : response.headers.get("Seal");
  await cache.put("python-memory", new Response(bytes, { headers: { Seal: seal } }));
}"""
READ_SEAL = "async () => (await caches.match('python-memory'))?.headers.get('Seal')"
FAIL_IN_PYTHON = """Object.defineProperty(window, "yukonStore", {
  set(store) { this.store = store; },
  get() { return document.body.dataset.start === "restored" ? undefined : this.store; },
})"""


def test_restored_visits_have_their_own_luck_and_the_right_time(visit, host):
    player = visit(service_workers="block")
    assert player.body("start") == "afresh"
    wait_for_snapshot(player)
    deals, numbers = [], []
    for _ in range(2):
        # With nothing stored, only chance can tell the two visits apart.
        player.page.goto("about:blank")
        wiped = {"origin": f"http://127.0.0.1:{host.server_port}", "storageTypes": "indexeddb,local_storage"}
        player.devtools.send("Storage.clearDataForOrigin", wiped)
        assert player.open("#variant=russian").body("start") == "restored"
        numbers.append(player.page.evaluate(ASK_PYTHON, "random.random()"))
        deals.append([])
        for _ in range(4):
            player.page.keyboard.press("n")
            deals[-1].append(player.body("deal"))
    assert deals[0] != deals[1] and numbers[0] != numbers[1]
    assert len(set(deals[0])) > 1
    clock = "() => Date.now()"
    before, seconds = player.page.evaluate(clock), player.page.evaluate(ASK_PYTHON, "time.time()")
    assert before - 1 <= seconds * 1000 <= player.page.evaluate(clock) + 1


def with_snapshot(visit):
    player = visit(f"#deal={NUMBER}", service_workers="block")
    player.drag(deal(NUMBER), LINE[0])
    wait_for_snapshot(player)
    return player


def assert_plays_on_without_it(player):
    assert player.body("start") == "afresh"
    assert_shows(player, deal(NUMBER).play(LINE[0]))
    assert player.wait_for_body("verdict") == "won"
    player.wait_for("async () => !(await caches.match('python-memory'))")


def test_a_damaged_snapshot_is_replaced_and_one_that_cannot_be_restored_is_given_up(visit):
    player = with_snapshot(visit)
    player.page.evaluate(DAMAGE, [5_000_000, False])
    seal = player.page.evaluate(READ_SEAL)
    player.reload()
    assert player.body("start") == "afresh"
    player.wait_for(f"async (old) => ((await ({READ_SEAL})()) ?? old) !== old", seal)
    player.page.evaluate(DAMAGE, [0, True])
    player.reload()
    assert_plays_on_without_it(player)


def test_a_game_that_fails_after_restoring_starts_again_by_itself(visit):
    player = with_snapshot(visit)
    player.expect_errors("'NoneType' object has no attribute 'attach'")
    player.page.add_init_script(FAIL_IN_PYTHON)
    player.page.reload()
    player.wait_for_body("state", "playing")
    assert_plays_on_without_it(player)


def test_a_start_that_never_ended_is_not_tried_again(visit):
    player = with_snapshot(visit)
    player.page.evaluate("() => yukonMemory.beginTrial()")
    player = visit.tab_in(player.page.context).open()
    assert_plays_on_without_it(player)
