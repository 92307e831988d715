"""Where each page is, from the site's folder. They all lie side by side, and share their relative links."""

from game.rules.variants import DEFAULT_VARIANT
from game.text.words import pick_language


def front_page(language: str) -> str:
    return "./" if language == pick_language([]) else f"{language}.html"


def rules_page(variant: str, language: str) -> str:
    return f"rules-{language}.html" if variant == DEFAULT_VARIANT else f"rules-{variant}-{language}.html"


def file_name(address: str) -> str:
    return "index.html" if address == "./" else address
