"""Reads a JSON file of any size a value at a time, so that neither memory nor the page is held."""

import codecs
import json
import re

from game.play.store.backend import File
from game.play.store.schema import STRING, DamagedError, TooLargeError, end_of_brackets

MAX_VALUE_LENGTH = 8 * 2**20
"""More than a format-1 store could hold in all."""
_CHUNK = 2**18


class SyntaxFaultError(ValueError):
    """The file is not JSON, or ends too soon."""


class JsonStream:
    def __init__(self, file: File) -> None:
        self.bytes_read = 0
        self._file = file
        self._decoder: codecs.IncrementalDecoder | None = None
        self._text = ""
        self._at = 0
        self._spaces = re.compile(r"\s*").match
        self._scalar = re.compile(rf'{STRING}|[^"\s,\]}}]++(?=.)', re.DOTALL).match

    async def first_key(self) -> str | None:
        """Step into an object. None if it is empty."""
        await self._take("{")
        if await self._peek() == "}":
            await self._take("}")
            return None
        return await self._key()

    async def next_key(self) -> str | None:
        """After a value: the key that follows, or None as the object ends."""
        return await self._key() if await self._take(",}") == "," else None

    async def is_at_object(self) -> bool:
        return await self._peek() == "{"

    async def value(self) -> object:
        try:
            return json.loads(await self.value_text())
        except DamagedError:
            raise
        except ValueError as error:
            raise SyntaxFaultError from error

    async def value_text(self) -> str:
        """The next value, not yet parsed, but known to nest no deeper than is safe."""
        is_nested = await self._peek() in "[{"
        while True:
            if is_nested:
                end = end_of_brackets(self._text, self._at)
            else:
                end = found.end() if (found := self._scalar(self._text, self._at)) else None
            if (end or len(self._text)) - self._at > MAX_VALUE_LENGTH:
                raise TooLargeError("length")
            if end is not None:
                start, self._at = self._at, end
                return self._text[start:end]
            if not await self._read_more():
                raise SyntaxFaultError

    async def finish(self) -> None:
        if await self._peek():
            raise SyntaxFaultError

    async def _key(self) -> str:
        if await self._peek() != '"':
            raise SyntaxFaultError
        key = str(await self.value())
        await self._take(":")
        return key

    async def _take(self, allowed: str) -> str:
        mark = await self._peek()
        if not mark or mark not in allowed:
            raise SyntaxFaultError
        self._at += 1
        return mark

    async def _peek(self) -> str:
        """The next character that is not a space, or "" at the end of the file."""
        while True:
            if spaces := self._spaces(self._text, self._at):
                self._at = spaces.end()
            if self._at < len(self._text) or not await self._read_more():
                return self._text[self._at : self._at + 1]

    async def _read_more(self) -> bool:
        if self.bytes_read >= self._file.size:
            return False
        # A long value is searched anew after each read, so the reads grow with it.
        chunk = await self._file.read(self.bytes_read, max(_CHUNK, (len(self._text) - self._at) // 2))
        self.bytes_read += len(chunk)
        self._decoder = self._decoder or codecs.getincrementaldecoder(json.detect_encoding(chunk))()
        try:
            self._text, self._at = self._text[self._at :] + self._decoder.decode(chunk), 0
        except UnicodeError as error:
            raise SyntaxFaultError from error
        return bool(chunk)
