import asyncio

import pytest
from playwright._impl._sync_base import SyncBase
from playwright.sync_api import expect, sync_playwright

from harness.chromium import BRIEF_FLAGS, launch
from harness.host import Host
from tests.e2e.checks import PLAIN_PAINT
from tests.e2e.visits import DESKTOP, Visits, follow_link, resize

expect.set_options(timeout=30_000)
LONGEST_CALL_SECONDS = 120


@pytest.fixture(scope="session")
def playwright():
    """Playwright would wait for ever on a script's promise, an input event or a DevTools command."""
    wait = SyncBase._sync
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        patch.setattr(
            SyncBase, "_sync", lambda self, call: wait(self, asyncio.wait_for(call, LONGEST_CALL_SECONDS))
        )
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    with launch(playwright, BRIEF_FLAGS) as browser:
        yield browser


@pytest.fixture
def host(site):
    """Under a sub-path, and with no special header."""
    with Host(site) as host:
        yield host


@pytest.fixture
def visit(browser, host):
    visits = Visits(browser, host)
    yield visits
    visits.end()


@pytest.fixture(scope="session")
def open_pages(browser, site):
    with Host(site) as host:
        visits = Visits(browser, host)
        yield visits, {}
        visits.end()


@pytest.fixture
def sit(open_pages):
    """As ``visit``, but at a page that is open already, which saves a start. Leave its settings alone."""
    visits, players = open_pages

    def at(game, size=DESKTOP, speed="fast"):
        is_phone = min(size) < 500
        if (is_phone, speed) not in players:
            players[is_phone, speed] = visits(size=size, settings={"speed": speed, "tutorial_offered": True})
            players[is_phone, speed].page.evaluate(PLAIN_PAINT)
        player = players[is_phone, speed]
        player.page.keyboard.press("Escape")
        resize(player, size)
        player.page.evaluate("() => history.replaceState(history.state, '', location.pathname)")
        follow_link(player, game)
        # The link may have resumed the game of an earlier test.
        player.page.locator('[data-action="restart"]').evaluate("(control) => control.click()")
        player.wait_until_still()
        return player

    yield at
    visits.check()
