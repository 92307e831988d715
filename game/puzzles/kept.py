"""Blunders that the player has kept from a review, to meet again as puzzles."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple
from zlib import crc32

from game.play.profile import Profile
from game.rules.moves import Move, line_text, parse_line
from game.rules.position import Position, replay

ID_PREFIX = "own-"
REST_MS = 12 * 3600 * 1000
"""How long a blunder waits: enough to forget the answer, and an evening's one is due the next day."""

_KIND = "blunders"


class Kept(NamedTuple):
    position: Position
    blunder: Move
    better: tuple[Move, ...]
    at: int
    """When it was kept, or last tried."""
    is_solved: bool = False
    is_spoilt: bool = False
    """That try had help, or went wrong."""

    @property
    def id(self) -> str:
        return _id_of(self.position)


def _id_of(position: Position) -> str:
    return f"{ID_PREFIX}{crc32(str(position).encode()):08x}"


def keep(profile: Profile, position: Position, blunder: Move, better: Sequence[Move] | None) -> None:
    """``position`` is the one before the blunder."""
    write(profile, Kept(position, blunder, tuple(better or ()), profile.now_ms()))


def is_kept(profile: Profile, position: Position) -> bool:
    return _id_of(position) in profile.notes(_KIND)


def put_back(profile: Profile, kept: Kept, is_solved: bool, is_spoilt: bool = False) -> None:
    """Note a try, which starts the wait again. A puzzle that another tab has removed stays removed."""
    if now := find(profile, kept.id):
        is_solved = now.is_solved or (is_solved and not is_spoilt)
        write(profile, now._replace(at=profile.now_ms(), is_solved=is_solved, is_spoilt=is_spoilt))


def is_spoilt(profile: Profile, kept: Kept) -> bool:
    """Help and wrong tries are remembered until the puzzle has rested."""
    return kept.is_spoilt and not _has_rested(profile, kept)


def _has_rested(profile: Profile, kept: Kept) -> bool:
    return abs(profile.now_ms() - kept.at) >= REST_MS


def forget(profile: Profile, kept: Kept) -> None:
    profile.note(_KIND, kept.id, None)


def write(profile: Profile, kept: Kept) -> None:
    texts = {"position": str(kept.position), "move": str(kept.blunder), "better": line_text(kept.better)}
    profile.note(_KIND, kept.id, {**texts, "at": kept.at, "solved": kept.is_solved, "spoilt": kept.is_spoilt})


def find(profile: Profile, kept_id: str) -> Kept | None:
    return _read(kept_id, profile.notes(_KIND).get(kept_id))


def all_kept(profile: Profile) -> list[Kept]:
    """The unsolved first, and of those the one that has waited longest."""
    found = (_read(key, note) for key, note in profile.notes(_KIND).items())
    return sorted(filter(None, found), key=lambda kept: (kept.is_solved, kept.at))


def due(profile: Profile) -> Kept | None:
    rested = (kept for kept in all_kept(profile) if _has_rested(profile, kept))
    return next((kept for kept in rested if not kept.is_solved), None)


def _read(key: str, note: object) -> Kept | None:
    """An imported note may hold anything."""
    match note:
        case {"position": str(text), "move": str(move), "better": str(line), "at": int(at), **flags}:
            with suppress(ValueError):
                solved, spoilt = bool(flags.get("solved")), bool(flags.get("spoilt"))
                kept = Kept(
                    Position.parse(text), Move.parse(move), tuple(parse_line(line)), at, solved, spoilt
                )
                kept.position.play(kept.blunder)
                replay(kept.position, kept.better)
                return kept if kept.id == key else None
    return None
