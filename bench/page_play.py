"""Smoothness in Chromium, on a phone's screen.

python -m bench.page_play [taps] [frames] [drag] [endurance] [--beside DIR] [--slowdown N]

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

_OURS = ""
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
KEEP_SOLVING = """(request) => {
  const worker = yukonBoot.startWorker();
  const start = [{ id: 1, request }];
  return new Promise((resolve) => (worker.onmessage = resolve)).then(() =>
    worker.postMessage(JSON.stringify({ start, order: [1] })));
}"""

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
        pages = {"a bare counter": (bare, counter_taps())}
        for variant, (site, url) in product(("yukon", "double"), sites.items()):
            player = stack.enter_context(phone(browser, url, f"#variant={variant}&deal={TAPPED_DEAL}"))
            pages[variant + site] = player, card_taps(variant)
        yield pages


def tap_in_turns(pages: Pages, slowdown: int) -> None:
    """A few taps on each, round and round, so that a busy spell of the machine falls on all alike."""
    for _, (player, taps_left) in product(range(TURNS), pages.values()):
        slow_down(player, slowdown)
        make_taps(player, taps_left, TAPS // TURNS)
        slow_down(player, 1)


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

    with tapped_pages(browser, sites) as pages:
        tap_in_turns(pages, slowdown)
        for name, (player, _) in pages.items():
            report(name, player)
    with phone(browser, sites[_OURS], f"#variant=double&deal={TAPPED_DEAL}", slowdown) as player:
        player.page.evaluate(KEEP_SOLVING, pack(Solve(deal(HARD_DEAL, HARD_VARIANT), 600)))
        make_taps(player, card_taps("double"), TAPS // 2)
        report("double, solver running", player)


def frames(browser: Browser, sites: Sites, slowdown: int) -> None:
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
        print(f"idle with the clock running: {busy / (monotonic() - start):.2%} of the main thread")


def main() -> None:
    parts = {part.__name__: part for part in (taps, frames, drag, endurance)}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument(
        "--beside", type=built_site, metavar="DIR", help="another built site to measure in turn"
    )
    parser.add_argument("--slowdown", type=int, default=4, metavar="N", help="of the CPU (4)")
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
            sites[", the other site"] = host.publish(arguments.beside, "/other/")
        for name in arguments.parts or ("taps", "frames", "drag"):
            parts[name](browser, sites, arguments.slowdown)


if __name__ == "__main__":
    main()
