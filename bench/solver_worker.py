"""The solver and the coach in the page's worker, beside CPython: python -m bench.solver_worker [PART...]"""

import argparse
from collections.abc import Iterator
from math import inf
from statistics import median, quantiles
from time import perf_counter

from playwright.sync_api import sync_playwright

from game import Move, deal
from game.cli.site.build import site_files
from game.coach.advice import Advice, advise
from game.coach.sight import Sight
from game.rules.finish import finishing_line
from game.rules.position import replay
from game.rules.variants import VARIANTS
from game.solver.search import solve
from game.worker.protocol import pack, unpack
from game.worker.requests import Advise, Solve
from harness.chromium import launch
from harness.host import Host
from harness.player import Player

NUMBERS = range(700_001, 700_101)
COACH_GAMES = {"yukon": 15, "russian": 30, "double": 4}
HARD_VARIANT, HARD_DEAL = "double", 73
"""A deal that the solver takes long over, so that it learns all it can hold."""

ASK_IN_TURN = """async (requests) => {
  const worker = yukonBoot.startWorker();
  const answer = (field) => new Promise((resolve) => (worker.onmessage = ({ data }) => {
    if (field in (data = JSON.parse(data))) resolve(data[field]);
  }));
  await answer("ready");
  const times = [], results = [];
  for (const [id, request] of requests.entries()) {
    const start = performance.now();
    worker.postMessage(JSON.stringify({ start: [{ id, request }], order: [id] }));
    results.push(await answer("result"));
    times.push(performance.now() - start);
  }
  worker.terminate();
  return [times, results];
}"""

MEASURE_MEMORY = """async (program) => {
  const python = await yukonBoot.python();
  python.runPython(program);
  return python._module.HEAP8.length / 1e6;
}"""

FILL_MEMORY = f"""
from game import deal
from game.solver.search import Search
from game.solver.walk import MOST_POSITIONS, Walk
position = deal({HARD_DEAL}, {HARD_VARIANT!r})
search, walk = Search(position), Walk(position)
decided = search.advance(30)
for _ in walk.run(MOST_POSITIONS):
    pass
if decided or not walk.is_full:
    raise RuntimeError("this deal no longer fills the memory: choose another")
"""

TIME_A_HINT = """() => addEventListener("click", ({ timeStamp }) => {
  window.hintTime = new Promise(function look(resolve) {
    const isShown = document.body.dataset.hint, stop = () => resolve(performance.now() - timeStamp);
    requestAnimationFrame(() => isShown ? setTimeout(stop) : look(resolve));
  });
})"""


def speed(player: Player) -> None:
    for variant in VARIANTS:
        positions = [deal(number, variant) for number in NUMBERS]
        positions = [position for position in positions if solve(position, 2).verdict != "unknown"]
        start = perf_counter()
        lines = [solve(position, inf).line or () for position in positions]
        native = perf_counter() - start
        requests = [pack(Solve(position, 60)) for position in positions]
        times, results = player.page.evaluate(ASK_IN_TURN, requests)
        seconds = sum(times) / 1000
        if [unpack(result).line for result in results] != lines:
            raise SystemExit("the worker and CPython searched differently")
        print(
            f"{variant}: the same answers on {len(positions)} deals; CPython {native:.2f} s,"
            f" the worker {seconds:.2f} s with its messages: {seconds / native:.2f} times",
            flush=True,
        )


def hints(player: Player) -> None:
    player.page.evaluate(TIME_A_HINT)
    position, times = deal(player.body("deal") or "", player.body("variant") or ""), []
    while not finishing_line(position):
        if not player.body("hint"):  # A plan stays while it is followed.
            player.press("hint")
            times.append(player.page.evaluate("() => hintTime"))
        move = Move.parse(player.wait_for_body("hint"))
        player.drag(position, move)
        position = position.play(move)
    print(
        f"{len(times)} hints along a line, from click to frame: median {median(times):.0f} ms,"
        f" p95 {quantiles(times, n=20)[-1]:.0f} ms, slowest {max(times):.0f} ms"
    )


def _decisions(number: int, variant: str) -> Iterator[tuple[Sight, Advice]]:
    """Those of one game by the coach."""
    position = deal(number, variant)
    while not position.is_won:
        advice = advise(sight := Sight.of(position))
        yield sight, advice
        if advice.plan is None:
            return
        position = replay(position, advice.plan)[-1]


def coach(player: Player) -> None:
    for variant, games in COACH_GAMES.items():
        decisions = [each for number in NUMBERS[:games] for each in _decisions(number, variant)]
        requests = [pack(Advise(sight)) for sight, _ in decisions]
        times, results = player.page.evaluate(ASK_IN_TURN, requests)
        if list(map(unpack, results)) != [(chance, tuple(plan or ())) for _, (chance, plan) in decisions]:
            raise SystemExit("the worker and CPython advised differently")
        print(
            f"{variant}: the same {len(times)} decisions of the coach in {games} games; in the worker"
            f" median {median(times):.0f} ms, p95 {quantiles(times, n=20)[-1]:.0f} ms,"
            f" slowest {max(times):.0f} ms, the first, which loads it, {times[0]:.0f} ms",
            flush=True,
        )


def memory(player: Player) -> None:
    megabytes = player.page.evaluate(MEASURE_MEMORY, FILL_MEMORY)
    print(f"Python's memory with a 30 s search and a full walk held at once: {megabytes:.0f} MB")


PARTS = {part.__name__: part for part in (hints, coach, speed, memory)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; all by default")
    names = parser.parse_args().parts or list(PARTS)
    if unknown := set(names) - set(PARTS):
        parser.error(f"there is no part {min(unknown)}")
    with Host(site_files()) as host, sync_playwright() as playwright, launch(playwright) as browser:
        player = Player(browser.new_page(), host.url).open("#variant=double&deal=1")
        player.wait_for_body("verdict")
        player.wait_for_body("offline")
        for name in names:
            PARTS[name](player)


if __name__ == "__main__":
    main()
