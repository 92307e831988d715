"""The fields of a link that mail, a messenger or retyping has changed.

What can be undone is undone. What might have named another game is refused, never passed over.
"""

import re
from contextlib import suppress
from difflib import get_close_matches
from urllib.parse import unquote_plus

from game.rules.errors import InputError, quote, without_invisibles
from game.rules.variants import parse_variant

_ENTITIES = {"amp": "&", "#38": "&", "#038": "&", "#x26": "&", "lt": "<", "gt": ">", "quot": '"', "nbsp": " "}
_MOST_WRAPPINGS = 4
_PUNCTUATION = " \t\r\n.,;:!?#/\\*_`'\"()[]{}>«»“”’"
_TRACKER = r"utm_\w+|\w*clid|igshid|mc_\w+|_\w+"


def decoded(text: str) -> str:
    """With every layer of escaping undone, which is safe as no value of ours holds ``&``, ``=`` or ``%``."""
    for _ in range(_MOST_WRAPPINGS):
        text = unquote_plus(text).replace("\\u0026", "&")
        text = re.sub(rf"(?i)&({'|'.join(_ENTITIES)});", lambda match: _ENTITIES[match[1].lower()], text)
    # The source of a mail writes every equals sign so.
    if text.count("=") == text.count("=3D"):
        text = text.replace("=3D", "=")
    return without_invisibles(text)


def repaired_fields(fragment: str, names: tuple[str, ...]) -> dict[str, str]:
    """The fields among ``names``, as the link must have had them."""
    # A browser adds :~: and what follows, to point at a place in the page.
    text = decoded(fragment).partition(":~:")[0].lstrip("#/!? ")
    if re.fullmatch(r"(?i)(ms)?[0-9][^=a-z]*l?", text):
        text = f"deal={text}"
    fields: dict[str, str] = {}
    strangers: dict[str, str] = {}
    for part in re.split(rf"(?i)&|[;?#](?=\w{{1,40}}=)|[,\s](?=(?:{'|'.join(names)})\s*=)", text):
        name, _, value = part.partition("=")
        name = name.strip(_PUNCTUATION.replace("_", "")).lower()
        if name not in names:
            strangers[name] = value.strip(_PUNCTUATION)
            continue
        if "…" in value or "..." in value:
            raise InputError("link_cut")
        value = value.rstrip(_PUNCTUATION).strip()
        if fields.setdefault(name, value) != value:
            raise InputError("link_twice", name=name)
    for name, value in strangers.items():
        if name and not re.fullmatch(_TRACKER, name):
            _refuse_if_meant(name, value, fields, names)
    return fields


def _refuse_if_meant(name: str, value: str, fields: dict[str, str], names: tuple[str, ...]) -> None:
    """A field that we do not know is left alone, unless it looks like one of ours, mistyped or cut."""
    if not fields:
        raise InputError("link_no_game")
    text = value or name
    is_meant = bool(
        get_close_matches(name[:40], names, cutoff=0.7)
        or name.startswith(names)
        or (not value and any(known.startswith(name) for known in names))
        or re.match(r"[0-9]+(\.[0-9]+-[0-9]|-[Ff])", text)
        or (text.isdecimal() and not (value and fields.keys() - {"variant", "lang"}))
    )
    with suppress(InputError):
        is_meant = is_meant or bool(parse_variant(text))
    if is_meant:
        raise InputError("link_field", text=quote(f"{name}={value}" if value else name))
