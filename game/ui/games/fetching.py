"""Only the games on the tables are in memory, so an intent that opens another waits until it is there."""

from contextlib import suppress
from datetime import date

from game.play.catalogue import Catalogue
from game.play.finding import prepare, prepare_daily
from game.play.links import Link, parse_link
from game.play.profile import Profile
from game.play.session import Session
from game.rules.errors import InputError
from game.ui.core import intents
from game.ui.core.effects import Await
from game.ui.games import layers


def fetch_for(session: Session, intent: intents.GameIntent, today: date) -> Await:
    async def task() -> intents.Fetched:
        await fetch(session.profile, session.catalogue, intent, today)
        return intents.Fetched(intent)

    return Await(task())


async def fetch(profile: Profile, catalogue: Catalogue, intent: intents.GameIntent, today: date) -> None:
    link = Link()
    match intent:
        case intents.Visit(fragment, game_id, entry):
            for each in (game_id, *layers.game_ids(entry.layers if entry else ())):
                await profile.fetch_game(each)
            with suppress(InputError):
                link = parse_link(fragment)
        case intents.Follow():
            link = intent.link
        case intents.OpenDaily(variant, day):
            link = Link(variant=variant, day=day or today)
        case intents.Resume() | intents.Revisit():
            await profile.fetch_game(intent.game_id)
        case intents.TakeOver(opening, _, game_id):
            await profile.fetch_game(game_id)
            link = Link(opening)
    if link.opening:
        await prepare(profile, link.opening)
    elif link.variant and link.day:
        await prepare_daily(profile, catalogue, link.variant, link.day)
