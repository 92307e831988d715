"""The rules pages: plain HTML, with cards drawn and the measured figures filled in by the build.

In static/rules, ``{{cards <2C> 8S 9H | KD}}`` draws columns (a ``*`` lights a card, ``-`` is an
empty column), ``{{lesson twins}}`` links to a lesson, ``{{survey.yukon.won}}`` is a figure of
static/deals/survey.json, and ``{{players.yukon.coach}}`` one of players.json.
"""

import json
import re
from typing import Any, cast

from game.cli.site.sources import STATIC
from game.rules.cards import RANK_LETTERS
from game.text.words import LANGUAGES, Words, words_for
from game.ui.widgets.chips import with_chips
from game.ui.widgets.nodes import Tree


def rules_pages(head: str) -> dict[str, str]:
    """``head`` is markup for every page's head."""
    figures = {
        name: json.loads((STATIC / "deals" / f"{name}.json").read_bytes()) for name in ("survey", "players")
    }
    return {f"rules-{language}.html": _page(words_for(language), figures, head) for language in LANGUAGES}


def _page(words: Words, figures: dict[str, dict[str, dict[str, int]]], head: str) -> str:
    def fill(match: re.Match[str]) -> str:
        if match[1].startswith("cards "):
            return _diagram(match[1].removeprefix("cards "), words)
        if match[1].startswith("lesson "):
            return _lesson_link(match[1].removeprefix("lesson "), words)
        source, variant, figure = match[1].split(".")
        counts = figures[source][variant]
        if figure == "deals":
            return f"{counts['deals']:,}".replace(",", words.thousands_mark)
        share = counts[figure] / counts["deals"]
        return f"{share:.1%}".replace(".", words.decimal_mark)

    others = [
        f'<a href="rules-{code}.html" lang="{code}" class="button">{language.name}</a>'
        for code, language in LANGUAGES.items()
        if code != words.language
    ]
    body = re.sub(r"\{\{(.+?)\}\}", fill, (STATIC / "rules" / f"{words.language}.html").read_text("utf-8"))
    body = re.sub(r"(?<=>)[^<]+", lambda text: _markup(with_chips(words, text[0].replace("\n", " "))), body)
    frame = (STATIC / "rules" / "frame.html").read_text("utf-8")
    name, subject = words.app_name, words.rules.lower()
    texts = {"title": f"{name}: {subject}", "name": name, "subject": subject, "play": words.play}
    return frame.format(language=words.language, head=head, others="".join(others), body=body, **texts)


def _markup(tree: Tree) -> str:
    """The text is the page's own, and markup already."""
    if isinstance(tree, str):
        return tree
    tag, attributes, *children = cast(list[Any], tree)
    opening = "".join(f' {name}="{value}"' for name, value in attributes.items())
    return f"<{tag}{opening}>{''.join(map(_markup, children))}</{tag}>"


def _lesson_link(lesson: str, words: Words) -> str:
    label = words.lesson_link(title=words.lesson_names[lesson])
    return f'<a class="lesson" href="./#puzzle={lesson}&amp;lang={words.language}">{label}</a>'


def _diagram(text: str, words: Words) -> str:
    columns = (
        "".join(_card(word, words, depth < len(column)) for depth, word in enumerate(column, 1))
        for column in map(str.split, text.split("|"))
    )
    # The caption says all that the picture does.
    return f'<div class="diagram felt" aria-hidden="true"><div>{"</div><div>".join(columns)}</div></div>'


def _card(word: str, words: Words, is_covered: bool) -> str:
    if word == "-":
        return '<div class="gap"></div>'
    if word == ">":
        return '<div class="then">→</div>'
    if word.startswith("<"):
        return '<div class="card"><div class="face"></div></div>'
    index = words.index(RANK_LETTERS.index(word[0]) + 1)
    marks = ' data-glow="hint"' if word.endswith("*") else ""
    if is_covered:
        marks += " data-covered"
    return (
        f'<div class="card" data-face="{word[:2]}"{marks}><div class="face"><b>{index}</b><i></i></div></div>'
    )
