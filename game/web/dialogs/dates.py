"""Dates by the player's own calendar, worded by the browser."""

from datetime import date

from game.text.words import Words
from game.web.dom import js_object, window


def local_date(epoch_ms: float) -> date:
    moment = window.Date.new(float(epoch_ms))
    return date(moment.getFullYear(), moment.getMonth() + 1, moment.getDate())


def today() -> date:
    return local_date(window.Date.now())


def format_date(words: Words, day: date, **style: str) -> str:
    noon = window.Date.new(day.year, day.month - 1, day.day, 12)
    return str(noon.toLocaleDateString(words.language, js_object(**style)))
