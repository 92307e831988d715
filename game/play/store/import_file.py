"""Reads and checks an exported file of any format."""

from binascii import crc32
from collections.abc import Awaitable, Callable
from typing import TypeAlias

from game.play.move_tree import Step
from game.play.store import kinds
from game.play.store.backend import File
from game.play.store.exporting import FORMAT, seal
from game.play.store.json_stream import JsonStream, SyntaxFaultError
from game.play.store.migrations import check_version
from game.play.store.names import GAME, RECENT, SET_ASIDE
from game.play.store.record import GameRecord
from game.play.store.schema import DamagedError, NewerFormatError, TooLargeError, checked, dump
from game.play.store.tasks import Progress
from game.play.store.tree_text import MAX_MOVES, read_nodes
from game.play.tree import ROOT
from game.rules.errors import InputError, quote
from game.rules.position import Position
from game.rules.variants import VARIANTS

MAX_FILE_BYTES = 500 * 2**20
_CHECKSUM_CHUNK = 2**20
_STEPS_AT_A_TIME = 500
_SHARE_OF_READING = 0.7

Taker: TypeAlias = Callable[[str, str, GameRecord | None], Awaitable[None]]
"""Takes a record's name, its text, and the game if it is one."""


async def read_file(file: File, take: Taker, progress: Progress) -> None:
    """Give each record to ``take``. A fault anywhere in the file raises an InputError."""
    if file.size > MAX_FILE_BYTES:
        raise InputError("file_size", most=MAX_FILE_BYTES // 2**20)
    reader = _Reader(file, take, progress, is_ours=await _is_sealed(file, progress))
    try:
        await reader.read()
    except SyntaxFaultError as error:
        raise InputError("file_kind") from error
    except NewerFormatError as error:
        raise InputError("file_newer" if reader.is_export else "file_kind") from error
    except DamagedError as error:
        if not reader.is_export:
            raise InputError("file_kind") from error
        if isinstance(error, TooLargeError):
            raise InputError("file_game_length", name=quote(reader.name), most=MAX_MOVES) from error
        raise InputError("file_damaged", name=quote(reader.name), field=quote(str(error))) from error


async def _is_sealed(file: File, progress: Progress) -> bool:
    """Is the file exactly as it was exported? Its games are then as good as stored ones."""
    end = file.size - len(seal(0))
    tail = await file.read(end, len(seal(0))) if end > 0 else b""
    if not tail.startswith(b'"checksum"'):
        return False
    checksum = 0
    for offset in range(0, end, _CHECKSUM_CHUNK):
        checksum = crc32(await file.read(offset, min(_CHECKSUM_CHUNK, end - offset)), checksum)
        await progress.pause_if_due()
    return tail == seal(checksum).encode()


class _Reader:
    def __init__(self, file: File, take: Taker, progress: Progress, is_ours: bool) -> None:
        self.name = FORMAT
        """What is being read, for an error to name."""
        self.is_export = False
        self._stream = JsonStream(file)
        self._size = file.size
        self._take = take
        self._progress = progress
        self._is_ours = is_ours
        self._seen: set[str] = set()

    async def read(self) -> None:
        stream, head = self._stream, {}
        key = await stream.first_key()
        while key is not None:
            if key in ("records", "set_aside") and await stream.is_at_object():
                await self._each(self._record if key == "records" else self._set_aside)
                head[key] = True
            elif key == "format":
                self.is_export = await stream.value() == FORMAT
            elif key == "version":
                head[key] = bool(check_version({key: await stream.value()}))
            else:
                await stream.value()
            await self._progress.pause_if_due()
            key = await stream.next_key()
        await stream.finish()
        if not self.is_export:
            raise SyntaxFaultError
        for key in ("version", "records"):
            if key not in head:
                raise DamagedError(key)

    async def _each(self, read: Callable[[str], Awaitable[None]]) -> None:
        name = await self._stream.first_key()
        while name is not None:
            self.name = name
            if name in self._seen:
                raise DamagedError("id")
            self._seen.add(name)
            await read(name)
            self._progress.share = _SHARE_OF_READING * self._stream.bytes_read / self._size
            await self._progress.pause_if_due()
            name = await self._stream.next_key()
        self.name = FORMAT

    async def _set_aside(self, name: str) -> None:
        text = checked(await self._stream.value(), str, "set_aside")
        if name.startswith(SET_ASIDE):
            await self._take(name, text, None)

    async def _record(self, name: str) -> None:
        text = await self._stream.value_text()
        if name.startswith(GAME):
            game = kinds.parse_game(name, text)
            if not self._is_ours and game.variant in VARIANTS:
                await self._replay(game)
            await self._take(name, text if self._is_ours else dump(game.to_json()), game)
        elif not name.startswith(RECENT):
            await self._take(name, dump(kinds.parse(name, text)), None)

    async def _replay(self, game: GameRecord) -> None:
        """As GameRecord.replayed checks it, but with no frames, and in slices."""
        start = game.start()
        moves = game.tree.replace("+", " ")
        try:
            if not any(mark in moves for mark in "@hlr"):
                await self._follow(start, moves.split())
            else:
                positions = {ROOT: start}
                for node, (parent, step, _) in read_nodes(game.tree).items():
                    positions[node] = await self._follow(positions[parent], [step])
        except (ValueError, KeyError) as error:
            raise DamagedError("tree") from error
        try:
            if game.win and game.win.line != moves:
                await self._follow(start, game.win.line.split())
        except ValueError as error:
            raise DamagedError("win") from error

    async def _follow(self, position: Position, steps: list[str]) -> Position:
        for first in range(0, len(steps), _STEPS_AT_A_TIME):
            for step in map(Step.parse, steps[first : first + _STEPS_AT_A_TIME]):
                for move in step:
                    position = position.play(move)
            await self._progress.pause_if_due()
        return position
