"""Links: a game in a URL fragment, such as ``#variant=russian&deal=123&moves=5.2-4``."""

from typing import NamedTuple
from urllib.parse import parse_qsl, quote

from game.rules.deals import deal, parse_deal_number
from game.rules.errors import InputError
from game.rules.moves import Move, line_text, parse_line
from game.rules.position import Position, replay
from game.rules.variants import DEFAULT_VARIANT, parse_variant

MAX_LINK_BYTES = 200 * 1024


class Opening(NamedTuple):
    """Where a game starts, and the moves already made."""

    start: Position
    number: int | None = None
    moves: tuple[Move, ...] = ()

    @staticmethod
    def of_deal(variant: str, number: int) -> "Opening":
        return Opening(deal(number, variant), number)

    def fragment(self) -> str:
        if self.number is None:
            text = f"position={quote(str(self.start))}"
        else:
            text = f"variant={self.start.variant.id}&deal={self.number}"
        return f"#{text}&moves={quote(line_text(self.moves))}" if self.moves else f"#{text}"


def link_fields(fragment: str) -> dict[str, str]:
    # Quoted text is ASCII, so its length is its size; the first test spares encoding a huge text.
    if len(fragment) > MAX_LINK_BYTES or len(fragment.encode(errors="replace")) > MAX_LINK_BYTES:
        raise InputError("link_size", most=MAX_LINK_BYTES // 1024)
    pairs = parse_qsl(fragment.removeprefix("#"), keep_blank_values=True)
    return {name.strip().lower(): value for name, value in pairs}


def parse_link(fragment: str) -> Opening | str | None:
    """The game that a link opens, a variant's id if it names only that, or None for neither."""
    fields = link_fields(fragment)
    if "position" in fields and "deal" in fields:
        raise InputError("link_both")
    if "position" in fields:
        opening = Opening(Position.parse(fields["position"]))
    elif "deal" in fields:
        opening = Opening.of_deal(fields.get("variant", DEFAULT_VARIANT), parse_deal_number(fields["deal"]))
    elif "moves" in fields or (fields and not fields.keys() & {"variant", "lang"}):
        raise InputError("link_no_game")
    else:
        return parse_variant(fields["variant"]).id if "variant" in fields else None
    moves = parse_line(fields.get("moves", ""))
    replay(opening.start, moves)
    return opening._replace(moves=tuple(moves))
