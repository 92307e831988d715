"""Statistics, history and medals, asked of the ledger. Each raises StorageError if it cannot be read."""

from collections.abc import Mapping
from datetime import date, timedelta
from functools import reduce

from game.play.profile import Profile
from game.play.store.ledger import ALL_LEVELS, Ledger, consult, page_of
from game.play.store.names import GAME
from game.play.store.record import DAILY, GameRecord, Medal
from game.play.store.results import Result, game_in
from game.play.store.tally import Statistics, Tally, best_medals

RECENT_GAMES = 100


async def statistics(
    profile: Profile, variant: str, level: str | None = None, apart_from: GameRecord | None = None
) -> Statistics:
    """``apart_from`` leaves a game out of the totals, which then hold the records that it had to beat."""
    book = _book(variant, level)
    on_table = await profile.fetch_game(profile.tables()[1].get(variant))
    left_out = Result.of(apart_from).key if apart_from else None
    special = [Result.of(game).key for game in (on_table, apart_from) if game]

    async def add_up(ledger: Ledger) -> Statistics:
        tallies = await ledger.tallies(book)
        firsts = {first for key in special if (first := page_of(list(tallies), key))}
        recounted = {
            first: Tally.of(
                (each for each in page if each.key != left_out), [on_table.id] if on_table else []
            )
            for first, page in (await ledger.pages(book, firsts)).items()
        }
        total = reduce(Tally.followed_by, (tallies | recounted).values(), Tally())
        recent = tuple(reversed(await _latest(ledger, book, tallies, 0, RECENT_GAMES)))
        figures = (total.played, total.won, total.streak, total.best_streak)
        return Statistics(*figures, total.unaided, total.gold, recent)

    return await consult(profile.vault, add_up)


async def history(
    profile: Profile, variant: str, level: str | None, skip: int, count: int
) -> list[GameRecord]:
    """Newest first. They are not kept in memory: fetch one before resuming it."""
    book, vault = _book(variant, level), profile.vault

    async def find(ledger: Ledger) -> list[Result]:
        return await _latest(ledger, book, await ledger.tallies(book), skip, count)

    names = [GAME + result.game_id for result in await consult(vault, find)]
    texts = await vault.get(names) | vault.waiting()
    return [game for name in names if (game := game_in(name, texts[name]))]


async def medals(profile: Profile, variant: str) -> dict[date, Medal]:
    """The best with which each day's deal has been won."""

    async def gather(ledger: Ledger) -> dict[date, Medal]:
        return best_medals((await ledger.tallies(_book(variant, DAILY))).values())

    return await consult(profile.vault, gather)


async def games_of_day(profile: Profile, variant: str, number: int, day: date) -> list[GameRecord]:
    """Those played on a day's deal: the best win first, and the unfinished last."""
    await profile.fetch_games(prefix := f"{variant}-{number}-")
    games = [
        game for game in profile.games(prefix) if game.day == day.isoformat() and game.started is not None
    ]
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
