"""The solver in the page's worker, beside CPython: python -m bench.solver_worker"""

from math import inf
from statistics import median, quantiles
from time import perf_counter

from playwright.sync_api import sync_playwright

from game import Move, deal
from game.cli.site.build import site_files
from game.rules.finish import finishing_line
from game.rules.moves import line_text
from game.rules.variants import VARIANTS
from game.solver.search import solve
from harness.chromium import launch
from harness.host import Host
from harness.player import Player

NUMBERS = range(700_001, 700_101)
HARD_VARIANT, HARD_DEAL = "double", 73
"""A deal that the solver takes long over, so that it learns all it can hold."""

ASK_IN_TURN = """async (positions) => {
  const worker = yukonBoot.startWorker();
  const answer = (field) => new Promise((resolve) => (worker.onmessage = ({ data }) => {
    if (field in (data = JSON.parse(data))) resolve(data[field]);
  }));
  await answer("ready");
  const start = performance.now(), lines = [];
  for (const [id, position] of positions.entries()) {
    const job = { id, kind: "solve", details: { position, seconds: 60 } };
    worker.postMessage(JSON.stringify({ start: [job], order: [id] }));
    lines.push((await answer("result")).line);
  }
  worker.terminate();
  return [(performance.now() - start) / 1000, lines];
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
        lines = [line_text(solve(position, inf).line or ()) for position in positions]
        native = perf_counter() - start
        seconds, their_lines = player.page.evaluate(ASK_IN_TURN, list(map(str, positions)))
        if their_lines != lines:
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
        player.press("hint")
        times.append(player.page.evaluate("() => hintTime"))
        move = Move.parse(player.wait_for_body("hint"))
        player.drag(position, move)
        position = position.play(move)
    print(
        f"{len(times)} hints along a line, from click to frame: median {median(times):.0f} ms,"
        f" p95 {quantiles(times, n=20)[-1]:.0f} ms, slowest {max(times):.0f} ms"
    )


def main() -> None:
    with Host(site_files()) as host, sync_playwright() as playwright, launch(playwright) as browser:
        player = Player(browser.new_page(), host.url).open("#variant=double&deal=1")
        player.wait_for_body("verdict")
        player.wait_for_body("offline")
        hints(player)
        speed(player)
        megabytes = player.page.evaluate(MEASURE_MEMORY, FILL_MEMORY)
        print(f"Python's memory with a 30 s search and a full walk held at once: {megabytes:.0f} MB")


if __name__ == "__main__":
    main()
