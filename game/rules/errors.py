"""Bad input as a value: a kind and its details, so that a page can word it in any language."""

_WHAT_WE_READ = "Yukon reads a position such as “yukon | - | 2C | <KH> 3C …”, or a board of one column a line"

MESSAGES = {
    "variant": "unknown variant “{text}”: use one of {known}",
    "deal_number": "“{text}” is not a deal number: use a whole number from 1 to {most}",
    "deal_ms": "from {first} on, PySolFC’s “ms” numbers deal other cards than its plain numbers, "
    "and only the plain ones are dealt here",
    "no_position": f"there is no position here: {_WHAT_WE_READ}",
    "many_positions": "there are {found} positions here: give one at a time",
    "other_format": f"this is {{format}}, perhaps another program’s saved game: {_WHAT_WE_READ}",
    "backup_text": "this is a Yukon backup, not a position: import its file in the game",
    "not_text": "this is not plain text",
    "board_columns": "a position has | between its piles, and a board has 7 or 10 lines, not {found}",
    "too_long": "the text is too long: the limit is {most} characters",
    "empty": "the position is empty",
    "column_count": "{variant} has {expected} columns after the foundations, not {found}",
    "card": "column {column}: “{text}” is not a card",
    "dash": "column {column} has a dash among its cards, as in a list: remove it, since a dash means "
    "an empty column",
    "board_sideways": "the columns seem to stand side by side, as in a spreadsheet: give each column "
    "a line of its own",
    "board_either_way": "these lines could be the columns, or the rows of columns that stand side by side: "
    "give each column a line of its own, and begin it with a colon",
    "foundation_card": "foundations: “{text}” is not a face-up card",
    "foundation_count": "foundations: too many are of the suit of {card}",
    "bracket": "column {column}: the angle brackets do not pair up",
    "blank_column": "column {column} is blank: write - for an empty column",
    "buried_face_up": "column {column}: a face-down card lies on a face-up one",
    "face_down_top": "column {column}: the top card is face down",
    "doubled": "one copy too many of {doubled}",
    "missing": "missing {missing}",
    "doubled_and_missing": "one copy too many of {doubled}; missing {missing}",
    "unknown_count": "the cards do not add up: {found} written as ??, but {expected} not named",
    "unknown_cards": "this needs the names of the face-down cards: only “advise” takes <??>",
    "move": "“{text}” is not a move: write it like 5.2-4 or 5-F",
    "line": "move {number}, {move}, is illegal: {reason}",
    "link_size": "the link is longer than the limit of {most} KB",
    "link_cut": "the link was cut short: copy all of it",
    "link_twice": "the link gives “{name}” twice, with different values",
    "link_field": "“{text}” in the link looks mistyped",
    "link_unknown_moves": "the link has moves, but does not name the face-down cards",
    "many_links": "there are several links here: give one at a time",
    "link_both": "the link names more than one of a deal, a position, a day and a puzzle",
    "link_screen": "there is no screen “{text}”: use one of {known}",
    "link_day": "“{text}” is not a date: write it like 2026-12-25",
    "puzzle": "there is no puzzle “{text}”",
    "own_puzzle": "puzzle “{text}” is from a player’s own game, and is not kept on this device",
    "link_no_game": "the link names neither a deal nor a position",
    "file_size": "the file is larger than the limit of {most} MB",
    "file_kind": "this is not a file that Yukon exported, or it was cut short",
    "file_newer": "a newer release of Yukon wrote this file: update the game first",
    "file_store_newer": "a newer release of Yukon has saved games in this browser: update the game first",
    "file_game_length": "the record “{name}” in the file is too long: the limit is {most} moves a game",
    "game_length": "this game has reached the limit of {most} moves: deal it again",
    "file_damaged": "the record “{name}” in the file is damaged ({field})",
}

_QUOTE_LENGTH = 30


class InputError(ValueError):
    """Input that is not the variant, deal, position, line, link or file that it should be."""

    def __init__(self, kind: str, **details: object) -> None:
        super().__init__(MESSAGES[kind].format(**details))
        self.kind = kind
        self.details = details
        self.line: int | None = None
        """Where in a file, counting from 1."""

    def at_line(self, number: int) -> "InputError":
        self.line = number
        return self


def quote(text: str) -> str:
    """The user's text, cut to one short printable line for a message."""
    short = " ".join(text[: _QUOTE_LENGTH * 4].split())
    short = "".join(letter if letter.isprintable() else "?" for letter in short)
    return short if len(short) <= _QUOTE_LENGTH else short[:_QUOTE_LENGTH] + "…"


def without_invisibles(text: str) -> str:
    """Drop what editors and chats add unseen: BOM, soft hyphens, zero-width marks, emoji selectors."""
    if text.isascii():
        return text
    return text.translate(dict.fromkeys(map(ord, "\ufeff\u00ad\u200b\u200e\u200f\u2060\ufe0e\ufe0f")))
