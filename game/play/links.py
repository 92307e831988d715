"""Links: a game in a URL fragment, such as ``#variant=russian&deal=123&moves=5.2-4``."""

from datetime import date
from typing import NamedTuple
from urllib.parse import parse_qsl, quote

from game.rules.deals import deal, parse_deal_number
from game.rules.errors import InputError
from game.rules.errors import quote as excerpt
from game.rules.moves import Move, line_text, parse_line
from game.rules.notation import UNKNOWN, parse_fields_with_unknown
from game.rules.position import Position, replay
from game.rules.variants import DEFAULT_VARIANT, parse_variant

MAX_LINK_BYTES = 200 * 1024
FIELDS = (
    *("variant", "deal", "position", "moves", "watch", "daily"),
    *("puzzle", "companion", "tutorial", "screen", "lang"),
)
LINKED_SCREENS = ("home", "daily", "puzzles", "statistics", "settings", "backup")
COMPANION_FRAGMENT = "#companion=1"


class Opening(NamedTuple):
    """Where a game starts, and the moves already made."""

    start: Position
    number: int | None = None
    moves: tuple[Move, ...] = ()

    @staticmethod
    def of_deal(variant: str, number: int) -> "Opening":
        return Opening(deal(number, variant), number)

    def fragment(self, is_watched: bool = False) -> str:
        start = str(self.start) if self.number is None else self.number
        return fragment_of(self.start.variant.id, start, line_text(self.moves), is_watched)


def fragment_of(variant: str, start: int | str, line: str, is_watched: bool) -> str:
    """``start`` is a deal's number, or a position."""
    text = f"#position={quote(start)}" if isinstance(start, str) else f"#variant={variant}&deal={start}"
    if line:
        text += f"&moves={quote(line)}&watch=1" if is_watched else f"&moves={quote(line)}"
    return text


class Link(NamedTuple):
    """What a fragment asks for. With no field set, it asks for nothing."""

    opening: Opening | None = None
    is_watched: bool = False
    """The opening's moves are to be shown as a replay."""
    variant: str | None = None
    """Named with no opening: that variant's own game, or its deal of the ``day``."""
    day: date | None = None
    screen: str | None = None
    puzzle: str | None = None
    companion: str | None = None
    """A position with unnamed face-down cards, or no text for the companion as it was left."""
    tutorial: int | None = None
    """The stage to begin at, counted from 0."""


def link_fields(fragment: str) -> dict[str, str]:
    # Quoted text is ASCII, so its length is its size; the first test spares encoding a huge text.
    if len(fragment) > MAX_LINK_BYTES or len(fragment.encode(errors="replace")) > MAX_LINK_BYTES:
        raise InputError("link_size", most=MAX_LINK_BYTES // 1024)
    pairs = parse_qsl(fragment.removeprefix("#"), keep_blank_values=True)
    fields = dict(pairs)
    if len(fields) == len(pairs) and all(_is_intact(name, value) for name, value in pairs):
        return fields
    # Imported here, so that the page starts without it.
    from game.play.link_repair import repaired_fields

    return repaired_fields(fragment, FIELDS)


def _is_intact(name: str, value: str) -> bool:
    """Is the field as we write it?"""
    letters = "".join(letter for letter in value if letter not in " |<>.-")
    is_plain = letters.isascii() and letters.isalnum() and value[-1] not in ".>" and ".." not in value
    return name in FIELDS and is_plain and not value.startswith("3D")


def parse_link(fragment: str) -> Link:
    fields = link_fields(fragment)
    if len(fields.keys() & {"position", "deal", "daily", "puzzle"}) > 1:
        raise InputError("link_both")
    screen = _screen(fields["screen"]) if "screen" in fields else None
    if fields.keys() & {"position", "deal"}:
        link = _game(fields)._replace(screen=screen)
        return link._replace(
            is_watched=bool(link.opening) and fields.get("watch", "0").strip() not in ("", "0")
        )
    if "companion" in fields:
        return Link(screen=screen, companion="")
    if "tutorial" in fields:
        stage = fields["tutorial"].strip()
        return Link(screen=screen, tutorial=max(int(stage[:2]) - 1, 0) if stage.isdecimal() else 0)
    if "puzzle" in fields:
        return Link(screen=screen, puzzle=fields["puzzle"].strip().lower())
    if "moves" in fields or (fields and not fields.keys() & {"variant", "lang", "daily", "screen"}):
        raise InputError("link_no_game")
    variant = parse_variant(fields["variant"]).id if "variant" in fields else None
    if "daily" in fields:
        return Link(variant=variant or DEFAULT_VARIANT, day=_day(fields["daily"]), screen=screen)
    return Link(variant=variant, screen=screen)


def _game(fields: dict[str, str]) -> Link:
    variant = fields.get("variant", DEFAULT_VARIANT)
    if "deal" in fields:
        link = Link(Opening.of_deal(variant, parse_deal_number(fields["deal"])))
    else:
        link = link_to_position(fields["position"], variant)
    moves = parse_line(fields.get("moves", ""))
    if link.opening is None:
        if moves:
            raise InputError("link_unknown_moves")
        return link
    replay(link.opening.start, moves)
    return Link(link.opening._replace(moves=tuple(moves)))


def link_to_position(text: str, variant: str) -> Link:
    """A board, which names no variant, is of ``variant`` if it fits. Unnamed cards are for the companion."""
    position = Position(*parse_fields_with_unknown(text, variant))
    is_named = not any(UNKNOWN in column for column in position.columns)
    return Link(Opening(position)) if is_named else Link(companion=str(position))


def _screen(text: str) -> str:
    if (name := text.strip().lower()) not in LINKED_SCREENS:
        raise InputError("link_screen", text=excerpt(text), known=", ".join(LINKED_SCREENS))
    return name


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        raise InputError("link_day", text=excerpt(text)) from None
