"""Every language has every message, and the code uses each of them with the fields that it needs."""

import ast
import re
from string import Formatter

import pytest

from game.cli.site.first_paint import first_paint_data
from game.cli.site.sources import PACKAGE, ROOT
from game.text.grammar import Phrase
from game.text.words import LANGUAGES, Words, words_for


def messages_of(classes):
    return {
        name: message
        for subject in classes
        for name, message in vars(subject).items()
        if not name.startswith("_")
    }


def own_messages(language):
    """Leaves out what a language would inherit from English."""
    package = f"game.text.{language}."
    return messages_of(
        each for each in type(words_for(language)).__mro__ if each.__module__.startswith(package)
    )


def shape(message):
    """A family's keys, a phrase's fields, and None for a plain message."""
    if isinstance(message, dict):
        return {key: shape(member) for key, member in message.items()}
    if isinstance(message, Phrase):
        return {name for _, name, _, _ in Formatter().parse(message.template) if name}
    return None


def members(family):
    for message in family.values():
        yield from members(message) if isinstance(message, dict) else [message]


@pytest.fixture(scope="module")
def source_nodes():
    return {path: list(ast.walk(ast.parse(path.read_bytes()))) for path in PACKAGE.rglob("*.py")}


def is_message(node):
    """Such as ``words.undo`` or ``state.words.undo``."""
    return isinstance(node, ast.Attribute) and re.search(
        r"words(_for\(.*\))?$", ast.unparse(node.value), re.I
    )


ENGLISH = own_messages("en")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_defines_every_message_itself_with_the_same_fields_and_keys(language):
    assert shape(own_messages(language)) == shape(ENGLISH)
    assert words_for(language).language == language


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_message_hides_another(language):
    words = words_for(language)
    subjects = [each for each in type(words).__mro__ if each.__module__.startswith(f"game.text.{language}.")]
    assert sum(len(messages_of([subject])) for subject in subjects) == len(ENGLISH)
    assert [
        name for name, message in messages_of(subjects).items() if getattr(words, name) is not message
    ] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_message_can_be_filled_in(language):
    for message in members(own_messages(language)):
        for number in (1, 2, 5, 11, 12):
            text = message(**dict.fromkeys(shape(message), number)) if callable(message) else message
            assert re.fullmatch(r"[^{}]+", text)


def test_no_message_is_unused(source_nodes):
    used = set(first_paint_data((ROOT / "index.html").read_text("utf-8"))["words"]["en"])
    used |= set(Words._word_label_tail.__code__.co_names)
    for path, nodes in source_nodes.items():
        used |= {node.attr for node in nodes if is_message(node)}
        if path.parent == PACKAGE / "text" / "en":  # A family may be made of other messages.
            used |= {
                node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)
            }
    assert set(ENGLISH) - used == set()


def test_a_call_gives_the_fields_of_its_phrase(source_nodes):
    calls = [
        (node.func.attr, {keyword.arg for keyword in node.keywords})
        for nodes in source_nodes.values()
        for node in nodes
        if isinstance(node, ast.Call) and is_message(node.func) and node.func.attr in ENGLISH
    ]
    assert len(calls) > 50
    assert [(name, given) for name, given in calls if not shape(ENGLISH[name]) <= given] == []


def test_the_page_may_name_only_plain_messages():
    with pytest.raises(AttributeError, match="no_such_message"):
        first_paint_data('<p data-text="no_such_message">')
    with pytest.raises(TypeError, match="move_count"):
        first_paint_data('<p data-text="move_count">')
