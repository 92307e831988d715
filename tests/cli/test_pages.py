"""The pages as a search engine or a messenger reads them."""

import json
import re
from html import unescape
from xml.etree import ElementTree

import pytest

from game.cli.main import main
from game.cli.site.sources import STATIC
from game.play.links import parse_link
from game.rules.variants import VARIANTS

URL = "https://example.org/a&b/"
RULES = {
    ("yukon", "en"): "rules-en.html",
    ("yukon", "ru"): "rules-ru.html",
    ("russian", "en"): "rules-russian-en.html",
    ("russian", "ru"): "rules-russian-ru.html",
    ("double", "en"): "rules-double-en.html",
    ("double", "ru"): "rules-double-ru.html",
}
FRONT = {"en": "index.html", "ru": "ru.html"}


@pytest.fixture
def build(site, monkeypatch, tmp_path):
    monkeypatch.setattr("game.cli.site.build.site_files", lambda: site)
    return lambda *flags: main(["build", str(tmp_path), *flags])


def found(pattern, page):
    return [unescape(text) for text in re.findall(pattern, page.decode())]


@pytest.mark.parametrize(("language", "name"), [("en", "Yukon Solitaire"), ("ru", "Пасьянс Юкон")])
def test_a_front_page_names_and_describes_the_game_and_links_to_the_rest(site, language, name):
    page = site[FRONT[language]]
    assert found(r'<html[^>]* lang="(\w+)"', page) == [language]
    assert name in found(r"<title.*?>(.*)</title>", page)[0]
    assert found(r'name="description" content="(.*?)"', page)[0] in found('id="about"><p>(.*?)</p>', page)[0]
    rules = {RULES[variant, language] for variant in VARIANTS}
    assert set(found(r'<a href="(.*?)"', page)) == rules | {"ru.html" if language == "en" else "./"}


def test_every_page_has_its_own_title_and_summary_and_no_dead_link(site):
    pages = [site[name] for name in (*FRONT.values(), *RULES.values())]
    for pattern in (r"<title.*?>(.*)</title>", r'name="description" content="(.*?)"'):
        assert len({found(pattern, page)[0] for page in pages}) == len(pages)
    links = {link for page in pages for link in found(r'(?:href|src)="([^"#]*)', page)}
    assert links - site.keys() == {"./"}
    assert not any(b"{{" in page for page in pages)


@pytest.mark.parametrize(("variant", "language"), RULES)
def test_a_rules_page_has_its_variants_figures_layout_and_link(site, variant, language):
    page = site[RULES[variant, language]]
    figures = [("survey", "won"), ("survey", "lost"), ("survey", "unknown")]
    figures += [("players", "simple"), ("players", "coach"), ("players", "solver")]
    for (source, name), cell in zip(figures, found(r"<td>(.*?)%</td>", page)[:6], strict=True):
        counts = json.loads((STATIC / "deals" / f"{source}.json").read_bytes())[variant]
        assert float(cell.replace(",", ".")) == pytest.approx(100 * counts[name] / counts["deals"], abs=0.051)
    (layout, *_) = found(r"<figure>(.*?)<figcaption>", page)
    assert layout.count('class="card"') == 52 * VARIANTS[variant].decks
    (link,) = found(r'<a class="button primary" href="(.*?)"', page)
    assert parse_link(link.partition("#")[2]).variant == variant
    assert all(f"lang={language}" in each for each in found(r'href="([^"]*#[^"]*)"', page))


def test_only_russian_solitaire_is_said_to_build_in_suit(site):
    for variant in VARIANTS:
        page = site[RULES[variant, "en"]]
        assert (b"of the same suit" in page) == (variant == "russian") != (b"of the other colour" in page)


def test_with_an_address_each_page_names_itself_and_its_translations(build, tmp_path):
    assert build("--url", URL) == 0
    groups = [FRONT, *({code: RULES[variant, code] for code in FRONT} for variant in VARIANTS)]
    addresses = set()
    for group in groups:
        whole = {code: URL + name.removesuffix("index.html") for code, name in group.items()}
        addresses.update(whole.values())
        for code, name in group.items():
            page = (tmp_path / name).read_bytes()
            assert found(r'"canonical" href="(.*?)"', page) == [whole[code]]
            assert found(r'"alternate" hreflang="(.*?)"', page) == ["en", "ru", "x-default"]
            assert found(r'"alternate" .* href="(.*?)"', page) == [whole["en"], whole["ru"], whole["en"]]
    listed = ElementTree.parse(tmp_path / "sitemap.xml").findall("{*}url/{*}loc")
    assert sorted(entry.text for entry in listed) == sorted(addresses)


def test_our_sitemap_follows_the_address_and_goes_with_it(build, tmp_path):
    assert build("--url", URL) == build("--url", "https://cards.example") == 0
    assert "example.org" not in (tmp_path / "sitemap.xml").read_text()
    assert build() == 0
    assert not (tmp_path / "sitemap.xml").exists()
    assert b"canonical" not in (tmp_path / "index.html").read_bytes()


def test_a_sites_own_sitemap_is_left_alone(build, tmp_path, capsys):
    (tmp_path / "sitemap.xml").write_text("mine")
    assert build() == build("--url", URL) == 0
    assert (tmp_path / "sitemap.xml").read_text() == "mine"
    assert capsys.readouterr().err.count("sitemap.xml of its own") == 1
