import pytest
from playwright.sync_api import expect, sync_playwright

from harness.chromium import launch
from harness.host import Host
from tests.e2e.visits import Visits

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    with launch(playwright) as browser:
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
