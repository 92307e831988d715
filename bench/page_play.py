"""Smoothness in Chromium, on a phone's screen: python -m bench.page_play [taps] [drag] [endurance]"""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import islice
from statistics import median, quantiles
from time import monotonic, sleep

from playwright.sync_api import Browser, sync_playwright

from bench.solver_worker import HARD_DEAL, HARD_VARIANT
from game import Move, Position, deal, solve
from game.cli.site.build import site_files
from game.rules.finish import finishing_line
from harness.chromium import launch
from harness.host import Host
from harness.player import Player, path_between

TAPPED_DEAL, TAPS = 4, 70
NEW_GAMES, MOVES_A_GAME = 200, 25

# For each input that moves a card: the time in its handlers, and the time to the end of the frame that
# shows it, from its arrival in the page and from the browser's own stamp on it.
# A message posted from an animation frame arrives once that frame has been painted.
WATCH = """
window.samples = [];
for (const type of ["pointerup", "keydown"]) {
  let before, arrival;
  const count = () => document.getElementById("move-count").textContent;
  addEventListener(type, () => ([arrival, before] = [performance.now(), count()]), true);
  // Added once the game's own listeners are there, so as to run after them.
  addEventListener("watch", () => addEventListener(type, ({ timeStamp }) => {
    if (count() === before) return;
    const handled = performance.now() - arrival;
    requestAnimationFrame(() => {
      const channel = new MessageChannel();
      const since = (time) => performance.now() - time;
      channel.port1.onmessage = () => samples.push([handled, since(arrival), since(timeStamp)]);
      channel.port2.postMessage(0);
    });
  }));
}
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (source, imports) => {
  const made = await instantiate(source, imports);
  window.pythonMemory = made.instance.exports.memory ?? imports.env.memory;
  return made;
};
"""

START_WATCHING = "() => dispatchEvent(new Event('watch'))"

# What the browser and the machine cost with no game at all.
BARE_PAGE = b"""<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
<div id="move-count" style="height: 500px; touch-action: none" onpointerup="this.textContent++">0</div>"""

# The page drops a search when a card moves, so a second worker stands in for one that goes on.
KEEP_SOLVING = """(position) => {
  const worker = new Worker(yukonSite.worker, { type: "module" });
  return new Promise((resolve) => {
    const question = JSON.stringify({ position, seconds: 600, guide: null });
    worker.onmessage = () => resolve(worker.postMessage(question));
  });
}"""

COUNT_FRAMES = """() => {
  window.ticks = [];
  requestAnimationFrame(function tick(time) { ticks.push(time); requestAnimationFrame(tick); });
}"""


@contextmanager
def phone(browser: Browser, url: str, fragment: str, slowdown: int = 1) -> Iterator[Player]:
    with browser.new_context(
        viewport={"width": 390, "height": 844}, has_touch=True, is_mobile=True
    ) as context:
        context.add_init_script(WATCH)
        player = Player(context.new_page(), url).open(fragment)
        player.wait_for_body("verdict")
        player.wait_for_body("offline")
        player.page.evaluate(START_WATCHING)
        player.devtools.send("Performance.enable")
        player.devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        yield player
        if player.errors:
            raise SystemExit(player.errors)


def metrics(player: Player) -> dict[str, float]:
    return {row["name"]: row["value"] for row in player.devtools.send("Performance.getMetrics")["metrics"]}


def winning_moves(position: Position) -> Iterator[tuple[Position, Move]]:
    for move in solve(position).line or ():
        if finishing_line(position):
            return
        yield position, move
        position = position.play(move)


def take_samples(player: Player) -> list[list[float]]:
    player.wait_until_still()
    return list(player.page.evaluate("() => samples.splice(0)"))


def report_taps(name: str, player: Player) -> None:
    samples = take_samples(player)
    figures = (
        f"{median(times):9.1f}{quantiles(times, n=20)[-1]:7.1f}" for times in zip(*samples, strict=True)
    )
    print(f"{name:30}{len(samples):5}", *figures, flush=True)


def taps(browser: Browser, url: str) -> None:
    print(f"{'ms, median and p95':30} taps         handlers   arrival to frame   stamp to frame")
    for slowdown in (1, 4):
        with phone(browser, url, "", slowdown) as player:
            player.page.goto(url + "bare.html")
            player.page.evaluate(START_WATCHING)
            for number in range(TAPS):
                player.tap_at((100 + number % 2 * 50, 100), by_finger=True)
            report_taps(f"a bare counter, {slowdown}x", player)
        for variant, is_solving in (("yukon", False), ("double", False), ("double", True)):
            with phone(browser, url, f"#variant={variant}&deal={TAPPED_DEAL}", slowdown) as player:
                if is_solving:
                    player.page.evaluate(KEEP_SOLVING, str(deal(HARD_DEAL, HARD_VARIANT)))
                for position, move in islice(winning_moves(deal(TAPPED_DEAL, variant)), TAPS):
                    player.tap(position, move, by_finger=True)
                report_taps(f"{variant}, {slowdown}x{', solver running' * is_solving}", player)


def drag(browser: Browser, url: str) -> None:
    for slowdown in (1, 4):
        with phone(browser, url, "#variant=double&deal=1", slowdown) as player:
            start = player.grip(player.page.locator('[data-pile="10"][data-index="8"]'))
            player.touch("Start", start)
            player.touch("Move", (300, 300))
            player.wait_until_still()
            before = metrics(player)
            player.page.evaluate(COUNT_FRAMES)
            for point in path_between((300, 300), (40, 600), 300):
                player.touch("Move", point)
            ticks, after = player.page.evaluate("() => ticks"), metrics(player)
            rate = (len(ticks) - 1) * 1000 / (ticks[-1] - ticks[0])
            print(
                f"drag of 6 cards, {slowdown}x: {rate:.1f} frames a second,"
                f" {after['LayoutCount'] - before['LayoutCount']:.0f} layouts in {len(ticks)} frames",
                flush=True,
            )


def endurance(browser: Browser, url: str) -> None:
    print("games  moves  median ms a move  elements  nodes  listeners  JS heap MB  Python MB  stored KB")
    with phone(browser, url, "#variant=yukon") as player:
        player.page.emulate_media(reduced_motion="reduce")
        made = 0
        for games in range(1, NEW_GAMES + 1):
            player.page.keyboard.press("n")
            for position, move in winning_moves(deal(player.body("deal") or "")):
                if made < games * MOVES_A_GAME:
                    player.type(position, move)
                    made += 1
            if games % (NEW_GAMES // 5) == 0:
                cost = median(handled for handled, *_ in take_samples(player))
                player.devtools.send("HeapProfiler.collectGarbage")
                now = metrics(player)
                elements, python, stored = player.page.evaluate(
                    """() => [document.querySelectorAll("*").length, pythonMemory.buffer.byteLength,
                              JSON.stringify(localStorage).length]"""
                )
                print(
                    f"{games:5}{made:7}{cost:18.2f}{elements:10}{now['Nodes']:7.0f}{now['JSEventListeners']:11.0f}"
                    f"{now['JSHeapUsedSize'] / 1e6:12.2f}{python / 1e6:11.1f}{stored / 1e3:11.0f}",
                    flush=True,
                )
        player.wait_for_body("verdict")
        before, start = metrics(player), monotonic()
        sleep(20)
        busy = metrics(player)["TaskDuration"] - before["TaskDuration"]
        print(f"idle with the clock running: {busy / (monotonic() - start):.2%} of the main thread")


def main() -> None:
    parts: dict[str, Callable[[Browser, str], None]] = {"taps": taps, "drag": drag, "endurance": endurance}
    if not set(sys.argv[1:]) <= parts.keys():
        raise SystemExit(__doc__)
    with (
        Host(site_files() | {"bare.html": BARE_PAGE}) as host,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        for name in sys.argv[1:] or parts:
            parts[name](browser, host.url)


if __name__ == "__main__":
    main()
