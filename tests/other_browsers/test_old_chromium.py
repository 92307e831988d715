"""The old Chromium inside an old Qt. QT_PYTHON names a Python that has that release of PySide6."""

import os
import subprocess
from contextlib import contextmanager
from socket import socket
from threading import Thread

import pytest
from playwright.sync_api import sync_playwright

from game import Move, deal
from game.rules.finish import finishing_line
from harness.host import Host
from harness.player import Player
from tests.e2e.checks import PLAIN_PAINT, layout_faults
from tests.e2e.scenes import SCENES, show
from tests.e2e.visits import DESKTOP, PHONE, SIDEWAYS, SMALL_PHONE, assert_shows, resize, wait_for_snapshot
from tests.games import WINS

pytestmark = pytest.mark.other_browsers

WINDOW = """
from PySide6.QtWebEngineWidgets import QWebEngineView
from PySide6.QtWidgets import QApplication
application, view = QApplication(["yukon"]), QWebEngineView()
view.setUrl("about:blank")
view.resize(1400, 900)
view.show()
application.exec()
"""


@contextmanager
def qt_page(python):
    flags = "--disable-gpu --remote-allow-origins=*" + " --no-sandbox" * (os.geteuid() == 0)
    settings = {"QT_QPA_PLATFORM": "offscreen", "QTWEBENGINE_CHROMIUM_FLAGS": flags}
    with socket() as free:
        free.bind(("127.0.0.1", 0))
        settings["QTWEBENGINE_REMOTE_DEBUGGING"] = str(free.getsockname()[1])
    command = [python, "-c", WINDOW]
    with subprocess.Popen(command, env=os.environ | settings, stderr=subprocess.PIPE, text=True) as window:
        try:
            address = next(line.split()[-1] for line in window.stderr if "DevTools listening" in line)
            Thread(target=window.stderr.read, daemon=True).start()
            with sync_playwright() as playwright:
                (context,) = playwright.chromium.connect_over_cdp(address, no_defaults=True).contexts
                yield context.pages[0] if context.pages else context.wait_for_event("page")
        finally:
            window.kill()


@pytest.fixture
def player(site):
    python = os.environ.get("QT_PYTHON") or pytest.skip("QT_PYTHON names no program")
    with Host(site) as host, qt_page(python) as page:
        player = Player(page, host.url)
        yield player
        assert player.errors == []


def test_a_game_is_won_by_finger_mouse_and_hints_across_a_reload(player):
    number, line = WINS["yukon"]
    resize(player, PHONE)
    player.open(f"#deal={number}")
    player.tap(deal(number), line[0], by_finger=True)
    position = deal(number).play(line[0])
    assert_shows(player, position)
    wait_for_snapshot(player)
    player.wait_for_body("offline", "installed")
    player.reload()
    assert player.body("start") == "restored"
    resize(player, DESKTOP)
    while not finishing_line(position):
        player.wait_for_body("verdict", "won")
        player.press("hint")
        move = Move.parse(player.wait_for_body("hint"))
        player.drag(position, move)
        assert_shows(player, position := position.play(move))
    player.press("finish")
    player.wait_for_body("state", "won")


def test_every_scene_is_whole(player):
    sizes, found = [SMALL_PHONE, SIDEWAYS, DESKTOP], []
    resize(player, sizes[0])
    player.page.emulate_media(reduced_motion="reduce")
    player.open("ru.html").page.evaluate(PLAIN_PAINT)
    for name in SCENES:
        show(player, name)
        found += [f"{name}: {fault}" for fault in layout_faults(player, sizes)]
        sizes.reverse()
    assert not found, "\n".join(found)
