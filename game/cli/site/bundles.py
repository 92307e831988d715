"""Joins the page's styles into one file and its scripts into another, as even a cached request takes time."""

import re
from collections.abc import Collection

from game.cli.site.sources import Files

STYLES, SCRIPTS = "css/all.css", "js/all.js"
_TAGS = {
    # The theme stays apart, as the rules pages share it and it holds the typeface.
    STYLES: r'<link rel="stylesheet" href="static/(css/(?!theme\.)[\w-]+\.css)">\n',
    SCRIPTS: r'<script defer blocking="render" src="static/(js/[\w-]+\.js)"></script>\n',
}


def bundled(page: str, files: Files, other_pages: Collection[str]) -> tuple[str, Files]:
    """``page`` with one tag of each kind, and ``files`` with the bundles for the parts that no page names."""
    files = dict(files)
    for bundle, tag in _TAGS.items():
        first, *_ = tags = list(re.finditer(tag, page))
        files[bundle] = b"\n".join(files[each[1]] for each in tags)
        for each in tags:
            if not any(each[1] in other for other in other_pages):
                del files[each[1]]
        rest = re.sub(tag, "", page[first.end() :])
        page = page[: first.start()] + first[0].replace(first[1], bundle) + rest
    return page, files
