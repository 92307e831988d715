"""Statistics, history and medals, asked of the ledger. Each raises StorageError if it cannot be read."""

from collections import Counter
from collections.abc import Mapping, Set
from datetime import date, timedelta
from functools import reduce
from typing import NamedTuple

from game.play.counting import Best, Medal, Result, Tally
from game.play.profile import Profile
from game.play.store.kinds import game_in
from game.play.store.ledger import ALL_LEVELS, Ledger, consult, page_of
from game.play.store.names import GAME, RECENT
from game.play.store.record import DAILY, GameRecord

RECENT_GAMES = 100
_MOST_UNRATED = 10


class Statistics(NamedTuple):
    played: int
    won: int
    streak: int
    best_streak: int
    unaided: Best
    """Of wins from the deal with no help."""
    gold: Best
    """Of those known to have had no undo or restart either."""
    recent: tuple[Result, ...]
    """The latest games, oldest first: the trend of wins and of accuracy."""

    @property
    def commonest_mistake(self) -> str | None:
        """In the recent games that have been reviewed."""
        counts = sum((Counter(result.mistakes) for result in self.recent), Counter[str]())
        return max(sorted(counts), key=counts.__getitem__, default=None)


async def statistics(
    profile: Profile, variant: str, level: str | None = None, apart_from: GameRecord | None = None
) -> Statistics:
    """``apart_from`` leaves a game out of the totals, which then hold the records that it had to beat."""
    book = _book(variant, level)
    still_open = [profile.tables()[1].get(variant, ""), *profile.waiting_games()]
    left_out = apart_from.result().key if apart_from else None
    games = [apart_from, *[await profile.fetch_game(game_id) for game_id in still_open]]
    special = [game.result().key for game in games if game]

    async def add_up(ledger: Ledger) -> Statistics:
        tallies = await ledger.tallies(book)
        firsts = {first for key in special if (first := page_of(list(tallies), key))}
        recounted = {
            first: Tally.of((each for each in page if each.key != left_out), still_open)
            for first, page in (await ledger.pages(book, firsts)).items()
        }
        total = reduce(Tally.followed_by, (tallies | recounted).values(), Tally())
        recent = tuple(reversed(await _latest(ledger, book, tallies, 0, RECENT_GAMES)))
        figures = (total.played, total.won, total.streak, total.best_streak)
        return Statistics(*figures, total.unaided, total.gold, recent)

    return await consult(profile.store, add_up)


async def history(
    profile: Profile, variant: str, level: str | None, skip: int, count: int
) -> list[GameRecord]:
    """Newest first. They are not kept in memory: fetch one before resuming it."""
    book, store = _book(variant, level), profile.store

    async def find(ledger: Ledger) -> list[Result]:
        return await _latest(ledger, book, await ledger.tallies(book), skip, count)

    names = [GAME + result.game_id for result in await consult(store, find)]
    texts = await store.get(names) | store.pending()
    games = [game for name in names if (game := game_in(name, texts[name]))]
    return [game.with_recent(store.read(RECENT + game.id)) for game in games]


async def unrated_wins(profile: Profile, variant: str) -> list[GameRecord]:
    """Recent wins that were left before their accuracy was worked out: fetched, and newest first."""
    return [
        record
        for game in await history(profile, variant, None, 0, _MOST_UNRATED)
        if game.lacks_rating and (record := await profile.fetch_game(game.id))
    ]


async def medals(profile: Profile, variant: str) -> dict[date, Medal]:
    """The best with which each day's deal has been won."""

    async def gather(ledger: Ledger) -> dict[date, Medal]:
        best: dict[str, int] = {}
        for tally in (await ledger.tallies(_book(variant, DAILY))).values():
            for day, medal in (tally.medals or {}).items():
                if medal > best.get(day, 0):
                    best[day] = medal
        return {date.fromisoformat(day): Medal(medal) for day, medal in best.items()}

    return await consult(profile.store, gather)


async def days_begun(profile: Profile, variant: str) -> set[date]:
    """Those of the recent daily deals that have a game which is not won."""

    async def find(ledger: Ledger) -> list[Result]:
        book = _book(variant, DAILY)
        return await _latest(ledger, book, await ledger.tallies(book), 0, RECENT_GAMES)

    results = await consult(profile.store, find)
    return {date.fromisoformat(result.day) for result in results if result.day and not result.medal}


async def games_of_day(profile: Profile, variant: str, numbers: Set[int], day: date) -> list[GameRecord]:
    """Those played on a day's deal: the best win first, and the unfinished last."""
    games = []
    for prefix in (f"{variant}-{number}-" for number in numbers):
        await profile.fetch_games(prefix)
        games += [each for each in profile.games(prefix) if each.day == str(day) and each.started is not None]
    return sorted(games, key=lambda game: (-game.win.medal, game.win.ms) if game.win else (0, 0))


def day_streak(medals: Mapping[date, Medal], today: date) -> int:
    """Days won in a row. Today, until it is over, breaks nothing."""
    last = today if today in medals else today - timedelta(1)
    return next(count for count in range(len(medals) + 1) if last - timedelta(count) not in medals)


def _book(variant: str, level: str | None) -> str:
    return f"{variant}:{level or ALL_LEVELS}"


async def _latest(
    ledger: Ledger, book: str, tallies: dict[str, Tally], skip: int, count: int
) -> list[Result]:
    firsts, held = list[str](), 0
    for first in reversed(tallies):
        if not firsts and skip >= tallies[first].played:
            skip -= tallies[first].played
        elif held < skip + count:
            firsts.append(first)
            held += tallies[first].played
    pages = await ledger.pages(book, firsts)
    return [result for first in firsts for result in reversed(pages[first])][skip : skip + count]
