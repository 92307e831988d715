import errno
import json
import os
import re
import socket
import subprocess
import sys
from io import BytesIO
from pathlib import Path
from socketserver import TCPServer
from urllib.request import urlopen
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest

from game.cli.main import main
from game.cli.site import server
from game.cli.site.sources import PACKAGE, ROOT, vendor_folder, write_whole
from harness.host import first_visit_bytes
from tests.ui.world import Tab


@pytest.fixture
def build(site, monkeypatch):
    monkeypatch.setattr("game.cli.site.build.site_files", lambda: site)
    return lambda folder, *flags: main(["build", str(folder), *flags])


def test_a_build_replaces_an_earlier_one_and_leaves_other_files(tmp_path, site, build):
    (tmp_path / "app-0123456789ab").mkdir()
    for name in (name for name in site if "/" not in name):
        (tmp_path / name).write_bytes(re.sub(rb"app-\w{12}", b"app-0123456789ab", site[name]))
    (tmp_path / "CNAME").write_text("cards.example")
    assert build(tmp_path) == 0
    written = {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*") if path.is_file()}
    assert written == {*site, "CNAME"}
    assert not (tmp_path / "app-0123456789ab").exists()


@pytest.mark.parametrize("follows_a_build", [False, True])
@pytest.mark.parametrize("name", ["index.html", "sw.js", "manifest.webmanifest", "rules-en.html"])
def test_a_build_overwrites_no_file_of_another_site(tmp_path, capsys, build, name, follows_a_build):
    if follows_a_build:
        (tmp_path / "app-0123456789ab").mkdir()
    (tmp_path / name).write_text("mine")
    before = set(tmp_path.iterdir())
    assert build(tmp_path) == 2
    assert name in capsys.readouterr().err
    assert (tmp_path / name).read_text() == "mine" and set(tmp_path.iterdir()) == before


def test_the_previews_are_small_and_not_kept_offline(site):
    manifest = json.loads(site["manifest.webmanifest"])
    named = {shot["src"] for shot in manifest["screenshots"]} | {link_preview(site["index.html"])}
    assert named == {path for path in site if "/previews/" in path}
    assert sum(len(site[path]) for path in named) < 250_000
    assert b"previews" not in site["sw.js"]


def test_each_shortcut_opens_a_screen(site):
    shortcuts = json.loads(site["manifest.webmanifest"])["shortcuts"]
    opened = [Tab(shortcut["url"].removeprefix("./")).body("screen") for shortcut in shortcuts]
    assert opened == ["daily", "puzzles", "statistics"]


def link_preview(page):
    return re.search(r'"og:image" content="(.+?)"', page.decode())[1]


@pytest.mark.parametrize("ending", ["", "/", "/index.html"])
def test_a_link_preview_gets_the_sites_address(tmp_path, site, build, ending):
    assert build(tmp_path, "--url", f"https://example.org/yukon{ending}") == 0
    whole = link_preview((tmp_path / "index.html").read_bytes())
    assert whole == "https://example.org/yukon/" + link_preview(site["index.html"])


def test_an_address_with_no_scheme_is_refused(tmp_path, capsys, build):
    assert build(tmp_path, "--url", "example.org") == 2
    assert "'example.org' is not a folder's address" in capsys.readouterr().err


def test_the_runtime_keeps_its_guard_for_ios(site):
    assert any(b"iPhone" in content for path, content in site.items() if path.endswith("pyodide.asm.js"))


def test_the_compiled_site_is_within_its_download_budget(site, needs_node):
    assert first_visit_bytes(site) <= 5_200_000


def test_the_games_archive_has_every_module_but_the_command_lines(site):
    (archive,) = (content for path, content in site.items() if path.endswith("/game.zip"))
    shipped = {name.removesuffix("c") for name in ZipFile(BytesIO(archive)).namelist()}
    modules = {path.relative_to(ROOT).as_posix() for path in PACKAGE.rglob("*.py")}
    assert modules - shipped == {name for name in modules if name.startswith(("game/cli/", "game/__main__"))}


def test_the_game_needs_no_character_names_as_the_runtime_has_lost_them():
    uses = r"\\N\{|unicodedata\.(name|lookup)\(|from unicodedata|namereplace"
    assert [path for path in PACKAGE.rglob("*.py") if re.search(uses, path.read_text("utf-8"))] == []


def test_the_twelve_courts_are_pictures(site):
    pictures = [
        ElementTree.fromstring(content)
        for path, content in site.items()
        if re.search(r"courts/..\.svg", path)
    ]
    assert len(pictures) == 12
    assert all(len(picture.findall("{*}use")) >= 10 for picture in pictures)


def test_a_port_in_use_is_named(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["--port", str(port), "--no-browser"]) == 2
    assert f"port {port}" in capsys.readouterr().err


@pytest.mark.parametrize("fault", [errno.EADDRINUSE, errno.EACCES])
def test_a_default_port_that_is_taken_or_forbidden_gives_way(monkeypatch, capsys, fault):
    bind = TCPServer.server_bind

    def refuse_default(self):
        if self.server_address[1] == server.DEFAULT_PORT:
            raise OSError(fault, os.strerror(fault))
        bind(self)

    monkeypatch.setattr(TCPServer, "server_bind", refuse_default)
    with server.open_server({}, None) as opened:
        assert opened.server_port not in (0, server.DEFAULT_PORT)
    assert f"Port {server.DEFAULT_PORT} cannot be used ({os.strerror(fault)})" in capsys.readouterr().err


def test_serving_does_not_need_the_computers_name(monkeypatch):
    monkeypatch.setattr(socket, "getfqdn", lambda name: "Компьютер".encode("cp1251").decode())
    with server.open_server({}, 0) as opened:
        assert opened.server_port == opened.socket.getsockname()[1]


def test_installed_elsewhere_it_builds_the_same_site_and_serves_it(tmp_path, site, monkeypatch):
    """From a copy of only what git would give, so that no ignored file can be what makes it work."""
    source = ROOT
    if (ROOT / ".git").exists():
        source = tmp_path / "source"
        listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
        for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"):
            if (ROOT / name).is_file():
                write_whole(source / name, (ROOT / name).read_bytes())
    pip = [sys.executable, "-m", "pip", "--quiet", "install", "--no-compile"]
    offline = ["--no-deps", "--no-build-isolation", "--no-index"]
    subprocess.run([*pip, *offline, "--target", tmp_path / "installed", source], check=True)
    monkeypatch.setenv("YUKON_CACHE", str(vendor_folder()))
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "installed"))
    monkeypatch.chdir(tmp_path)
    yukon = [sys.executable, next((tmp_path / "installed" / "bin").glob("yukon*"))]
    subprocess.run([*yukon, "build", "out"], check=True)
    assert [name for name, content in site.items() if Path("out", name).read_bytes() != content] == []
    with subprocess.Popen(
        [*yukon, "--port", "0", "--no-browser"], stdout=subprocess.PIPE, text=True
    ) as serving:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", serving.stdout.readline())[0]
            with urlopen(address) as page:
                assert page.read() == site["index.html"]
        finally:
            serving.terminate()
