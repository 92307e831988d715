"""The browser's clocks, calendar and preferences, and the table's measures."""

import json
from datetime import date
from functools import cache, lru_cache
from time import monotonic, time
from typing import Any

from game.ui.core.device import Ability, Device, FileWriter
from game.ui.core.spots import Spot
from game.ui.table.geometry import Rect
from game.ui.table.ids import id_at
from game.ui.table.table import Table
from game.web import dom
from game.web.dom import Element, by_id, js_object


@cache
def _formatter(language: str, *style: tuple[str, str]) -> Any:
    """For the device's own kind of the language, such as en-GB, if it names one."""
    locale = next((tag for tag in dom.window.navigator.languages if tag.startswith(language)), language)
    return dom.window.Intl.DateTimeFormat.new(locale, js_object(**dict(style)))


@lru_cache(512)
def _format_date(language: str, day: date, *style: tuple[str, str]) -> str:
    return str(_formatter(language, *style).format(dom.window.Date.new(day.year, day.month - 1, day.day, 12)))


class BrowserDevice(Device):
    def now_ms(self) -> int:
        return int(time() * 1000)

    def steady_ms(self) -> int:
        return int(monotonic() * 1000)

    def local_date(self, epoch_ms: int) -> date:
        moment = dom.window.Date.new(float(epoch_ms))
        return date(moment.getFullYear(), moment.getMonth() + 1, moment.getDate())

    def format_date(self, language: str, day: date, /, **style: str) -> str:
        return _format_date(language, day, *style.items())

    def languages(self) -> list[str]:
        return list(dom.window.navigator.languages)

    def system_theme(self) -> str:
        return str(dom.window.yukonView.systemTheme())

    def page_address(self) -> str:
        return str(dom.window.location.href).partition("#")[0].partition("?")[0]

    def can(self, ability: Ability) -> bool:
        return bool(dom.window.yukonDevice.can(ability.value))

    def new_file(self) -> FileWriter:
        # Imported here, as most visits never need it.
        from game.web.files import BlobWriter

        return BlobWriter()


def box_of(element: Element) -> Rect:
    box = element.getBoundingClientRect()
    return Rect(box.x, box.y, box.width, box.height)


def glide_ms() -> float:
    glide = dom.window.getComputedStyle(by_id("table")).getPropertyValue("--glide")
    return float(glide.strip().removesuffix("ms"))


class BrowserRuler:
    def __init__(self, table: Table) -> None:
        self._table = table

    def window(self) -> Rect:
        return Rect(0, 0, dom.window.innerWidth, dom.window.innerHeight)

    def bounds(self) -> Rect:
        return box_of(by_id("table"))

    def rect_of(self, spot: Spot) -> Rect:
        return Rect(*self._lengths(spot, "--x", "--y", "width", "height"))

    def step_of(self, spot: Spot) -> float:
        return self._lengths(spot, "--step")[0]

    def indices(self) -> list[Rect]:
        return [Rect(*box) for box in json.loads(dom.window.yukonView.indices())]

    def _lengths(self, spot: Spot, *names: str) -> list[float]:
        return list(dom.window.yukonView.lengths(id_at(self._table.frame, spot), *names))
