"""Smoothness in Chromium, on a phone's screen.

python -m bench.page_play [taps] [frames] [drag] [endurance] [--beside DIR] [--slowdown N]
"""

from argparse import ArgumentParser
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import median, quantiles
from time import monotonic, sleep
from typing import TypeAlias

from playwright.sync_api import Browser, sync_playwright

from bench.frame_trace import STAGES, traced_frames
from bench.solver_worker import HARD_DEAL, HARD_VARIANT
from game import Move, Position, deal, solve
from game.cli.site.build import site_files
from game.rules.finish import finishing_line
from harness.chromium import launch
from harness.host import Host
from harness.player import Player, path_between

Sites: TypeAlias = dict[str, str]
"""Addresses, by what a row's name adds for that site."""
Tapping: TypeAlias = Callable[[Player], None]

_OURS = ""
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
  addEventListener(type, () => {
    console.timeStamp("input");
    [arrival, before] = [performance.now(), count()];
  }, true);
  // Added once the game's own listeners are there, so as to run after them.
  addEventListener("watch", () => addEventListener(type, ({ timeStamp }) => {
    if (count() === before) return;
    const handled = performance.now() - arrival;
    requestAnimationFrame(() => {
      const channel = new MessageChannel();
      const since = (time) => performance.now() - time;
      channel.port1.onmessage = () => {
        samples.push([handled, since(arrival), since(timeStamp)]);
        console.timeStamp("shown");
      };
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


def p95(times: Sequence[float]) -> float:
    return quantiles(times, n=20)[-1]


def tapped_pages(browser: Browser, sites: Sites, slowdown: int) -> Iterator[tuple[str, Player, Tapping]]:
    """A bare counter, then each variant on each site, each with the taps to make on it."""
    with phone(browser, sites[_OURS], "", slowdown) as player:
        player.page.goto(player.url + "bare.html")
        player.page.evaluate(START_WATCHING)
        yield "a bare counter", player, tap_the_counter
    for variant in ("yukon", "double"):
        for site, url in sites.items():
            with phone(browser, url, f"#variant={variant}&deal={TAPPED_DEAL}", slowdown) as player:
                yield f"{variant}{site}", player, partial(tap_the_cards, variant)


def tap_the_counter(player: Player) -> None:
    for number in range(TAPS):
        player.tap_at((100 + number % 2 * 50, 100), by_finger=True)


def tap_the_cards(variant: str, player: Player) -> None:
    for position, move in islice(winning_moves(deal(TAPPED_DEAL, variant)), TAPS):
        player.tap(position, move, by_finger=True)


def taps(browser: Browser, sites: Sites, slowdown: int) -> None:
    titles = (f"{title:>16}" for title in ("handlers", "arrival to frame", "stamp to frame"))
    print(f"{f'{slowdown}x: ms, median and p95':26} taps", *titles, " p95/bare")
    bare = 0.0

    def report(name: str, player: Player) -> None:
        nonlocal bare
        columns = list(zip(*take_samples(player), strict=True))
        bare = bare or p95(columns[-1])
        figures = (f"{median(times):9.1f}{p95(times):7.1f}" for times in columns)
        print(f"{name:26}{len(columns[0]):5}", *figures, f"{p95(columns[-1]) / bare:9.1f}", flush=True)

    for name, player, tap in tapped_pages(browser, sites, slowdown):
        tap(player)
        report(name, player)
    with phone(browser, sites[_OURS], f"#variant=double&deal={TAPPED_DEAL}", slowdown) as player:
        player.page.evaluate(KEEP_SOLVING, str(deal(HARD_DEAL, HARD_VARIANT)))
        tap_the_cards("double", player)
        report("double, solver running", player)


def frames(browser: Browser, sites: Sites, slowdown: int) -> None:
    stages = [*STAGES, "all"]
    print(f"{f'{slowdown}x: CPU ms, median and p95':28}", *(f"{stage:>12}" for stage in stages), " p95/bare")
    bare = 0.0
    for name, player, tap in tapped_pages(browser, sites, slowdown):
        with traced_frames(browser, player.page) as traced:
            tap(player)
            player.wait_until_still()
        columns = [[frame[stage] for frame in traced] for stage in stages]
        bare = bare or p95(columns[-1])
        figures = (f"{median(times):6.1f}{p95(times):6.1f}" for times in columns)
        print(f"{name:28}", *figures, f"{p95(columns[-1]) / bare:9.1f}", flush=True)


def drag(browser: Browser, sites: Sites, slowdown: int) -> None:
    for site, url in sites.items():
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
                f"drag of 6 cards{site}, {slowdown}x: {rate:.1f} frames a second,"
                f" {after['LayoutCount'] - before['LayoutCount']:.0f} layouts in {len(ticks)} frames",
                flush=True,
            )


def endurance(browser: Browser, sites: Sites, slowdown: int) -> None:
    """Always at full speed: it looks for growth."""
    print("games  moves  median ms a move  elements  nodes  listeners  JS heap MB  Python MB  stored KB")
    with phone(browser, sites[_OURS], "#variant=yukon") as player:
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
    parts = {part.__name__: part for part in (taps, frames, drag, endurance)}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--beside", type=Path, metavar="DIR", help="another built site to measure in turn")
    parser.add_argument("--slowdown", type=int, default=4, metavar="N", help="of the CPU (4)")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - parts.keys():
        parser.error(f"no part named {unknown.pop()}")
    if arguments.beside and not (arguments.beside / "index.html").is_file():
        parser.error(f"{arguments.beside} holds no built site")
    with (
        Host(site_files() | {"bare.html": BARE_PAGE}) as host,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        sites = {_OURS: host.url}
        if folder := arguments.beside:
            paths = filter(Path.is_file, folder.rglob("*"))
            files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
            sites[", the other site"] = host.publish(files, "/other/")
        for name in arguments.parts or parts:
            parts[name](browser, sites, arguments.slowdown)


if __name__ == "__main__":
    main()
