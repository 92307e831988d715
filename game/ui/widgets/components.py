"""The few components from which every panel and screen is built. Their styles are in widgets.css."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple, TypeAlias

from game.rules.errors import InputError
from game.rules.variants import VARIANTS
from game.text import sentences
from game.text.words import Words
from game.ui.core.icons import Icon
from game.ui.core.intents import Act, Intent, ScreenMessage
from game.ui.core.names import Action
from game.ui.widgets.nodes import Node, el

Tone: TypeAlias = Literal["accent", "good", "luck", "danger"]
"""The colour of an icon, a figure or a dot. Words always say the same."""


class Panel(NamedTuple):
    """What stands under the table, or beside it on a wide screen. The table makes room for it.

    The styles place three kinds otherwise: ``timeline``, ``offer`` and ``won``.
    """

    kind: str
    parts: tuple[Node, ...]
    replaces_controls: bool = False


def notice(kind: str, title: str, text: str, *buttons: Node | None, icon: Icon | None = None) -> Panel:
    parts = (headline(title, icon) if title else None, el("p", text) if text else None, actions(*buttons))
    return Panel(kind, tuple(part for part in parts if part and part.children))


def headline(title: str, icon: Icon | None = None, aside: Node | str = "", tone: Tone = "accent") -> Node:
    heading = el("h2", el("span", title), data_icon=icon, data_tone=tone)
    return el("div", heading, el("span", aside, class_="aside") if aside else None, class_="headline")


def section(title: str, *children: Node | None) -> Node:
    return el("section", el("h3", title), *children, class_="section")


def row(*children: Node | None) -> Node:
    return el("div", *children, class_="row")


def actions(*buttons: Node | None) -> Node:
    """Buttons in pairs. Of an odd number the first has a whole line, and icon buttons share theirs."""
    has_icons = any(each and "icon" in each.attributes.get("class", "") for each in buttons)
    return el("div", *buttons, class_="actions", data_icons=has_icons)


def note(text: str) -> Node:
    return el("p", text, class_="note")


def button(
    label: str,
    intent: Intent | None,
    *more: Node,
    primary: bool = False,
    icon: Icon | None = None,
    enabled: bool = True,
    **attributes: object,
) -> Node:
    """One that is off, or has no ``intent``, can still have the focus, which it would otherwise drop."""
    enabled = enabled and intent is not None
    usual = {"class_": primary and "primary", "data_icon": icon, "aria_disabled": not enabled and "true"}
    content = el("span", label, *more) if label else None
    return el("button", content, on=intent, type="button", **usual | attributes)


def icon_button(
    icon: Icon,
    label: str,
    intent: Intent | None,
    primary: bool = False,
    enabled: bool = True,
    id: str | None = None,
    repeats: bool = False,
) -> Node:
    """One that ``repeats`` takes both halves of a double tap."""
    look = "icon primary" if primary else "icon"
    return button(
        "",
        intent,
        icon=icon,
        enabled=enabled,
        id=id,
        class_=look,
        aria_label=label,
        title=label,
        data_repeats=repeats,
    )


def leave_button(label: str, primary: bool = False) -> Node:
    """For a mode's end. At any time, the arrow in the heading leaves it too."""
    return button(label, Act(Action.LEAVE), primary=primary)


def figure(value: str, label: str, tone: Tone | None = None, stat: str | None = None) -> Node:
    return el("div", el("dt", label), el("dd", value, data_tone=tone, data_stat=stat))


def figures(*cells: Node | None, is_busy: bool = False) -> Node:
    return el("dl", *cells, class_="figures", aria_busy=is_busy and "true")


def item(
    title: str,
    detail: str = "",
    intent: Intent | None = None,
    *end: Node | None,
    icon: Icon | None = None,
    tone: Tone = "accent",
    is_current: bool = False,
    **attributes: object,
) -> Node:
    """A row of ``items``, and a button if it has an ``intent``. ``end`` follows it: a medal, icon buttons."""
    text = el("span", title, " " if detail else None, el("small", detail) if detail else None)
    usual = {"class_": "item", "data_icon": icon, "data_tone": tone, "aria_current": is_current and "true"}
    tag = "div" if intent is None else "button"
    return el("li", el(tag, text, on=intent, **usual | attributes), *end, data_current=is_current)


def items(*rows: Node | None) -> Node:
    return el("ul", *rows, class_="items")


def medal(metal: str | None, label: str, text: str = "") -> Node:
    """``metal`` is gold, silver or bronze, each with its own sign. None is an empty place with ``text``."""
    signs: dict[str | None, Icon] = {"gold": "star", "silver": "check", "bronze": "lightbulb"}
    look = {"data_metal": metal, "data_icon": signs.get(metal)}
    return el("span", None if metal else text, on=None, class_="medal", role="img", aria_label=label, **look)


def badge(text: str, icon: Icon | None = None, tone: Tone = "accent") -> Node:
    return el("span", text, class_="badge", data_icon=icon, data_tone=tone)


def meter(share: float, label: str) -> Node:
    return el("progress", max=1, value=f"{share:.2f}", aria_label=label)


def strip(
    name: str,
    legend: str,
    labels: Mapping[str, str],
    chosen: str,
    choose: Callable[[str], Intent],
    picture: Callable[[str], Node] | None = None,
    shows_legend: bool = True,
) -> Node:
    """One of a few, each with a ``picture`` of it where there is one to show."""

    def option(value: str, label: str) -> Node:
        state = {"id": f"{name}-{value}", "name": name, "value": value, "checked": value == chosen}
        radio = el("input", on=choose, type="radio", **state)
        parts = radio, picture(value) if picture else None, el("span", label)
        return el("label", *parts, data_checked=value == chosen)

    options = el("div", *map(option, labels, labels.values()), class_="pictures" if picture else "strip")
    return el("fieldset", el("legend", legend, class_=not shows_legend and "unseen"), options)


def variant_strip(words: Words, chosen: str, choose: Callable[[str], Intent]) -> Node:
    labels = {variant: words.variant_short_names[variant] for variant in VARIANTS}
    return strip("variant", words.variant, labels, chosen, choose, shows_legend=False)


def switch(name: str, label: str, remark: str, is_on: bool, flip: Intent) -> Node:
    box = el("input", on=flip, type="checkbox", id=f"setting-{name}", checked=is_on)
    return el("label", el("span", label, el("small", remark) if remark else None), box, class_="switch")


def folded(summary: str, *children: Node | None, is_open: bool = False) -> Node:
    """What is shown only when asked for."""
    title = el("summary", summary, data_icon="chevron-right")
    return el("details", title, el("div", *children, class_="section"), open=is_open)


def live_regions(message: ScreenMessage | None, about: str, is_news_unseen: bool = False) -> list[Node]:
    """Both lines are always there, as a screen reader announces only changes to them."""
    good = bad = None
    if message and message.about == about:
        good, bad = (None, message.text) if message.is_fault else (message.text, None)
    news = el("p", good, aria_live="polite", id=f"{about}-report", class_=is_news_unseen and "unseen")
    return [news, el("p", bad, role="alert")]


def entry(
    words: Words,
    label: str,
    field: Node,
    message: ScreenMessage | None,
    read: Callable[[str], Intent],
    remark: str = "",
) -> Node:
    """A form of one field. Bad input leaves the text in place, with the reason under it."""
    about = field.attributes["id"]

    def submit(text: str) -> Intent:
        try:
            return read(text)
        except InputError as error:
            return ScreenMessage(about, sentences.capitalised(sentences.error(words, error)), is_fault=True)

    fault = message.text if message and message.about == about else None
    if fault:
        field = field._replace(attributes=field.attributes | {"aria-invalid": "true"})
    parts = (
        el("label", label, for_=about),
        row(field, el("button", words.play)),
        el("p", fault, role="alert"),
        note(remark) if remark else None,
    )
    return el("form", *parts, on=submit)
