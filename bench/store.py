"""The store in Chromium, empty and with many games, side by side: python -m bench.store [--games N]

"Held" is the longest task on the page's thread, which is never reported below 50 ms.
"""

import json
import tempfile
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from pathlib import Path
from statistics import median
from time import monotonic
from typing import Any

from playwright.sync_api import Playwright, sync_playwright

from bench.page_play import START_WATCHING, WATCH
from bench.page_start import WATCH as WATCH_START
from game import deal, solve
from game.cli.site.build import site_files
from game.rules.moves import line_text
from game.rules.position import replay
from harness.chromium import QUIET_FLAGS, find
from harness.host import Host
from harness.player import Player

DEAL, MOVES, FULL_LOCAL_STORAGE = 4, 30, 4000
WATCH_TASKS = """
window.held = 0;
new PerformanceObserver((tasks) => {
  for (const { duration } of tasks.getEntries()) held = Math.max(held, duration);
}).observe({ type: "longtask" });
"""
RESTART = "() => document.querySelector('[data-action=restart]').click()"
# To the end of the frame that shows the screen's figures.
OPEN_SCREEN = """async ([name, ready]) => {
  const start = performance.now();
  document.getElementById(`open-${name}`).click();
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  while (!document.querySelector(ready)) await frame();
  await frame();
  return performance.now() - start;
}"""


def format_1_games(count: int) -> dict[str, dict[str, Any]]:
    """Two of three are won, and one of five is a daily deal. All are Yukon, which is the worst case."""
    line = solve(deal(DEAL)).line or ()
    games: dict[str, dict[str, Any]] = {}
    for number in range(count):
        moves = line if number % 3 else line[:30]
        win = {
            "ms": 90_000 + number,
            "moves": len(line),
            "line": line_text(line),
            "help": [],
            "finished": True,
        }
        day = date.today() - timedelta(number // 5 % 3000) if number % 5 == 0 else None
        game = {"id": f"yukon-{DEAL}-{number * 7919 % 2**48:012x}", "variant": "yukon", "deal": str(DEAL)}
        games[f"game:{game['id']}"] = game | {
            "position": None,
            "level": "daily" if day else "easy",
            "day": day and day.isoformat(),
            "given": "",
            "steps": line_text(moves),
            "cursor": len(moves),
            "ms": 90_000,
            "help": [],
            "win": win if number % 3 else None,
            "started": 1_600_000_000_000 + number * 600_000,
            "updated": 1_600_000_090_000 + number * 600_000,
            "previous": None,
            "version": 1,
        }
    return games


@contextmanager
def browser(playwright: Playwright, profile: Path, url: str) -> Iterator[Player]:
    """The profile is on disk, as a player's is."""
    options: dict[str, Any] = {"executable_path": find(playwright), "args": QUIET_FLAGS}
    with playwright.chromium.launch_persistent_context(profile, **options) as context:
        context.set_default_timeout(0)
        for script in (WATCH, WATCH_START, WATCH_TASKS):
            context.add_init_script(f"{{{script}}}")
        player = Player(context.pages[0], url)
        yield player
        assert not player.errors, player.errors


def report(player: Player, name: str, work: Callable[[], object]) -> None:
    player.page.evaluate("() => (held = 0)")
    start = monotonic()
    work()
    held, heap = player.page.evaluate("async () => [held, (await yukonBoot.python())._module.HEAP8.length]")
    print(
        f"{name:34}{monotonic() - start:7.1f} s, held {held:4.0f} ms, Python {heap / 1e6:4.0f} MB", flush=True
    )


def import_file(player: Player, name: str, file: Path) -> None:
    def work() -> None:
        player.page.set_input_files("input[type=file]", file)
        player.wait_for_body("imported")

    player.open("#screen=backup").wait_for_body("verdict")
    report(player, f"{name}, {file.stat().st_size / 1e6:.0f} MB", work)


def export(player: Player, file: Path) -> None:
    def work() -> None:
        with player.page.expect_download() as download:
            player.press("export")
        download.value.save_as(file)

    report(player, "export", work)


def migrate(player: Player) -> None:
    player.page.goto(player.url + "rules-en.html")
    items = {f"yukon:{name}": json.dumps(game) for name, game in format_1_games(FULL_LOCAL_STORAGE).items()}
    player.page.evaluate("(items) => Object.assign(localStorage, items) && 0", items)
    player.open()
    report(
        player,
        f"take up {FULL_LOCAL_STORAGE} of format 1",
        lambda: player.wait_for("() => localStorage.length < 2"),
    )


def use(player: Player) -> list[float]:
    """Milliseconds for a start, a move's handler, the statistics and the calendar."""
    line = (solve(deal(DEAL)).line or ())[:MOVES]
    player.page.goto(player.url + "rules-en.html")
    player.open(f"#deal={DEAL}").wait_for_body("verdict")
    player.page.evaluate(RESTART)
    player.type(deal(DEAL), line[0])  # Only a move puts a link's game on the table.
    player.page.goto(player.url + "rules-en.html")
    player.open().wait_for_body("verdict")
    start = player.page.evaluate("() => measured")["playable"]
    player.page.evaluate(START_WATCHING)
    player.page.evaluate(RESTART)
    for position, move in zip(replay(deal(DEAL), line), line, strict=False):
        player.type(position, move)
    times = [start, median(sample[0] for sample in player.page.evaluate("() => samples"))]
    for screen in (["statistics", "[data-stat]"], ["daily", ".month:not([aria-busy])"]):
        player.page.click("#menu")
        times.append(player.page.evaluate(OPEN_SCREEN, screen))
        player.page.keyboard.press("Escape")
    return times


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50_000)
    parser.add_argument("--visits", type=int, default=5)
    count, visits = (arguments := parser.parse_args()).games, arguments.visits
    with tempfile.TemporaryDirectory() as name, Host(site_files()) as host, sync_playwright() as playwright:
        folder = Path(name)
        file = {"format": "yukon-export", "version": 1, "records": format_1_games(count)}
        (folder / "1.json").write_text(json.dumps(file, indent=1))
        with browser(playwright, folder / "full", host.url) as player:
            import_file(player, "import format 1", folder / "1.json")
            export(player, folder / "2.json")
        with browser(playwright, folder / "copy", host.url) as player:
            import_file(player, "import that export", folder / "2.json")
        with browser(playwright, folder / "old", host.url) as player:
            migrate(player)
        times: dict[str, list[list[float]]] = {"empty": [], "full": []}
        for profile in list(times) * visits:
            with browser(playwright, folder / profile, host.url) as player:
                times[profile].append(use(player))
    print(f"median ms of {visits}     start    move  statistics  calendar")
    for games, runs in zip((0, count), times.values(), strict=True):
        start, move, statistics, calendar = map(median, zip(*runs, strict=True))
        print(f"{games:8} games{start:12.0f}{move:8.2f}{statistics:12.0f}{calendar:10.0f}")


if __name__ == "__main__":
    main()
