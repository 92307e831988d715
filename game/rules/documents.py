"""Finds the positions in a file or a pasted text, among comments, titles and other programs' boards."""

import re
from collections.abc import Iterator

from game.rules.boards import Line, board_texts, is_heading
from game.rules.errors import InputError, without_invisibles
from game.rules.spelling import CARD_PATTERN, MAX_LENGTH, plain, tokens
from game.rules.variants import Variant

_COMMENT_MARKS = ("#", "//", ";")
_WORDS_LIKE_CARDS = r"\b(?:[Aa][sh]|[Аа]с)\b"


def position_texts(text: str, chosen: Variant) -> Iterator[Line]:
    """The text of each position, with the number of its first line. ``chosen`` is for boards.

    Only a comment, or a line with no bar and no card, is skipped: a damaged position never is.
    """
    refuse_other_formats(text)
    board: list[Line] = []
    for number, line in _lines(text):
        is_column = "|" not in line and (line.startswith(":") or _has_card(line) or line == "-")
        if is_heading(line) or (line and not is_column):
            yield from board_texts(board, chosen)
            board = []
        if "|" in line:
            yield number, line
        elif is_column or is_heading(line) or (board and not line):
            board.append((number, line))
    yield from board_texts(board, chosen)


def one_position_text(text: str, chosen: Variant) -> str:
    """The only position in ``text``. Here, unlike in a file, it may be wrapped over several lines."""
    refuse_other_formats(text)
    lines = [line for _, line in _lines(text) if line]
    barred = [index for index, line in enumerate(lines) if "|" in line]
    if not barred:
        found = [position for _, position in position_texts(text, chosen)]
    elif sum(bool(re.match(r"[^|]*[^\W\d]{4}[^|]*\|", line)) for line in lines) > 1:
        found = [lines[index] for index in barred]
    else:
        # A break next to the first or the last bar leaves the variant or a column on a line of its own.
        first = barred[0] - (barred[0] > 0 and lines[barred[0]].startswith("|"))
        rest = [line for line in lines[barred[-1] + 1 :] if _has_card(line) or plain(line) == "-"]
        found = [" ".join(lines[first : barred[-1] + 1] + rest)]
    if len(found) != 1:
        raise InputError("many_positions", found=len(found)) if found else InputError("no_position")
    return found[0]


def refuse_other_formats(text: str) -> None:
    """Judges by looks alone, since parsing deep nesting is fatal in the browser's Python."""
    text = without_invisibles(text).strip()
    if text.startswith("<?xml") or (text.startswith("<") and ("</" in text or "/>" in text)):
        raise InputError("other_format", format="XML")
    if re.match(r'\{\s*["}]|\[\s*(?:["{\[\]]|-?\d+\s*,)', text):
        if '"yukon-export"' in text[:200]:
            raise InputError("backup_text")
        raise InputError("other_format", format="JSON")


def _lines(text: str) -> Iterator[Line]:
    """Every line but the comments."""
    for number, raw in enumerate(re.split(r"\r\n?|[\n\u2028]", without_invisibles(text)), 1):
        line = raw.strip()
        if len(line) > MAX_LENGTH:
            raise InputError("too_long", most=MAX_LENGTH).at_line(number)
        if line and _is_comment(line):
            continue
        if line and re.search(r"[\x00-\x08\x0e-\x1f\ufffd]", line):
            raise InputError("not_text").at_line(number)
        yield number, line


def _is_comment(line: str) -> bool:
    # A board's column may start with ##, a face-down card.
    is_column = line.startswith("##") and not any(isinstance(token, str) for token in tokens(line))
    return line.startswith(_COMMENT_MARKS) and not (is_column and _has_card(line))


def _has_card(line: str) -> bool:
    """As a word of its own: “These” starts with TH, and in a sentence “as” is no ace."""
    if not line:
        return False
    if re.search(r"[^\W\d]{3}", line):
        line = re.sub(_WORDS_LIKE_CARDS, "", line)
    return re.search(rf"(?<!\w)(?:{CARD_PATTERN})+(?!\w)", plain(line)) is not None
