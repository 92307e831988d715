"""Reading the file that a player has chosen."""

from collections.abc import Callable

from game.play.backup import check_size
from game.rules.errors import InputError
from game.text import sentences
from game.text.words import Words
from game.ui.intents import Import, Intent, Report
from game.web.dom import Element


def read_file(words: Words, file: Element, send: Callable[[Intent], None]) -> None:
    def refuse(reason: str) -> None:
        send(Report("import", words("import_failed", reason=reason), is_fault=True))

    try:
        check_size(file.size)
    except InputError as error:
        refuse(sentences.error(words, error))
        return
    file.arrayBuffer().then(
        lambda content: send(Import(content.to_bytes())), lambda error: refuse(words("file_unreadable"))
    )
