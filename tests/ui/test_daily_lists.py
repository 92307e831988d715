"""The daily deals changed on FIRST_MONDAY, but not under a player who had begun a day."""

from datetime import UTC, datetime

import pytest

from game import deal
from game.play.catalogue import FIRST_MONDAY
from tests.ui.games import shows
from tests.ui.world import CATALOGUE, FakeDevice, Tab

FORMER, PRESENT = CATALOGUE.former_daily("yukon", FIRST_MONDAY), CATALOGUE.daily("yukon", FIRST_MONDAY)
LINK = f"#daily={FIRST_MONDAY}"


@pytest.mark.parametrize("is_begun", [True, False])
def test_a_day_keeps_its_former_deal_only_for_a_player_who_has_begun_it(is_begun, monkeypatch):
    device, move = FakeDevice("en"), deal(FORMER).moves()[0]
    device.ms = int(datetime(2027, 2, 1, 12, tzinfo=UTC).timestamp() * 1000)
    with monkeypatch.context() as earlier_release:
        earlier_release.setattr(CATALOGUE, "daily", CATALOGUE.former_daily)
        tab = Tab(LINK, device=device)
        if is_begun:
            tab.play(move)
        tab.follow("#deal=4").play(deal(4).moves()[0])
    by_link = Tab(LINK, device=device, storage=tab.storage)
    by_home = Tab("#deal=4", device=device, storage=tab.storage).open_screen("home").use("home-today")
    for later in (by_link, by_home):
        assert (later.record.deal, later.record.day) == (str(FORMER if is_begun else PRESENT), "2027-02-01")
        assert shows(later, deal(FORMER).play(move) if is_begun else deal(PRESENT))
        assert later.text("deal-name") == ("1 February" if is_begun else "1 February · easy")
