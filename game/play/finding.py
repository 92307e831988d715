"""Finding the stored games that a link or a day may stand for."""

from binascii import crc32
from datetime import date, timedelta

from game.play import counting
from game.play.catalogue import Catalogue
from game.play.game import Game
from game.play.links import Opening
from game.play.profile import Profile
from game.play.store.record import GameRecord
from game.play.tree import Maker

_DAY_MS = 24 * 3600 * 1000
_EARLIEST_ZONE_MS = 14 * 3600 * 1000


def id_prefix(opening: Opening) -> str:
    """Ids begin with the start, so that a link finds its game without reading every record."""
    start = opening.number or f"p{crc32(str(opening.start).encode()):08x}"
    return f"{opening.start.variant.id}-{start}-"


async def prepare(profile: Profile, opening: Opening) -> None:
    """Fetch the games that ``Session.open`` may resume."""
    await profile.fetch_games(id_prefix(opening))


async def prepare_daily(profile: Profile, catalogue: Catalogue, variant: str, day: date) -> None:
    for number in catalogue.dailies(variant, day):
        await prepare(profile, Opening.of_deal(variant, number))


def leads_to(opening: Opening, game: Game) -> bool:
    """Is ``opening`` a link to the game, at any of its positions?"""
    tree, record = game.tree, game.record
    if tree.start != opening.start:
        return False
    if record.started is None and counting.LINK in record.used:
        # Nothing makes it the player's own yet, so only its very link leads back to it.
        given = [node for node, (_, _, maker) in tree.nodes.items() if maker is Maker.LINK]
        return bool(given) and tree.line(given[-1]) == list(opening.moves)
    # A win's line goes on past the tree where the auto-finish was never pressed.
    is_part_of_win = record.win is not None and game.whole.moves[: len(opening.moves)] == opening.moves
    return is_part_of_win or tree.find(opening.moves)[1]


def is_helped_day(record: GameRecord) -> bool:
    """Help before the first move stays with a daily deal, or leaving it would clear the way to gold."""
    return bool(record.day and counting.help_in(record.used)) and record.win is None


def deal_of_day(profile: Profile, catalogue: Catalogue, variant: str, day: date) -> Opening:
    """A day that the player has begun keeps its deal, though the list has changed."""
    former = Opening.of_deal(variant, catalogue.former_daily(variant, day))
    games = [record for record in profile.games(id_prefix(former)) if record.day == str(day)]
    is_begun = any(record.started is not None or is_helped_day(record) for record in games)
    return former if is_begun else Opening.of_deal(variant, catalogue.daily(variant, day))


def day_of(catalogue: Catalogue, opening: Opening, now_ms: int) -> str | None:
    """A daily deal is one however it is reached, from the moment when its day begins anywhere."""
    if not opening.number or opening.moves:
        return None
    latest = date(1970, 1, 1) + timedelta((now_ms + _EARLIEST_ZONE_MS) // _DAY_MS)
    day = catalogue.day_of(opening.start.variant.id, opening.number, latest)
    return day.isoformat() if day else None
