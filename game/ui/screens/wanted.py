"""What each screen needs to know of the past games."""

from datetime import date
from typing import Any

from game.play.catalogue import Catalogue
from game.play.lookups import DayGames, DaysBegun, Lookup, Medals, PastGames, Totals
from game.ui.core.intents import Open
from game.ui.core.names import ScreenName
from game.ui.core.screen_options import calendar_options, statistics_options


def wanted_by(screen: Open, variant: str, catalogue: Catalogue, today: date) -> list[Lookup[Any]]:
    match screen.screen:
        case ScreenName.STATISTICS:
            variant, level, skip, *_ = statistics_options(screen.options, variant)
            return [Totals(variant, level), PastGames(variant, level, skip)]
        case ScreenName.DAILY:
            variant, _, chosen = calendar_options(screen.options, variant, today)
            day = chosen or today
            return [
                Medals(variant),
                DaysBegun(variant),
                DayGames(variant, catalogue.dailies(variant, day), day),
            ]
        case ScreenName.HOME:
            return [Medals(variant)]
    return []
