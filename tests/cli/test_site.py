import re
import socket
import subprocess
import sys
from pathlib import Path
from urllib.request import urlopen
from xml.etree import ElementTree

import pytest

from game.cli.main import main
from game.cli.site.build import site_files
from game.cli.site.sources import ROOT, vendor_folder
from harness.host import gzipped


def test_a_build_replaces_an_earlier_one_and_leaves_other_files(tmp_path, site):
    (tmp_path / "app-0123456789ab").mkdir()
    (tmp_path / "CNAME").write_text("cards.example")
    assert main(["build", str(tmp_path)]) == 0
    written = {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*") if path.is_file()}
    assert written == {*site, "CNAME"}
    assert not (tmp_path / "app-0123456789ab").exists()


def test_a_build_does_not_overwrite_another_site(tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine")
    assert main(["build", str(tmp_path)]) == 2
    assert "index.html" in capsys.readouterr().err
    assert (tmp_path / "index.html").read_text() == "mine"


def test_the_same_sources_build_the_same_site(site):
    assert site_files() == site


def test_the_compiled_site_is_within_its_download_budget(site, needs_node):
    assert sum(len(gzipped(content)) for content in site.values()) <= 5_400_000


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


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_installed_elsewhere_it_builds_and_serves(tmp_path, site, source, monkeypatch):
    pip = [sys.executable, "-m", "pip", "--quiet"]
    offline = ["--no-deps", "--no-build-isolation", "--no-index"]
    if source == "wheel":
        subprocess.run([*pip, "wheel", *offline, "--wheel-dir", tmp_path, ROOT], check=True)
        package = next(tmp_path.glob("*.whl"))
    elif (ROOT / ".git").exists():
        package = f"git+{ROOT.as_uri()}"
    else:
        pytest.skip("this copy is not a git checkout")
    subprocess.run([*pip, "install", *offline, "--target", tmp_path / "installed", package], check=True)
    monkeypatch.setenv("YUKON_CACHE", str(vendor_folder()))
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "installed"))
    monkeypatch.chdir(tmp_path)
    yukon = [sys.executable, tmp_path / "installed" / "bin" / "yukon"]
    subprocess.run([*yukon, "build", "out"], check=True)
    assert sum(path.is_file() for path in Path("out").rglob("*")) == len(site)
    with subprocess.Popen(
        [*yukon, "--port", "0", "--no-browser"], stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            with urlopen(address) as page:
                assert page.read() == Path("out/index.html").read_bytes()
        finally:
            server.terminate()
