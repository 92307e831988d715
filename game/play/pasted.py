"""Whatever a player pastes: a link, alone or in a message, a deal number, a position or a board."""

import re
from contextlib import suppress

from game.play.link_repair import decoded
from game.play.links import FIELDS, MAX_LINK_BYTES, Link, Opening, link_to_position, parse_link
from game.rules.deals import parse_deal_number
from game.rules.documents import refuse_other_formats
from game.rules.errors import InputError, without_invisibles
from game.rules.spelling import plain
from game.rules.variants import parse_variant

_NAMES = "|".join(FIELDS)
_FIELD = rf"(?i)(?:(?<![a-z])|(?<=%3F))({_NAMES})(?:=|%3D|%253D)"
_NUMBER = r"(?i)([^#№\d|/]{0,40}?)([#№\s]*(?:ms\s*)?\d[-\d\s.,'’_]*l?)"
_LONGEST_NUMBER = 100
_MOST_LINKS = 4
# The longest link, and room for its address and a message around it.
_MOST_PASTED = MAX_LINK_BYTES + 10_000


def read_pasted(text: str, variant: str) -> Link:
    """What ``text`` asks for, never nothing. ``variant`` is for a number or a board, which name none."""
    if len(text) > _MOST_PASTED:
        raise InputError("too_long", most=_MOST_PASTED)
    text = without_invisibles(text).strip()
    if not text:
        raise InputError("empty")
    refuse_other_formats(text)
    if addresses := _addresses(text):
        return _only_link(addresses)
    if len(text) <= _LONGEST_NUMBER and (match := re.fullmatch(_NUMBER, text)):
        with suppress(InputError):
            variant, text = parse_variant(match[1] or variant).id, match[2]
        return Link(Opening.of_deal(variant, parse_deal_number(text)))
    if "://" in text and len(text.split()) == 1:
        return _only_link([text])
    return link_to_position(text, variant)


def _only_link(addresses: list[str]) -> Link:
    """A message may show one link twice, as its text and as its target."""
    if len(addresses) > _MOST_LINKS:
        raise InputError("many_links")
    links = {parse_link(_fragment(address)) for address in addresses} - {Link()}
    if len(links) != 1:
        raise InputError("many_links" if links else "link_no_game")
    return links.pop()


def _addresses(text: str) -> list[str]:
    """Each link in a message, put together again where spaces or line breaks have parted it."""
    text = "\n".join(line.lstrip("> \t").rstrip() for line in text.splitlines())
    text = re.sub(r"[^\S\n]+", " ", text).replace("](", " ")
    text = re.sub(r"#(\w{1,8})\n(?=\w{0,8}=)", r"#\1", text)
    if "=3D" in text:
        text = text.replace("=\n", "")
    text = re.sub(rf"(?i)\b({_NAMES}) ?= ?", r"\1=", re.sub(rf"(?i) ?& ?(?=(?:{_NAMES}) ?=)", "&", text))
    found: list[list[str]] = []
    field = None  # The last of the link being read, or None between links.
    before = ""
    for gap, word in re.findall(r"(\s*)(\S+)", "\n" + text):
        names = re.findall(_FIELD, word)
        if field and "://" not in word and gap.count("\n") < 2 and _continues(field, word):
            found[-1] += [_joint(before, gap, word), word]
        elif names:
            # The break may have come before the first field that we know.
            is_wrapped = not field and gap == "\n" and "#" in before and "#" not in word
            found.append([before * is_wrapped + word])
        else:
            if field == "deal" and gap == " " and before.isdecimal():
                # In “deal=12 3 times”, nobody can tell where the number ends: let it be refused.
                found[-1] += [gap, word]
            field = None
        field = names[-1].lower() if names else field
        before = word
    return ["".join(parts) for parts in found]


def _continues(field: str, word: str) -> bool:
    if re.search(r"(?i)\w=|=\w|&\w|%[0-9a-f]{2}", word):
        return True
    bare = word.rstrip('.,;!?)>»"')
    if field == "position":
        return bool(re.fullmatch(r"[-|<>?#\dATJQKCDHS]*|SOLITAIRE|YUKON", plain(bare)))
    return bool(re.fullmatch(r"(?i)[-.\dF]+" if field == "moves" else r"(?:ms)?\d+", bare))


def _joint(before: str, gap: str, word: str) -> str:
    """A line break cuts a link anywhere, and stands for a space only between two whole moves."""
    parts_moves = re.search(r"(?i)-(?:\d+|F)$", before[-4:]) and re.match(r"(?i)\d+(?:\.\d+-|-F)", word)
    return " " if gap == " " or parts_moves else ""


def _fragment(address: str) -> str:
    """With any of our fields that retyping has put before the ``#``, or after a ``?`` in its place."""
    page, *fragment = re.split(r"(?<!=)#", decoded(address), maxsplit=1)
    query = re.split(r"[/?]", page)[-1].lstrip("<([«\"'")
    if fragment:
        return "&".join([part for part in query.split("&") if re.match(_FIELD, part)] + fragment)
    # Other sites write ?deal=5 too, and deal other cards.
    return query if query == page or re.search(r"(?i)variant=|position=|daily=|puzzle=", query) else ""
