import base64
import hashlib
import io
import os
import tarfile

import pytest

from game.cli.errors import CommandError
from game.cli.site.npm import Package, files_of, npm_settings
from harness.host import Host


def tarball():
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        member = tarfile.TarInfo("package/index.js")
        member.size = 5
        archive.addfile(member, io.BytesIO(b"hello"))
    return buffer.getvalue()


TARBALL = tarball()
PACKAGE = Package(
    "@cards/deck", "1.0.0", "sha512-" + base64.b64encode(hashlib.sha512(TARBALL).digest()).decode()
)
PATH = "@cards/deck/-/deck-1.0.0.tgz"


@pytest.fixture
def registry(tmp_path, monkeypatch):
    for name in list(os.environ):
        if name.lower().startswith("npm_config_") or name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("YUKON_CACHE", str(tmp_path / "vendor"))
    monkeypatch.setenv("npm_config_userconfig", str(tmp_path / "user.npmrc"))
    monkeypatch.setenv("npm_config_globalconfig", str(tmp_path / "global.npmrc"))
    with Host({PATH: TARBALL}, "/npm/") as host:
        (tmp_path / "user.npmrc").write_text(f"\ufeff; mirror\r\n Registry = {host.url} \r\n", "utf-8")
        yield host


def test_a_package_comes_from_the_users_registry_once(registry):
    assert files_of(PACKAGE) == files_of(PACKAGE) == {"index.js": b"hello"}
    assert registry.sent == ["/npm/" + PATH]


def test_a_scope_may_have_a_registry_of_its_own(registry, tmp_path, monkeypatch):
    monkeypatch.setenv("SCOPED", registry.publish({PATH: TARBALL}, "/scoped/"))
    (tmp_path / ".npmrc").write_text('@cards:registry="${SCOPED}"')
    files_of(PACKAGE)
    assert registry.sent == ["/scoped/" + PATH]


def test_the_environment_outranks_the_files(registry, monkeypatch):
    monkeypatch.setenv("NPM_CONFIG_REGISTRY", registry.url + "other/")
    assert npm_settings()["registry"] == registry.url + "other/"


@pytest.mark.parametrize("fault", ["cut_short", "missing", "corrupt"])
def test_a_failed_download_is_never_kept(registry, tmp_path, fault):
    if fault == "corrupt":
        registry.publish({PATH: TARBALL[:-1] + b"?"}, "/npm/")
    else:
        getattr(registry, fault).add(".tgz")
    with pytest.raises(CommandError, match=r"@cards/deck 1\.0\.0"):
        files_of(PACKAGE)
    assert list((tmp_path / "vendor").glob("*")) == []


def test_a_damaged_copy_is_fetched_again(registry, tmp_path):
    files_of(PACKAGE)
    (tmp_path / "vendor" / PACKAGE.tarball).write_bytes(b"rot")
    assert files_of(PACKAGE) == {"index.js": b"hello"}
