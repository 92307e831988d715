"""The few components from which every panel and screen is built."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from game.rules.errors import InputError
from game.rules.variants import VARIANTS
from game.text import sentences
from game.text.words import Words
from game.ui.intents import Act, Intent, Report
from game.ui.names import Action
from game.ui.nodes import Node, el


class Panel(NamedTuple):
    """What stands beside the table or on it, while play goes on. The styles place it by its ``kind``."""

    kind: str
    parts: tuple[Node, ...]


def notice(kind: str, title: str, text: str, *buttons: Node) -> Panel:
    parts = [el(tag, words) for tag, words in (("h2", title), ("p", text)) if words]
    return Panel(kind, (*parts, row(*buttons)))


def row(*children: Node | None) -> Node:
    return el("div", *children, class_="row")


def note(text: str) -> Node:
    return el("p", text, class_="note")


def button(label: str, intent: Intent, *more: Node, primary: bool = False, **attributes: object) -> Node:
    return el("button", label, *more, on=intent, type="button", class_=primary and "primary", **attributes)


def leave_button(label: str, primary: bool = False) -> Node:
    """Every mode has one."""
    return button(label, Act(Action.LEAVE), primary=primary, data_action=Action.LEAVE)


def strip(
    name: str,
    legend: str,
    labels: Mapping[str, str],
    chosen: str,
    choose: Callable[[str], Intent],
    has_samples: bool = False,
) -> Node:
    """One of a few. A sample takes its look from the same attribute as the table does."""
    options = [
        el(
            "label",
            el(
                "input",
                on=choose,
                type="radio",
                id=f"{name}-{value}",
                name=name,
                value=value,
                checked=value == chosen,
            ),
            label,
            on=None,
            **{f"data_{name}": has_samples and value},
        )
        for value, label in labels.items()
    ]
    return el("fieldset", el("legend", legend), el("div", *options, class_="strip"))


def variant_strip(words: Words, chosen: str, choose: Callable[[str], Intent]) -> Node:
    labels = {variant: words(f"variant_short_{variant}") for variant in VARIANTS}
    return strip("variant", words("variant"), labels, chosen, choose)


def switch(name: str, label: str, remark: str, is_on: bool, flip: Intent) -> Node:
    box = el("input", on=flip, type="checkbox", id=f"setting-{name}", checked=is_on)
    return el("label", el("span", label, el("small", remark) if remark else None), box, class_="switch")


def report_lines(report: Report | None, about: str) -> list[Node]:
    """Both lines are always there, as a screen reader announces only changes to them."""
    good = bad = None
    if report and report.about == about:
        good, bad = (None, report.text) if report.is_fault else (report.text, None)
    return [el("p", good, aria_live="polite", id=f"{about}-report"), el("p", bad, role="alert")]


def entry(
    words: Words, label: str, field: Node, report: Report | None, read: Callable[[str], Intent]
) -> Node:
    """A form of one field. Bad input leaves the text in place, with the reason under it."""
    about = field.attributes["id"]

    def submit(text: str) -> Intent:
        try:
            return read(text)
        except InputError as error:
            return Report(about, sentences.capitalised(sentences.error(words, error)), is_fault=True)

    fault = report.text if report and report.about == about else None
    if fault:
        field = field._replace(attributes=field.attributes | {"aria-invalid": "true"})
    parts = (
        el("label", label, for_=about),
        row(field, el("button", words("play"))),
        el("p", fault, role="alert"),
    )
    return el("form", *parts, on=submit)
