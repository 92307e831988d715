"""Start-up in Chromium, beside a stock PyScript page that prints one word, or beside another built site.

python -m bench.page_start [warm] [cold] [--beside DIR] [--runs N]

Times run from the start of navigation. The two sites are visited in turn, each in a browser of its own.
"""

import tempfile
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import product
from statistics import median
from time import sleep
from typing import NamedTuple

from playwright.sync_api import BrowserContext, Playwright, sync_playwright

from bench.sites import built_site
from game.cli.site.build import site_files
from game.cli.site.npm import files_of
from game.cli.site.runtime import PYODIDE, PYSCRIPT
from game.cli.site.sources import Files
from harness.chromium import QUIET_FLAGS, find
from harness.host import Host, gzipped
from harness.player import Player

SLOWDOWN = 4
SETTLE_SECONDS = 1
"""For the browser to finish its own start, or the last visit's writes."""
SAME_DEAL = "#deal=4"
"""Left on both tables, since each court picture in view adds to a start."""
LINK = {"offline": False, "latency": 40, "downloadThroughput": 10e6 / 8, "uploadThroughput": 10e6 / 8}

STOCK_PAGE = b"""<!doctype html><script type="module" src="dist/core.js"></script><body>
<script type="py" config='{"interpreter": "./pyodide.mjs"}'>
from pyscript import document
document.body.append("word")
document.body.dataset.state = "playing"
</script>"""

# A message posted from an animation frame arrives once that frame has been painted.
WATCH = """
const times = {};
let finish;
window.measured = new Promise((resolve) => (finish = resolve));
const afterPaint = (name) => requestAnimationFrame(() => {
  const channel = new MessageChannel();
  channel.port1.onmessage = () => {
    times[name] ??= performance.now();
    if (times.playable) finish(times);
  };
  channel.port2.postMessage(0);
});
const watcher = new MutationObserver(() => {
  if (document.querySelector("[data-card]")) afterPaint("painted");
  if (document.body?.dataset.state === "playing") afterPaint("playable"), watcher.disconnect();
});
watcher.observe(document, { subtree: true, childList: true, attributeFilter: ["data-state"] });
"""


class Visit(NamedTuple):
    painted: float
    playable: float
    megabytes: float
    is_restored: float


@contextmanager
def profile(playwright: Playwright) -> Iterator[BrowserContext]:
    """On disk, so that the browser caches as a player's does."""
    with (
        tempfile.TemporaryDirectory() as folder,
        playwright.chromium.launch_persistent_context(
            folder, executable_path=find(playwright), args=QUIET_FLAGS
        ) as context,
    ):
        context.add_init_script(WATCH)
        yield context


def visit(context: BrowserContext, host: Host, is_slow: bool, fragment: str = "") -> Visit:
    player = Player(context.new_page(), host.url)
    sleep(SETTLE_SECONDS)
    if is_slow:
        player.devtools.send("Network.enable")
        player.devtools.send("Network.emulateNetworkConditions", LINK)
        player.devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    host.sent.clear()
    player.page.goto(host.url + fragment, wait_until="commit")
    times = player.page.evaluate("() => measured")
    player.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    if any(path.endswith("/sw.js") for path in host.files):
        player.wait_for_body("offline")
        player.wait_for_body("verdict")
    is_restored = player.body("start") == "restored"
    player.page.close()
    size = sum(len(gzipped(host.files.get(path, b""))) for path in host.sent)
    return Visit(times.get("painted", 0) / 1000, times["playable"] / 1000, size / 1e6, is_restored)


def warm(playwright: Playwright, hosts: Sequence[Host], runs: int) -> None:
    """New profiles for each run, as chance decides whether a profile keeps the compiled runtime."""

    def run() -> list[list[Visit]]:
        with profile(playwright) as first, profile(playwright) as second:
            sides = list(zip((first, second), hosts, strict=True))
            for fragment, side in product((SAME_DEAL, ""), sides):
                visit(*side, is_slow=False, fragment=fragment)
            return [[visit(*side, is_slow) for side in sides] for is_slow in (False, True)]

    for is_slow, pairs in zip((False, True), zip(*(run() for _ in range(runs)), strict=True), strict=True):
        report("warm", is_slow, pairs)


def cold(playwright: Playwright, hosts: Sequence[Host], runs: int) -> None:
    """The slow one is made once: it is long, and steady, being mostly download."""

    def first_visit(host: Host, is_slow: bool) -> Visit:
        with profile(playwright) as context:
            return visit(context, host, is_slow)

    for is_slow, count in ((False, runs), (True, 1)):
        report("cold", is_slow, [[first_visit(host, is_slow) for host in hosts] for _ in range(count)])


def report(name: str, is_slow: bool, pairs: Sequence[list[Visit]]) -> None:
    other, ours = (Visit(*map(median, zip(*side, strict=True))) for side in zip(*pairs, strict=True))
    ratios = [mine.playable / theirs.playable for theirs, mine in pairs]
    title = f"{name}, slow" if is_slow else name
    print(
        f"{title:12}{other.painted:12.2f}{other.playable:10.2f}{ours.painted:13.2f}"
        f"{ours.playable:10.2f}{ours.playable / other.playable:7.2f}{min(ratios):8.2f}-{max(ratios):.2f}"
        f"{other.megabytes:16.2f}{ours.megabytes:6.2f}"
        f"{sum(mine.is_restored for _, mine in pairs):7}/{len(pairs)}",
        flush=True,
    )


def main() -> None:
    parts = {part.__name__: part for part in (warm, cold)}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--beside", type=built_site, metavar="DIR", help="in place of the stock page")
    parser.add_argument("--runs", type=int, default=3, metavar="N", help="a figure is the median of N (3)")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - parts.keys():
        parser.error(f"no part named {unknown.pop()}")
    other: Files = arguments.beside or files_of(PYODIDE) | files_of(PYSCRIPT) | {"index.html": STOCK_PAGE}
    ours = site_files()
    for content in (*ours.values(), *other.values()):
        gzipped(content)  # Ahead of time, as a host would.
    print(
        "visit, s    other: table  playable  ours: table  playable  ratio      by pair",
        " MB gzip: other, ours  restored",
    )
    with (
        Host(other, is_tuned=True) as first,
        Host(ours, is_tuned=True) as second,
        sync_playwright() as playwright,
    ):
        for name in arguments.parts or parts:
            parts[name](playwright, (first, second), arguments.runs)


if __name__ == "__main__":
    main()
