"""What search engines and messengers read: each page's description, its whole address, and the sitemap."""

from html import escape

from game.cli.site.sources import Files
from game.rules.variants import VARIANTS
from game.text.addresses import file_name, front_page, rules_page
from game.text.words import LANGUAGES

SITEMAP = "sitemap.xml"
_IMAGE = '<meta property="og:image" content="'


def description(title: str, summary: str, title_attributes: str = "") -> str:
    """Markup for a page's head."""
    title, summary = escape(title), escape(summary)
    return f"""<title{title_attributes}>{title}</title>
<meta name="description" content="{summary}">
<meta property="og:type" content="website">
<meta property="og:title" content="{title}">
<meta property="og:description" content="{summary}">
{_IMAGE}static/previews/link.jpg">
<meta property="og:image:width" content="1200">
<meta property="og:image:height" content="630">
<meta name="twitter:card" content="summary_large_image">"""


def published_at(url: str, site: Files) -> Files:
    """``site`` with the links that need its address, and a sitemap."""
    pages, listed = {}, []
    for translations in _translations(site):
        whole = {language: escape(url + page.removeprefix("./")) for language, page in translations.items()}
        alternates = "".join(
            f'<link rel="alternate" hreflang="{language}" href="{address}">\n'
            for language, address in [*whole.items(), ("x-default", next(iter(whole.values())))]
        )
        for language, address in whole.items():
            own = f'<link rel="canonical" href="{address}">\n<meta property="og:url" content="{address}">\n'
            name = file_name(translations[language])
            pages[name] = site[name].replace(
                _IMAGE.encode(), f"{own}{alternates}{_IMAGE}{escape(url)}".encode()
            )
            listed.append(f"<url><loc>{address}</loc></url>\n")
    # Naming the release's folder tells a later build that the sitemap is ours.
    folder = next(path for path in site if path.startswith("app-")).partition("/")[0]
    sitemap = (
        f'<?xml version="1.0" encoding="UTF-8"?>\n<!-- {folder} -->\n'
        f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n{"".join(listed)}</urlset>\n'
    )
    return {SITEMAP: sitemap.encode()} | site | pages


def _translations(site: Files) -> list[dict[str, str]]:
    """For each page, its address by language."""
    pages = [{language: front_page(language) for language in LANGUAGES}]
    for variant in VARIANTS:
        addresses = {language: rules_page(variant, language) for language in LANGUAGES}
        pages.append({language: address for language, address in addresses.items() if address in site})
    return [page for page in pages if page]
