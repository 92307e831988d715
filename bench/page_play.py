"""Smoothness in Chromium, on a phone's screen.

python -m bench.page_play [taps] [frames] [drag] [endurance] [--beside DIR] [--slowdown N] [--runs N]

With no part named, all but endurance.
"""

from argparse import ArgumentParser
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import cycle, islice, product
from statistics import median, quantiles
from time import monotonic, sleep
from typing import TypeAlias

from playwright.sync_api import Browser, sync_playwright

from bench.frame_trace import STAGES, Frame, traced_frames
from bench.sites import built_site
from bench.solver_worker import HARD_DEAL, HARD_VARIANT
from game import Move, Position, deal, solve
from game.cli.site.build import site_files
from game.rules.finish import finishing_line
from game.worker.protocol import pack
from game.worker.requests import Solve
from harness.chromium import launch
from harness.host import Host
from harness.player import Player, Point, path_between

Sites: TypeAlias = dict[str, str]
"""Addresses, by what a row's name adds for that site."""
Taps: TypeAlias = Iterator[Callable[[Player], None]]
Pages: TypeAlias = dict[str, tuple[Player, Taps]]
Figures: TypeAlias = Iterator[tuple[str, float]]
"""Those of one run that have a target, by name."""

_OURS, _OTHER = "", ", the other site"
_BARE, _THINKING = "a bare counter", ", solver running"
TAPPED_DEAL, TAPS, TURNS = 4, 60, 6
NEW_GAMES, MOVES_A_GAME = 200, 25
_HANDS_OFF_SECONDS = 0.25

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
"""

START_WATCHING = "() => dispatchEvent(new Event('watch'))"

# What the browser and the machine cost with no game at all.
BARE_PAGE = b"""<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
<div id="move-count" style="height: 500px; touch-action: none" onpointerup="this.textContent++">0</div>"""

# The page drops a search when a card moves, so a second worker stands in for one that goes on.
START_SOLVING = """async (request) => {
  if (!window.thinker) {
    window.thinker = yukonBoot.startWorker();
    await new Promise((resolve) => (thinker.onmessage = resolve));
    thinker.onmessage = ({ data }) => "progress" in JSON.parse(data) || console.error("the search has ended");
  }
  thinker.postMessage(JSON.stringify({ start: [{ id: 1, request }], order: [1] }));
}"""
STOP_SOLVING = "() => window.thinker?.postMessage(JSON.stringify({ start: [], order: [] }))"

COUNT_FRAMES = """() => {
  window.ticks = [];
  requestAnimationFrame(function tick(time) { ticks.push(time); requestAnimationFrame(tick); });
}"""


@contextmanager
def phone(browser: Browser, url: str, fragment: str | None, slowdown: int = 1) -> Iterator[Player]:
    """With no ``fragment``, at the bare counter."""
    with browser.new_context(
        viewport={"width": 390, "height": 844}, has_touch=True, is_mobile=True
    ) as context:
        context.add_init_script(WATCH)
        player = Finger(context.new_page(), url)
        if fragment is None:
            player.page.goto(url + "bare.html")
        else:
            player.open(fragment).wait_for_body("verdict")
            player.wait_for_body("offline")
        player.page.evaluate(START_WATCHING)
        player.devtools.send("Performance.enable")
        slow_down(player, slowdown)
        yield player
        if player.errors:
            raise SystemExit(player.errors)


def slow_down(player: Player, rate: int) -> None:
    player.devtools.send("Emulation.setCPUThrottlingRate", {"rate": rate})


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


class Finger(Player):
    def tap_at(self, point: Point, by_finger: bool = True) -> None:
        """Asks nothing of the page until the frame is drawn, as the question would be timed with it."""
        super().tap_at(point, by_finger)
        sleep(_HANDS_OFF_SECONDS)


def counter_taps() -> Taps:
    for x in cycle((100, 150)):
        yield partial(Finger.tap_at, point=(x, 100))


def card_taps(variant: str) -> Taps:
    for position, move in winning_moves(deal(TAPPED_DEAL, variant)):
        yield partial(Finger.tap, position=position, move=move, by_finger=True)


def make_taps(player: Player, taps_left: Taps, count: int) -> None:
    for tap in islice(taps_left, count):
        tap(player)
    player.wait_until_still()


@contextmanager
def tapped_pages(browser: Browser, sites: Sites) -> Iterator[Pages]:
    """A bare counter, and each variant on each site."""
    with ExitStack() as stack:
        bare = stack.enter_context(phone(browser, sites[_OURS], None))
        pages = {_BARE: (bare, counter_taps())}
        for variant, (site, url) in product(("yukon", "double"), sites.items()):
            player = stack.enter_context(phone(browser, url, f"#variant={variant}&deal={TAPPED_DEAL}"))
            pages[variant + site] = player, card_taps(variant)
        yield pages


def tap_in_turns(pages: Pages, slowdown: int) -> None:
    """A few taps on each, round and round, so that a busy spell of the machine falls on all alike."""
    for _, (name, (player, taps_left)) in product(range(TURNS), pages.items()):
        if name.endswith(_THINKING):
            player.page.evaluate(START_SOLVING, pack(Solve(deal(HARD_DEAL, HARD_VARIANT), 600)))
        slow_down(player, slowdown)
        make_taps(player, taps_left, TAPS // TURNS)
        slow_down(player, 1)
        player.page.evaluate(STOP_SOLVING)


def taps(browser: Browser, sites: Sites, slowdown: int) -> Figures:
    titles = (f"{title:>16}" for title in ("handlers", "arrival to frame", "stamp to frame"))
    print(f"{f'{slowdown}x: ms, median and p95':26} taps", *titles, " p95/bare")
    with tapped_pages(browser, sites | {_THINKING: sites[_OURS]}) as pages:
        tap_in_turns(pages, slowdown)
        samples = {name: list(zip(*take_samples(page), strict=True)) for name, (page, _) in pages.items()}
    for name, columns in samples.items():
        ratio = p95(columns[-1]) / p95(samples[_BARE][-1])
        figures = (f"{median(times):9.1f}{p95(times):7.1f}" for times in columns)
        print(f"{name:26}{len(columns[0]):5}", *figures, f"{ratio:9.1f}", flush=True)
        yield f"tap to frame, p95 ms: {name}", p95(columns[-1])
        if name != _BARE:
            yield f"tap to frame, p95 / bare: {name}", ratio


def frames(browser: Browser, sites: Sites, slowdown: int) -> Figures:
    """Always at full speed: a slowdown only multiplies CPU time."""
    stages = [*STAGES, "all", "glide"]
    print(f"{'CPU ms, median and p95':28}", *(f"{stage:>12}" for stage in stages))
    found: dict[str, list[Frame]] = {}
    with tapped_pages(browser, sites) as pages:
        for _, (name, (player, taps_left)) in product(range(TURNS), pages.items()):
            with traced_frames(browser, player.page) as traced:
                make_taps(player, taps_left, TAPS // TURNS // 2)
            found.setdefault(name, []).extend(traced)
    for name, traced in found.items():
        columns = [[frame[stage] for frame in traced] for stage in stages]
        print(f"{name:28}", *(f"{median(times):6.1f}{p95(times):6.1f}" for times in columns), flush=True)
        yield f"whole glide, median CPU ms: {name}", median(columns[-1])
        if other := found.get(name + _OTHER):
            ratio = median(columns[-1]) / median(frame["glide"] for frame in other)
            yield f"whole glide, median / the other site: {name}", ratio


def drag(browser: Browser, sites: Sites, slowdown: int) -> Figures:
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
        yield f"drag, frames a second{site}", rate


def endurance(browser: Browser, sites: Sites, slowdown: int) -> Figures:
    """Always at full speed: it looks for growth."""
    print("games  moves  median ms a move  elements  nodes  listeners  JS heap MB  Python MB")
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
                elements, python = player.page.evaluate(
                    """async () => [document.querySelectorAll("*").length,
                                    (await yukonBoot.python())._module.HEAP8.length]"""
                )
                print(
                    f"{games:5}{made:7}{cost:18.2f}{elements:10}{now['Nodes']:7.0f}{now['JSEventListeners']:11.0f}"
                    f"{now['JSHeapUsedSize'] / 1e6:12.2f}{python / 1e6:11.1f}",
                    flush=True,
                )
        player.wait_for_body("verdict")
        before, start = metrics(player), monotonic()
        sleep(20)
        busy = metrics(player)["TaskDuration"] - before["TaskDuration"]
        share = busy / (monotonic() - start)
    print(f"idle with the clock running: {share:.2%} of the main thread")
    yield "idle, % of the main thread", share * 100


def report_runs(runs: list[dict[str, float]]) -> None:
    print(f"{f'Over {len(runs)} runs':62}  median   least    most")
    for name in sorted(runs[0]):
        values = [run[name] for run in runs]
        print(f"{name:62}{median(values):8.2f}{min(values):8.2f}{max(values):8.2f}")


def main() -> None:
    parts = {part.__name__: part for part in (taps, frames, drag, endurance)}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument(
        "--beside", type=built_site, metavar="DIR", help="another built site to measure in turn"
    )
    parser.add_argument("--slowdown", type=int, default=4, metavar="N", help="of the CPU (4)")
    parser.add_argument("--runs", type=int, default=1, metavar="N", help="of each part, on fresh pages (1)")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - parts.keys():
        parser.error(f"no part named {unknown.pop()}")
    with (
        Host(site_files() | {"bare.html": BARE_PAGE}) as host,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        sites = {_OURS: host.url}
        if arguments.beside:
            sites[_OTHER] = host.publish(arguments.beside, "/other/")
        for name in arguments.parts or ("taps", "frames", "drag"):
            runs = [dict(parts[name](browser, sites, arguments.slowdown)) for _ in range(arguments.runs)]
            if len(runs) > 1:
                report_runs(runs)


if __name__ == "__main__":
    main()
