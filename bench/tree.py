"""What a move costs in a small tree and in a large one, saving included: python -m bench.tree

That is Python's part, with the database in memory, or with --page all of the page's thread in Chromium.
Both are CPU time.
"""

import json
from argparse import ArgumentParser
from gc import freeze
from pathlib import Path
from random import Random
from statistics import median
from time import process_time

from playwright.sync_api import Browser, FilePayload, sync_playwright

from bench.page_play import metrics
from game import solve
from game.cli.site.build import site_files
from game.play.catalogue import Catalogue
from game.play.game import Game
from game.play.links import Opening
from game.play.profile import Profile
from game.play.session import Session
from game.play.store.schema import FORMAT_VERSION
from game.play.store.store import Store
from game.rules.position import Position
from harness.chromium import launch
from harness.host import Host
from harness.player import Player, piles_of
from tests.play.memory import MemoryDatabase, MemoryLocalStorage

SMALL, LARGE, ROUNDS = 50, 5000, 15
TIMED = 300
"""Moves and undos: enough to include several saves of the whole game."""
TIMED_ON_PAGE, _REST_MS = 30, 200
SHAPES = {"many branches": False, "one line": True}
SHUTTLE = Position.parse(
    "yukon | KC 7D 7H 6S | <7S> 9H 8S | <8H> <8D> 9D | KH QH JH TH | KD QD JD TD | KS QS JS TS 9S | - | -"
)
CATALOGUE = Catalogue(lambda name: (Path(__file__).parents[1] / "static/deals" / name).read_bytes())


def stray(session: Session, random: Random) -> None:
    """A random move, or now and then an undo."""
    moves = session.game.position.moves()
    if moves and random.random() > 0.3:
        session.play(random.choice(moves))
    else:
        session.undo()


def shuttle(session: Session, random: Random) -> None:
    session.play(session.game.position.moves()[0])


def grown(size: int, is_one_line: bool, seed: int) -> Session:
    random, profile = Random(seed), Profile(Store(MemoryDatabase(), MemoryLocalStorage()), lambda: 0)
    opening = Opening(SHUTTLE) if is_one_line else Opening.of_deal("yukon", 4)
    session = Session(profile, CATALOGUE, lambda: 0, random, opening)
    while len(session.game.tree.nodes) < size:
        (shuttle if is_one_line else stray)(session, random)
        if not is_one_line and random.random() < 0.02:
            session.restart()
    if not is_one_line:
        session.restart()
    return session


def cost(size: int, is_one_line: bool, seed: int) -> float:
    """In microseconds. Both sizes make the same moves."""
    session, random = grown(size, is_one_line, seed), Random(-seed)
    session.play(session.game.position.moves()[0])
    freeze()
    before = process_time()
    for _ in range(TIMED):
        (shuttle if is_one_line else stray)(session, random)
    return (process_time() - before) * 1e6 / TIMED


def open_page(browser: Browser, url: str, game: Game) -> Player:
    tables = {"variant": "yukon", "games": {"yukon": game.record.id}, "updated": 1, "version": FORMAT_VERSION}
    records = {"tables": tables, f"game:{game.record.id}": game.record.to_json()}
    file = json.dumps({"format": "yukon-export", "version": FORMAT_VERSION, "records": records})
    player = Player(browser.new_page(reduced_motion="reduce"), url).open("#screen=backup")
    upload: FilePayload = {"name": "a.json", "mimeType": "application/json", "buffer": file.encode()}
    player.page.set_input_files("input[type=file]", upload)
    player.wait_for_body("imported")
    player.page.keyboard.press("Escape")
    player.devtools.send("Performance.enable")
    return player


def page_costs(browser: Browser, url: str, is_one_line: bool) -> list[list[float]]:
    """In microseconds. The two pages take turns, and each move is followed to the end of its save."""
    games = [grown(size, is_one_line, 0).game for size in (SMALL, LARGE)]
    players, position = [open_page(browser, url, game) for game in games], games[0].position
    winning, pairs = iter(solve(position).line or ()), []
    for _ in range(TIMED_ON_PAGE):
        move, pair = position.moves()[0] if is_one_line else next(winning), []
        for player in players:
            before = metrics(player)["ThreadTime"]
            player.type(position, move)
            player.page.wait_for_timeout(_REST_MS)
            pair.append((metrics(player)["ThreadTime"] - before) * 1e6)
        position = position.play(move)
        pairs.append(pair)
    for player in players:
        assert player.piles() == piles_of(position) and not player.errors, player.errors
        player.page.close()
    return pairs


def report(name: str, pairs: list[list[float]]) -> None:
    small, large = map(median, zip(*pairs, strict=True))
    ratio = median(large / small for small, large in pairs)
    print(f"{name:24}{small:12.0f}{large:12.0f}{ratio:8.2f}", flush=True)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--page", action="store_true")
    print(f"median µs a move{SMALL:14} moves{LARGE:6} moves   ratio")
    if parser.parse_args().page:
        with Host(site_files()) as host, sync_playwright() as playwright, launch(playwright) as browser:
            for name, is_one_line in SHAPES.items():
                report(f"page, {name}", page_costs(browser, host.url, is_one_line))
        return
    for name, is_one_line in SHAPES.items():
        report(name, [[cost(size, is_one_line, seed) for size in (SMALL, LARGE)] for seed in range(ROUNDS)])


if __name__ == "__main__":
    main()
