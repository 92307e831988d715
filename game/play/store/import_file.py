"""Reads and checks an exported file of any format."""

from binascii import crc32
from collections.abc import Awaitable, Callable
from functools import lru_cache
from typing import TypeAlias

from game.play.history import HistoryStep
from game.play.store import kinds
from game.play.store.backend import File
from game.play.store.exporting import FORMAT, seal
from game.play.store.json_stream import JsonStream, SyntaxFaultError
from game.play.store.migrations import check_version, upgraded
from game.play.store.names import GAME, SET_ASIDE
from game.play.store.record import MAX_MOVES, GameRecord
from game.play.store.schema import DamagedError, Json, NewerFormatError, TooLargeError, checked, load_object
from game.play.store.tasks import Chore
from game.rules.errors import InputError, quote
from game.rules.position import Position
from game.rules.variants import VARIANTS

MAX_FILE_BYTES = 500 * 2**20
_CHECKSUM_CHUNK = 2**20
_STEPS_AT_A_TIME = 500

Record: TypeAlias = GameRecord | Json | str
"""A game, another record, or a text that was set aside."""
Taker: TypeAlias = Callable[[str, Record], Awaitable[None]]


async def read_file(file: File, take: Taker, chore: Chore) -> None:
    """Give each record to ``take``. A fault anywhere in the file raises an InputError."""
    if file.size > MAX_FILE_BYTES:
        raise InputError("file_size", most=MAX_FILE_BYTES // 2**20)
    reader = _Reader(file, take, chore, is_ours=await _is_sealed(file, chore))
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


async def _is_sealed(file: File, chore: Chore) -> bool:
    """Is the file exactly as it was exported? Its games are then as good as stored ones."""
    end = file.size - len(seal(0))
    tail = await file.read(end, len(seal(0))) if end > 0 else b""
    if not tail.startswith(b'"checksum"'):
        return False
    checksum = 0
    for offset in range(0, end, _CHECKSUM_CHUNK):
        checksum = crc32(await file.read(offset, min(_CHECKSUM_CHUNK, end - offset)), checksum)
        await chore.breathe()
    return tail == seal(checksum).encode()


class _Reader:
    def __init__(self, file: File, take: Taker, chore: Chore, is_ours: bool) -> None:
        self.name = FORMAT
        """What is being read, for an error to name."""
        self.is_export = False
        self._stream = JsonStream(file)
        self._size = file.size
        self._take = take
        self._chore = chore
        self._is_ours = is_ours
        self._seen: set[str] = set()
        self._parse_step = lru_cache(4096)(HistoryStep.parse)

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
            await self._chore.breathe()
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
            self._chore.report(self._stream.bytes_read / self._size)
            await self._chore.breathe()
            name = await self._stream.next_key()
        self.name = FORMAT

    async def _set_aside(self, name: str) -> None:
        text = checked(await self._stream.value(), str, "set_aside")
        if name.startswith(SET_ASIDE):
            await self._take(name, text)

    async def _record(self, name: str) -> None:
        text = await self._stream.value_text()
        if not name.startswith(GAME):
            await self._take(name, kinds.parse(name, text))
            return
        game = GameRecord.from_json(upgraded(name, load_object(text)))
        if name != GAME + game.id:
            raise DamagedError("id")
        if not self._is_ours and game.variant in VARIANTS:
            await self._replay(game)
        await self._take(name, game)

    async def _replay(self, game: GameRecord) -> None:
        """As GameRecord.line checks it, but keeping no positions, and in slices."""
        if game.cursor > len(game.steps.split()):
            raise DamagedError("cursor")
        start = game.start()
        for steps in (game.steps, *game.branches):
            await self._follow(start, steps, "steps")
        if game.win and game.win.line != game.steps.replace("+", " "):
            await self._follow(start, game.win.line, "win")

    async def _follow(self, start: Position, steps: str, field: str) -> None:
        position, words, parse = start, steps.replace("+", " +").split(), self._parse_step
        for first in range(0, len(words), _STEPS_AT_A_TIME):
            try:
                for word in words[first : first + _STEPS_AT_A_TIME]:
                    moves = parse(word.removeprefix("+")).moves
                    position = position.play(moves[0]) if moves else start
            except ValueError as error:
                raise DamagedError(field) from error
            await self._chore.breathe()
