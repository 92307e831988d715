"""The rules pages, one for each variant and language: plain HTML, filled in by the build.

A language has one file in static/rules, in which these stand for:

    {{only yukon double}}…{{end}}   text for those variants alone
    {{part NAME}}…{{end}}           a text that is shown elsewhere, such as on the front page
    {{cards <2C> 8S 9H* | - | >}}   columns: * lights a card, - is an empty column, > an arrow
    {{deal}}, {{name}}, {{play}}    the variant's layout, its name, and a link that starts it
    {{survey.won}}                  the variant's figure in survey.json, players.json or sound.json
    {{variants}}                    a table's rows: each variant's page and figures
    {{lesson twins}}                a link to a lesson
"""

import json
import re
from typing import Any, cast

from game.cli.site.search import description
from game.cli.site.sources import STATIC
from game.rules.cards import RANK_LETTERS, card_text
from game.rules.deals import deal
from game.rules.variants import DEFAULT_VARIANT, VARIANTS
from game.text.addresses import front_page, rules_page
from game.text.words import LANGUAGES, Words, words_for
from game.ui.widgets.chips import with_chips
from game.ui.widgets.nodes import Tree

_PART = re.compile(r"\{\{part (\w+)\}\}(.*?)\{\{end\}\}", re.DOTALL)
_ONLY = re.compile(r"\{\{only ([\w ]+)\}\}(.*?)\{\{end\}\}", re.DOTALL)
_PICTURED_DEAL = 1


def text_parts(language: str) -> dict[str, str]:
    return {name: " ".join(text.split()) for name, text in _PART.findall(_source(language))}


def described_variants(language: str) -> list[str]:
    """A variant has a page once the language's file has text for it."""
    named = {variant for variants, _ in _ONLY.findall(_source(language)) for variant in variants.split()}
    return [variant for variant in VARIANTS if variant in named]


def rules_pages(head: str) -> dict[str, str]:
    """``head`` is markup for every page's head."""
    return {
        rules_page(variant, language): _page(variant, words_for(language), head)
        for language in LANGUAGES
        for variant in described_variants(language)
    }


def _source(language: str) -> str:
    return (STATIC / "rules" / f"{language}.html").read_text("utf-8")


def _page(variant: str, words: Words, head: str) -> str:
    language = words.language
    text = _PART.sub("", _source(language))
    text = _ONLY.sub(lambda only: only[2] if variant in only[1].split() else "", text)
    body = _filled(text.strip(), variant, words)
    summary = " ".join(re.findall(r"(?s)<p>(.*?)</p>", body)[0].split())
    body = re.sub(r"(?<=>)[^<]+", lambda text: _markup(with_chips(words, text[0].replace("\n", " "))), body)
    others = [
        f'<a href="{rules_page(variant, code)}" lang="{code}" class="button">{other.name}</a>'
        for code, other in LANGUAGES.items()
        if code != language and variant in described_variants(code)
    ]
    is_default = variant == DEFAULT_VARIANT
    name = words.app_name if is_default else words.variant_names[variant]
    subject = text_parts(language)["subject"]
    frame = (STATIC / "rules" / "frame.html").read_text("utf-8")
    return frame.format(
        language=language,
        head=head,
        description=description(f"{name}: {subject}", summary),
        # With no variant named, a player is back at their game, and a newcomer is offered the tutorial.
        game=f"{front_page(language)}#lang={language}" if is_default else _game_link(variant, language),
        play=words.play,
        others="".join(others),
        name=name,
        subject=subject,
        body=body,
    )


def _filled(text: str, variant: str, words: Words) -> str:
    def fill(field: re.Match[str]) -> str:
        match field[1].split(" ", 1):
            case ["cards", columns]:
                return _diagram(columns, words)
            case ["lesson", lesson]:
                return _lesson_link(lesson, words)
            case ["deal"]:
                return _diagram(_first_layout(variant), words)
            case ["name"]:
                return words.variant_names[variant]
            case ["play"]:
                label = _filled(text_parts(words.language)["play"], variant, words)
                return f'<a class="button primary" href="{_game_link(variant, words.language)}">{label}</a>'
            case ["variants"]:
                return "".join(_variant_row(each, words) for each in described_variants(words.language))
        return _figure(field[1], variant, words)

    return re.sub(r"\{\{(.+?)\}\}", fill, text)


def _game_link(variant: str, language: str) -> str:
    return f"{front_page(language)}#variant={variant}&amp;lang={language}"


def _figure(name: str, variant: str, words: Words) -> str:
    source, figure = name.split(".")
    counts = json.loads((STATIC / "deals" / f"{source}.json").read_bytes())[variant]
    if figure == "deals":
        return f"{counts['deals']:,}".replace(",", words.thousands_mark)
    return f"{counts[figure] / counts.get('deals', 1):.1%}".replace(".", words.decimal_mark)


def _variant_row(variant: str, words: Words) -> str:
    link = f'<a href="{rules_page(variant, words.language)}">{words.variant_names[variant]}</a>'
    cells = "".join(f"<td>{_figure(name, variant, words)}</td>" for name in ("survey.won", "players.coach"))
    return f'<tr><th scope="row">{link}</th>{cells}</tr>'


def _first_layout(variant: str) -> str:
    position = deal(_PICTURED_DEAL, variant)
    return " | ".join(
        " ".join(["<>"] * hidden + [card_text(card) for card in column[hidden:]])
        for column, hidden in zip(position.columns, position.hidden, strict=True)
    )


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
    columns = [
        "".join(_card(word, words, depth < len(column)) for depth, word in enumerate(column, 1))
        for column in map(str.split, text.split("|"))
    ]
    # The caption says all that the picture does.
    opening = f'<div class="diagram felt" data-columns="{len(columns)}" aria-hidden="true" translate="no">'
    return f"{opening}<div>{'</div><div>'.join(columns)}</div></div>"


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
