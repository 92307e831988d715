"""index.html in each language, with the words that a reader who runs no script should find there."""

import re

from game.cli.site.rules_page import described_variants, text_parts
from game.cli.site.search import description
from game.text.addresses import file_name, front_page, rules_page
from game.text.words import LANGUAGES, words_for


def front_pages(page: str) -> dict[str, str]:
    return {file_name(front_page(language)): _in_language(page, language) for language in LANGUAGES}


def _in_language(page: str, language: str) -> str:
    parts = text_parts(language)
    head = description(parts["front_title"], parts["front_summary"], ' data-text="app_name"')
    page = re.sub("<title.*</title>", lambda _: head, page, count=1)
    page = page.replace('<html id="root" lang="en"', f'<html id="root" lang="{language}"')
    page = re.sub('(?<=id="variant-name">)[^<]*', words_for(language).app_name, page)
    about = f"<p>{parts['front_summary']} {parts['front_more']}</p><ul>{_links(language)}</ul>"
    return page.replace('<div id="about">', f'<div id="about">{about}')


def _links(language: str) -> str:
    words = words_for(language)
    rules = [
        f'<a href="{rules_page(variant, language)}">{words.variant_names[variant]}: {words.rules.lower()}</a>'
        for variant in described_variants(language)
    ]
    others = [
        f'<a href="{front_page(code)}" lang="{code}" hreflang="{code}">{other.name}</a>'
        for code, other in LANGUAGES.items()
        if code != language
    ]
    return "".join(f"<li>{link}</li>" for link in rules + others)
