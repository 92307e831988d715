"""The file that a player has chosen, and the one that they have exported."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import to_js

from game.play.store.tasks import Future
from game.text.words import Words
from game.ui.core.effects import HandOver
from game.ui.core.intents import Intent, ScreenMessage
from game.ui.core.names import ExportMethod
from game.ui.saving.backup import LONGEST_COPY
from game.web import dom
from game.web.dom import Element, js_object


class ChosenFile:
    def __init__(self, file: Element) -> None:
        self.size = int(file.size)
        self._file = file

    def read(self, offset: int, length: int) -> Future[bytes]:
        future = Future[bytes]()
        self._file.slice(offset, offset + length).arrayBuffer().then(
            lambda content: future.resolve(content.to_bytes()),
            lambda error: future.resolve(error=OSError(str(error))),
        )
        return future


class BlobWriter:
    def __init__(self) -> None:
        self.blobs: list[Any] = []
        self.text = ""
        """Kept while it is short enough to copy, which has to be done within the click that asks."""

    def write(self, text: str) -> None:
        self.blobs.append(dom.window.Blob.new(to_js([text])))
        if len(self.text) <= LONGEST_COPY:
            self.text += text


def hand_over(effect: HandOver, words: Words, send: Callable[[Intent], None]) -> None:
    method, name, writer = effect.method, effect.name, effect.file
    assert isinstance(writer, BlobWriter)
    failure = ScreenMessage("import", words.pass_failed, is_fault=True)
    if method is ExportMethod.COPY:
        send(ScreenMessage("import", words.copied) if dom.window.yukonNodes.copy(writer.text) else failure)
    elif method is ExportMethod.SHARE:
        # Browsers share text files, but not JSON ones.
        file = dom.window.File.new(to_js(writer.blobs), f"{name}.txt", js_object(type="text/plain"))
        shared = dom.window.navigator.share(js_object(files=[file]))
        shared.catch(lambda error: None if error.name == "AbortError" else send(failure))
    else:
        blob = dom.window.Blob.new(to_js(writer.blobs), js_object(type="application/json"))
        link = dom.window.document.createElement("a")
        link.href, link.download = dom.window.URL.createObjectURL(blob), f"{name}.json"
        link.click()
        dom.window.setTimeout(dom.window.URL.revokeObjectURL, 60_000, link.href)
