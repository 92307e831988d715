import shutil

import pytest
from hypothesis import HealthCheck, settings

from game.cli.site.build import site_files

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def site():
    return site_files()


@pytest.fixture
def needs_node():
    if shutil.which("node") is None:
        pytest.skip("the compiled build needs Node.js on the PATH")


def pytest_collection_modifyitems(items):
    """The long walks go first, so that no core is left waiting for one at the end."""
    items.sort(key=lambda item: item.path.name not in ("test_scenes.py", "test_whole_games.py"))
