"""Reads and writes the entry of the tab's history that is in view."""

from game.ui.core.effects import SetAddress
from game.ui.core.intents import Entry, Visit
from game.web import dom
from game.web.dom import js_object


def _index() -> int | None:
    """Only a browser with the Navigation API tells it."""
    current = getattr(getattr(dom.window, "navigation", None), "currentEntry", None)
    return int(current.index) if current else None


class BrowserHistory:
    def __init__(self) -> None:
        self._written_at: int | None = None

    def read(self) -> Visit:
        """An entry remembers its game, whatever other tabs did since."""
        kept = dom.window.history.state
        game_id, layers = getattr(kept, "game", None), getattr(kept, "layers", None)
        return Visit(
            dom.window.location.hash,
            game_id if isinstance(game_id, str) else None,
            None if layers is None else Entry(kept.link, kept.depth, tuple(layers)),
            self._written_at is not None and _index() == self._written_at + 1,
        )

    def write(self, address: SetAddress) -> None:
        entry = address.entry
        kept = js_object(game=address.game_id, link=entry.link, depth=entry.depth, layers=list(entry.layers))
        write = dom.window.history.pushState if address.is_new else dom.window.history.replaceState
        write(kept, "", dom.window.location.href.partition("#")[0] + address.fragment)
        self._written_at = _index()
