"""The export of a player who has come back for some weeks, and is getting better."""

import json
from datetime import date, datetime, timedelta
from random import Random

from game import deal, solve
from game.play.counting import Win
from game.play.store.record import Bookmark, GameRecord, Review
from game.play.store.tree_text import read_nodes
from game.rules.moves import line_text
from tests.games import WINS
from tests.ui.world import CATALOGUE

GAMES = 40


def seasoned_export():
    """Its last game is today's deal, a record, and lies won on the table."""
    random, today, records = Random(3), date.today(), {}
    for left in reversed(range(GAMES)):
        day, is_daily = today - timedelta(left // 2), left % 2 == 0
        number, line = WINS["yukon"]
        if not left:
            number = CATALOGUE.daily("yukon", today)
            line = solve(deal(number)).line
        is_won = left < 10 or random.random() > left / 80
        ms, moves = 200_000 + left * random.randrange(9000), line_text(line if is_won else line[:20])
        used = tuple(
            kind for kind, share in (("hint", 0.2), ("undo", 0.4)) if left and random.random() < share
        )
        *_, end = read_nodes(moves)
        started = int(datetime.fromordinal(day.toordinal()).timestamp() * 1000) + GAMES - left
        record = GameRecord(
            f"yukon-{number}-{left:012x}",
            "yukon",
            str(number),
            level="daily" if is_daily else "medium",
            day=day.isoformat() if is_daily else None,
            tree=moves,
            bookmark=Bookmark(started, end, end),
            ms=ms,
            used=used,
            win=Win(ms, len(line), moves, used) if is_won else None,
            review=Review(0.94 - left * random.uniform(0.001, 0.009), {"kings": 1}, len(moves.split())),
            started=started,
        )
        records[f"game:{record.id}"] = record.to_json()
    records["tables"] = {"variant": "yukon", "games": {"yukon": record.id}, "updated": 1, "version": 3}
    return json.dumps({"format": "yukon-export", "version": 3, "records": records})
