"""Start-up in Chromium, beside a stock PyScript page that prints one word: python -m bench.page_start

Times run from the start of navigation. A warm visit is the third in one browser profile.
"""

import tempfile
from argparse import ArgumentParser
from collections.abc import Iterator
from statistics import median
from time import sleep
from typing import NamedTuple

from playwright.sync_api import Playwright, sync_playwright

from game.cli.site.build import site_files
from game.cli.site.npm import files_of
from game.cli.site.runtime import PYODIDE, PYSCRIPT, Files
from harness.chromium import QUIET_FLAGS, find
from harness.host import Host, gzipped
from harness.player import Player

SLOWDOWN = 4
SETTLE_SECONDS = 2
"""For the browser to finish its own start, or the last visit's writes."""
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


def visits(playwright: Playwright, files: Files, is_slow: bool) -> Iterator[Visit]:
    """A cold visit and a warm one. The profile is on disk, so that the browser caches as a player's does."""
    with Host(files, is_tuned=True) as host, tempfile.TemporaryDirectory() as profile:
        context = playwright.chromium.launch_persistent_context(
            profile, executable_path=find(playwright), args=QUIET_FLAGS
        )
        context.add_init_script(WATCH)
        for number in range(3):
            player = Player(context.new_page(), host.url)
            sleep(SETTLE_SECONDS)
            if is_slow and number != 1:
                player.devtools.send("Network.enable")
                player.devtools.send("Network.emulateNetworkConditions", LINK)
                player.devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
            host.sent.clear()
            player.page.goto(host.url, wait_until="commit")
            times = player.page.evaluate("() => measured")
            if "sw.js" in files:
                player.wait_for_body("offline")
                player.wait_for_body("verdict")
            size = sum(len(gzipped(host.files.get(path, b""))) for path in host.sent)
            if number != 1:
                yield Visit(times.get("painted", 0) / 1000, times["playable"] / 1000, size / 1e6)
            player.page.close()
        context.close()


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3, help="each figure is the median of this many")
    runs = parser.parse_args().runs
    ours, stock = site_files(), files_of(PYODIDE) | files_of(PYSCRIPT) | {"index.html": STOCK_PAGE}
    for content in (*ours.values(), *stock.values()):
        gzipped(content)  # Ahead of time, as a host would.
    print("visit        stock s   table s  ratio  playable s  ratio   MB gzipped: stock, ours (all of it)")
    with sync_playwright() as playwright:
        for is_slow in (False, True):
            results = [
                [list(visits(playwright, files, is_slow)) for files in (stock, ours)] for _ in range(runs)
            ]
            for index, name in enumerate(("cold", "warm")):
                theirs, mine = (
                    Visit(*map(median, zip(*(run[side][index] for run in results), strict=True)))
                    for side in (0, 1)
                )
                print(
                    f"{name + ', slow' * is_slow:12}{theirs.playable:8.2f}"
                    f"{mine.painted:10.2f}{mine.painted / theirs.playable:7.3f}"
                    f"{mine.playable:12.2f}{mine.playable / theirs.playable:7.2f}"
                    f"{theirs.megabytes:20.2f}{mine.megabytes:7.2f}",
                    flush=True,
                )


if __name__ == "__main__":
    main()
