import re
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest

from game.cli.errors import CommandError
from game.cli.site.icons import icon_rules
from game.cli.site.sources import STATIC
from game.cli.site.svg_paths import rounded


def test_every_picture_in_the_style_sheets_is_built_in_and_well_formed(site):
    sheets = "".join(content.decode() for path, content in site.items() if path.endswith(".css"))
    assert '"inline:' not in sheets
    pictures = re.findall(r'url\("data:image/svg\+xml,([^"]*)"\)', sheets)
    assert len(pictures) > 20
    assert all(len(ElementTree.fromstring(unquote(picture))) for picture in pictures)


def test_no_picture_is_left_unused():
    sheets = "".join(path.read_text("utf-8") for path in (STATIC / "css").iterdir())
    assert [path.name for path in (STATIC / "art").iterdir() if f"inline:{path.name}" not in sheets] == []


def test_only_icons_in_use_are_built_and_an_unknown_one_is_refused():
    assert '"tractor"' not in icon_rules("")
    assert '"tractor"' in icon_rules('<i data-icon="tractor">')
    with pytest.raises(CommandError, match="no-such-icon"):
        icon_rules('<i data-icon="no-such-icon">')


def test_rounding_a_path_adds_up_no_errors():
    assert rounded("M.4.4l1.4 0 1.4 0h1.4z") == "M0 0l2 0 1 0h2z"
    assert rounded("m10.4 0-.96.2zl.2.6a2.54 2.5 0 0 1-.4 0") == "m10 0-1 0zl1 1a2.5 2.5 0 0 1-1 0"
