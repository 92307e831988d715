"""What each edit to Pyodide and PyScript saves, in a first visit's size and in the time to play.

python -m bench.runtime_edits [EDIT ...] [--cold] [--rounds N]

Size is that of a build without the one edit. One visit's time is too noisy for that, so each edit is left
out of half of the builds, in such a way that the other edits cancel out (an orthogonal design). A round
visits every build once. A figure is the mean over the rounds, with its standard error.
"""

from argparse import ArgumentParser
from collections.abc import Collection, Iterable, Sequence
from contextlib import ExitStack
from math import sqrt
from random import Random
from statistics import mean, stdev
from time import sleep
from typing import Any, NamedTuple, TypeAlias

from playwright.sync_api import BrowserContext, sync_playwright

from bench.page_start import profile
from game.cli.site.build import site_files
from game.cli.site.edits.apply import EDITS
from game.cli.site.sources import Files
from harness.host import Host, first_visit_bytes
from harness.player import Player

SETTLE_SECONDS = 0.3
# A stamp makes the browser report its clocks at that very moment.
STAMPS = """{
const stamp = (name) => console.timeStamp(`${name} ${performance.now()}`);
let create;
const stamped = (settings) => (stamp("link"), create(settings).finally(() => stamp("linked")));
Object.defineProperty(window, "createPyodideModule", { set: (it) => (create = it), get: () => stamped });
for (const type of ["py:ready", "py:done"]) addEventListener(type, () => stamp(type), true);
new MutationObserver((_, watcher) => {
  if (document.body?.dataset.state === "playing") stamp("playing"), watcher.disconnect();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });
}"""


class Cost(NamedTuple):
    """Seconds from the start of navigation until the game takes input. All but the first are CPU time."""

    wall: float
    process: float
    """All the threads of the page's process, the compilers among them."""
    main: float
    """The main thread. Three of its parts follow, and each has less noise than the whole."""
    loading: float
    linking: float
    pyscript: float


Round: TypeAlias = dict[frozenset[str], Cost]
"""A visit to each build, by the edits that it lacks."""


def start_cost(context: BrowserContext, host: Host, is_cold: bool, stays: bool = False) -> Cost:
    """A visit that ``stays`` waits until the site is kept for the next."""
    player = Player(context.new_page(), host.url)
    if is_cold:
        origin = f"http://127.0.0.1:{host.server_port}"
        player.devtools.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"})
        player.devtools.send("Network.clearBrowserCache")
    player.page.add_init_script(STAMPS)
    stamps = []
    player.devtools.on("Performance.metrics", lambda stamp: stamps.append(stamp))
    player.devtools.send("Performance.enable")
    sleep(SETTLE_SECONDS)
    player.page.goto(host.url, wait_until="commit")
    player.wait_for_body("state", "playing")
    if stays:
        player.wait_for_body("offline")
        player.wait_for_body("verdict")
    if player.body("start") != ("afresh" if is_cold else "restored"):
        raise RuntimeError("the visit is not of the kind that it should be")
    player.page.close()
    return cost_of(stamps)


def cost_of(stamps: Iterable[Any]) -> Cost:
    wall, process, main = {}, {}, {}
    for stamp in stamps:
        name, milliseconds = stamp["title"].split()
        clocks = {metric["name"]: metric["value"] for metric in stamp["metrics"]}
        wall[name], process[name], main[name] = (
            float(milliseconds),
            clocks["ProcessTime"],
            clocks["ThreadTime"],
        )
    parts = main["link"], main["linked"] - main["link"], main["py:done"] - main["py:ready"]
    return Cost(wall["playing"] / 1000, process["playing"], main["playing"], *parts)


def warm_up(context: BrowserContext, host: Host) -> None:
    """Chromium keeps compiled code only from the second visit."""
    start_cost(context, host, is_cold=True, stays=True)
    start_cost(context, host, is_cold=False, stays=True)


def site_without(names: Collection[str]) -> Files:
    return site_files(edit for edit in EDITS if edit.name not in names)


def design(names: Sequence[str]) -> list[frozenset[str]]:
    """What each build lacks: the rows of a Hadamard matrix. The first lacks nothing."""
    return [
        frozenset(name for column, name in enumerate(names, 1) if (row & column).bit_count() % 2)
        for row in range(2 ** len(names).bit_length())
    ]


def excess(name: str, rounds: Sequence[Round], clock: int) -> str:
    """How much longer a start takes without the edit, as a share of the start with all of them."""
    whole = usual(rounds, min(clock, Cost._fields.index("main")))
    shares = []
    for costs in rounds:
        without = mean(cost[clock] for lacking, cost in costs.items() if name in lacking)
        with_it = mean(cost[clock] for lacking, cost in costs.items() if name not in lacking)
        shares.append(100 * (without - with_it) / whole)
    return f"{mean(shares):+8.1f} ±{stdev(shares) / sqrt(len(shares)):4.1f}%"


def usual(rounds: Sequence[Round], clock: int) -> float:
    return mean(costs[frozenset()][clock] for costs in rounds)


def report(size: int, sizes_without: dict[str, int], rounds: Sequence[Round]) -> None:
    clocks = range(len(Cost._fields))
    print(f"{'without':12}{'first visit':>18}" + "".join(f"{field:>15}" for field in Cost._fields))
    print(f"{'(nothing)':12}{size / 1e6:15.2f} MB" + "".join(f"{usual(rounds, c):13.3f} s" for c in clocks))
    for name, larger in sizes_without.items():
        times = "".join(excess(name, rounds, clock) for clock in clocks)
        print(f"{name:12}{(larger - size) / 1e6:+8.2f} MB{larger / size - 1:+7.1%}{times}", flush=True)


def main() -> None:
    known = [edit.name for edit in EDITS]
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("edits", nargs="*", metavar="EDIT", help=", ".join(known))
    parser.add_argument("--cold", action="store_true", help="time first visits, in place of later ones")
    parser.add_argument("--rounds", type=int, default=20, metavar="N", help="2 or more (20)")
    arguments = parser.parse_args()
    names = arguments.edits or known
    if unknown := set(names) - set(known):
        parser.error(f"no edit named {unknown.pop()}")
    sites = {lacking: site_without(lacking) for lacking in design(names)}
    # This also compresses every file ahead of time, as a host would.
    sizes = [first_visit_bytes(site) for site in sites.values()]
    rounds = []
    with sync_playwright() as playwright, profile(playwright) as context, ExitStack() as stack:
        hosts = {lacking: stack.enter_context(Host(site, is_tuned=True)) for lacking, site in sites.items()}
        if not arguments.cold:
            for host in hosts.values():
                warm_up(context, host)
        for number in range(arguments.rounds):
            order = Random(number).sample(list(hosts), len(hosts))
            rounds.append({each: start_cost(context, hosts[each], arguments.cold) for each in order})
    report(sizes[0], {name: first_visit_bytes(site_without([name])) for name in names}, rounds)


if __name__ == "__main__":
    main()
