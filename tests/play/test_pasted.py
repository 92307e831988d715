"""Links as they arrive, and all else that a player pastes."""

import re
import subprocess
import sys
from datetime import date
from urllib.parse import quote, unquote

import pytest
from hypothesis import given, settings

from game import deal
from game.cli.site.sources import ROOT
from game.play.links import Link, Opening, parse_link
from game.play.pasted import read_pasted
from game.rules.errors import InputError
from tests.games import WINS, mutations

PAGE = "https://cards.example/yukon/"
DEAL = Opening.of_deal("russian", 12345)
NUMBER, LINE = WINS["double"]
GAME = Opening(deal(NUMBER, "double"), NUMBER, tuple(LINE[:12]))
POSITION = Opening(deal(7, "russian"))
OPENINGS = pytest.mark.parametrize("opening", [DEAL, GAME, POSITION], ids=["deal", "game", "position"])
BOARD = "\n".join(str(deal(7)).split(" | ")[2:])

IN_TRANSIT = [
    *[lambda link, end=end: link + end for end in (".", ").", ",", "!", "%22", ">", "»", "%C2%BB", "/", "&")],
    *[lambda link, to=to: link.replace("&", to) for to in ("&amp;", "&amp;amp;", "&amp%3B", "&#38;", "%26")],
    *[lambda link, to=to: link.replace("&", to) for to in (";", "?", "#", " & ", "&&", "\\u0026")],
    *[lambda link, to=to: link.replace("=", to) for to in ("%3D", "=3D", " = ")],
    *[lambda link, end=end: link + end for end in ("?utm_source=yukon", "&fbclid=1", "&x=1", ":~:text=a")],
    lambda link: "#" + quote(link[1:], safe=""),
    lambda link: "#/" + link[1:],
    lambda link: link + link,
    lambda link: unquote(link).replace("<", "&lt;").replace(">", "&gt;"),
    lambda link: link.replace("a", "a\u200b"),
    unquote,
    str.upper,
]


@OPENINGS
def test_a_link_survives_mail_messengers_and_retyping(opening):
    for change in IN_TRANSIT:
        fragment = change(opening.fragment())
        assert parse_link(fragment) == read_pasted(PAGE + fragment, "yukon") == Link(opening), fragment


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        ("#varaint=russian&deal=5", "“varaint=russian” in the link looks mistyped"),
        ("#game=double&deal=5", "mistyped"),
        ("#russian&deal=5", "mistyped"),
        ("#variantrussian&deal=5", "mistyped"),
        ("#variant=russian&dael=5", "mistyped"),
        ("#variant=russian&number=5", "mistyped"),
        ("#deal=1&m=6.5-7", "mistyped"),
        ("#deal=5&var", "mistyped"),
        ("#deal=5&deal=6", "“deal” twice"),
        ("#deal=123…", "cut short"),
        ("#deal=123...", "cut short"),
        ("#deal=ms32000", "other cards"),
        ("#position=" + re.sub("<..>", "<??>", str(deal(1))) + "&moves=6.5-7", "does not name the face-down"),
    ],
    ids=lambda value: value[:30],
)
def test_a_link_never_opens_another_game_silently(fragment, cause):
    for read in (lambda: parse_link(fragment), lambda: read_pasted(PAGE + fragment, "yukon")):
        with pytest.raises(InputError, match=cause):
            read()


@OPENINGS
@pytest.mark.parametrize(
    "message",
    [
        "Try this one: LINK, it took me 5 minutes!",
        "Смотри (LINK). Удачи",
        "Ann, [25.12.2026 12:45]\n<LINK>\n12:46",
        "[LINK](LINK)",
        "> LINK\n\n2 tries",
    ],
)
def test_a_link_is_found_in_a_message(opening, message):
    assert read_pasted(message.replace("LINK", PAGE + opening.fragment()), "yukon") == Link(opening)


@OPENINGS
def test_a_link_may_be_wrapped_anywhere(opening):
    link = PAGE + opening.fragment()
    for place in range(len(link)):
        assert read_pasted(f"> {link[:place]}\r\n> {link[place:]}", "yukon") == Link(opening), place


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (PAGE + "#variant=double", Link(variant="double")),
        (PAGE + "#daily=2026-12-25.", Link(variant="yukon", day=date(2026, 12, 25))),
        (PAGE + "?from=mail#screen=daily", Link(screen="daily")),
        (PAGE + "?variant=russian&deal=12345", Link(DEAL)),
        (PAGE + "?variant=russian#deal=12345", Link(DEAL)),
        (PAGE + "#variant=russian&deal=12 345", Link(DEAL)),
        (PAGE + "#variant=russian&deal=# ms12345", Link(DEAL)),
        (PAGE + "#ms24", Link(Opening.of_deal("yukon", 24))),
        (f"https://mail.example/?url={quote(PAGE + DEAL.fragment(), safe='')}&reserved=0", Link(DEAL)),
        ("variant=russian&deal=12345", Link(DEAL)),
        ("#ms12345", Link(DEAL)),
        (" 12 345\n", Link(DEAL)),
        ("Double Yukon # ms24", Link(Opening.of_deal("double", 24))),
        (BOARD, Link(POSITION)),
        (f"# from {PAGE}\n{BOARD}", Link(POSITION)),
        (str(deal(7)).replace("yukon", "«Юкон»"), Link(Opening(deal(7)))),
        (str(deal(7)).replace("yukon", "Russian Solitaire"), Link(POSITION)),
    ],
    ids=lambda value: value[-30:] if isinstance(value, str) else "",
)
def test_what_a_player_pastes(text, expected):
    assert read_pasted(text, "russian") == expected


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        (" \n", "empty"),
        ("hello", "no_position"),
        (PAGE, "link_no_game"),
        (PAGE + "#lang=ru", "link_no_game"),
        ("https://other.example/solitaire?deal=5", "link_no_game"),
        (f"{PAGE}#deal=5 or {PAGE}#variant=double", "many_links"),
        (PAGE + "#deal=12 3 times", "deal_number"),
        ("Spider 24", "deal_number"),
        ('<game deal="5" position="1"/>', "other_format"),
        ("[" * 100_000, "other_format"),
        ("x" * 300_000, "too_long"),
    ],
    ids=lambda value: value[-30:],
)
def test_what_cannot_be_opened_is_named(text, kind):
    with pytest.raises(InputError) as refusal:
        read_pasted(text, "yukon")
    assert refusal.value.kind == kind


@pytest.mark.parametrize("mark", ["<??>", "##"])
def test_unnamed_cards_come_back_as_a_position_for_the_coach(mark):
    text = re.sub("<..>", mark, str(POSITION.start))
    for pasted in (text, re.sub("<..>", mark, BOARD), f"{PAGE}#position={quote(text)}"):
        assert read_pasted(pasted, "russian") == Link(companion=re.sub("<..>", "<??>", str(POSITION.start)))


@settings(max_examples=300)
@given(mutations(f"See {PAGE}{GAME.fragment()}.") | mutations(BOARD) | mutations("Yukon #ms24"))
def test_any_text_asks_for_something_or_gives_one_clear_line(text):
    try:
        assert read_pasted(text, "yukon") != Link()
    except InputError as error:
        assert str(error).isprintable()


def test_our_own_links_load_none_of_the_repairs():
    script = "import sys, game.play.links as it; [*map(it.parse_link, sys.argv[1:])]; print(*sys.modules)"
    fragments = ["", *(opening.fragment() for opening in (DEAL, GAME, POSITION))]
    loaded = subprocess.check_output([sys.executable, "-c", script, *fragments], cwd=ROOT, text=True).split()
    assert "game.play.links" in loaded
    assert not {"game.play.link_repair", "game.rules.documents"} & set(loaded)
