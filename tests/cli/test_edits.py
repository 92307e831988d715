import re

import pytest

from game.cli.site.edits.apply import BINARY, EDITS, edited
from game.cli.site.edits.tables import codec_tables, name_tables
from game.cli.site.edits.wasm import initial_memory, with_zeros
from game.cli.site.runtime import PYODIDE, pyodide_files, pyscript_files


@pytest.fixture(scope="module")
def published():
    return pyodide_files() | pyscript_files()


@pytest.fixture(scope="module")
def memory(published):
    return initial_memory(published[BINARY])


def file_of(site, ending):
    (content,) = (content for path, content in site.items() if path.endswith(ending))
    return content.decode()


def test_every_edit_applies_to_the_pinned_releases_and_is_declared(site):
    credits = file_of(site, "/CREDITS.txt")
    assert [edit.name for edit in EDITS if edit.notice not in credits] == []
    assert f"https://github.com/pyodide/pyodide/tree/{PYODIDE.version}" in credits


@pytest.mark.parametrize("edit", EDITS, ids=lambda edit: edit.name)
@pytest.mark.parametrize("change", [lambda code: code[:2000], lambda code: b""], ids=["cut", "empty"])
def test_an_edit_that_finds_no_place_changes_nothing_and_says_so(published, capsys, edit, change):
    strange = {path: change(content) for path, content in published.items()}
    assert edited(dict(strange), [edit]) == (strange, [])
    assert f"“{edit.name}” is left out" in capsys.readouterr().err


def test_an_edit_that_finds_two_places_is_left_out_and_the_others_apply(published):
    glue = "pyodide/pyodide.asm.mjs"
    _, applied = edited(published | {glue: published[glue] * 2}, EDITS)
    assert [edit for edit in EDITS if edit not in applied] == [
        edit for edit in EDITS if edit.notice.startswith("Pyodide")
    ]


def test_the_tables_found_are_what_they_are_taken_for(memory):
    hanzi = b"\xb0\xa1\xb0\xa2\xb0\xa3\xb0\xa4"
    row = hanzi.decode("gb2312").encode("utf-16-le")
    assert any(row in memory[span.start : span.stop] for span in codec_tables(memory))
    numbers, spellings, characters = (memoryview(memory)[s.start : s.stop] for s in name_tables(memory))
    assert characters.cast("I")[numbers.cast("H")[ord("K")]] == ord("K")
    assert b"LETTER " in bytes(spellings)


def test_the_names_are_found_wherever_they_lie(memory):
    moved = [range(span.start + 48, span.stop + 48) for span in name_tables(memory)]
    assert name_tables(bytes(48) + memory) == moved


@pytest.mark.parametrize("table", range(3))
def test_names_of_another_form_are_not_touched(memory, table):
    span = name_tables(memory)[table]
    changed = memory[: span.start + 200] + bytes(reversed(memory[span.start + 200 : span.stop]))
    with pytest.raises((LookupError, ValueError)):
        name_tables(changed + memory[span.stop :])


def test_blanking_changes_only_the_spans_given(published, memory):
    span = name_tables(memory)[1]
    blanked = initial_memory(with_zeros(published[BINARY], [span]))
    assert blanked == memory[: span.start] + bytes(len(span)) + memory[span.stop :]


def test_changed_scripts_say_that_they_are_changed(site, published):
    shipped = {path.partition("/")[2]: content for path, content in site.items() if path.endswith("js")}
    changed = [path for path in shipped.keys() & published.keys() if shipped[path] != published[path]]
    assert changed and all(b"CREDITS.txt" in shipped[path][:200] for path in changed)


def test_the_credits_name_every_licence_and_a_visit_fetches_none(site):
    named = set(re.findall(r"licences/([\w-]+\.txt)", file_of(site, "/CREDITS.txt")))
    assert named == {path.rpartition("/")[2] for path in site if re.search(r"/licences/.*\.txt", path)}
    assert "def edited" in file_of(site, "/licences/edits/apply.py")
    assert b"licences" not in site["sw.js"]


@pytest.mark.parametrize(
    ("sign", "holder"),
    [
        (b"Python Software Foundation", "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2"),
        (b"PyInit_pyexpat", "Thai Open Source Software Center"),
        (b"PyInit__decimal", "Stefan Krah"),
        (b"PyInit__ctypes", "Anthony Green"),
        (b"PyInit__zstd", "Meta Platforms"),
        (b"PyInit__bz2", "Seward"),
        (b"HACL*", "HACL* Contributors"),
        (b"/emsdk/emscripten/", "Rich Felker"),
    ],
)
def test_what_is_inside_the_binary_has_its_notice(site, published, sign, holder):
    assert sign in published[BINARY]
    assert any(holder.encode() in content for path, content in site.items() if "/licences/" in path)
