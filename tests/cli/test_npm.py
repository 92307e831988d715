import base64
import hashlib
import io
import os
import shutil
import ssl
import subprocess
import tarfile

import pytest

from game.cli.errors import CommandError
from game.cli.site.npm import Package, files_of
from game.cli.site.npmrc import npm_settings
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
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("npm_config_fetch_retry_mintimeout", "0")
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


def configure(tmp_path, registry, text):
    (tmp_path / ".npmrc").write_text(text.replace("HOST", f"127.0.0.1:{registry.server_port}"))


def basic(pair):
    return "Basic " + base64.b64encode(pair).decode()


@pytest.mark.parametrize(
    ("text", "header"),
    [
        ("proxy=null\nhttps-proxy=false\ncafile=null", None),
        ("//HOST/npm/:_authToken=${TOKEN} ; mine", "Bearer Se_cret"),
        ("//HOST/:_authToken=far\n//HOST/npm:_authToken='ne#ar'", "Bearer ne#ar"),
        ("//HOST/np:_authToken=other\n//HOST/other/:_authToken=other", None),
        ("//HOST/:_auth=YTpi", basic(b"a:b")),
        ('//HOST/npm/:username=ann\n//HOST/npm/:_password="cEBzcw=="', basic(b"ann:p@ss")),
        ("username=ann\n_password=cEBzcw", basic(b"ann:p@ss")),
        ("registry=http://ann:p%40ss@HOST/npm", basic(b"ann:p@ss")),
        ("registry=http://${TOKEN}@HOST/npm", basic(b"Se_cret:")),
    ],
)
def test_settings_as_npm_reads_them(registry, tmp_path, monkeypatch, text, header):
    monkeypatch.setenv("TOKEN", "Se_cret")
    configure(tmp_path, registry, text)
    files_of(PACKAGE)
    assert registry.authorizations == [header]


def test_a_token_may_be_in_the_environment(registry, monkeypatch):
    monkeypatch.setenv(f"npm_config_//127.0.0.1:{registry.server_port}/npm/:_authToken", "Se_cret")
    files_of(PACKAGE)
    assert registry.authorizations == ["Bearer Se_cret"]


def test_the_main_registrys_token_goes_to_no_other(registry, tmp_path):
    with Host({PATH: TARBALL}) as other:
        configure(tmp_path, registry, f"_authToken=main\n@cards:registry={other.url}")
        files_of(PACKAGE)
    assert other.authorizations == [None]


@pytest.mark.parametrize(
    ("text", "is_proxied"),
    [("", True), ("noproxy=7.0.0.1", True), ("noproxy=a, 127.0.0.1", False), ("noproxy[]=127.0.0.1", False)],
)
@pytest.mark.parametrize("source", ["npm_config_https_proxy", "http_proxy"])
def test_a_proxy_is_used_unless_the_host_is_exempt(registry, tmp_path, monkeypatch, source, text, is_proxied):
    with Host({PATH: TARBALL}, "/npm/") as proxy:
        monkeypatch.setenv(source, f"http://127.0.0.1:{proxy.server_port}")
        configure(tmp_path, registry, text)
        files_of(PACKAGE)
    assert (bool(proxy.sent), bool(registry.sent)) == (is_proxied, not is_proxied)


def test_a_busy_registry_is_asked_again(registry):
    registry.refusals = [503, 429]
    assert files_of(PACKAGE) == {"index.js": b"hello"}


@pytest.mark.parametrize(("status", "tries", "cause"), [(503, 3, "503"), (401, 1, "token or password")])
def test_a_refusal_is_named_and_the_password_is_not(registry, tmp_path, status, tries, cause):
    configure(tmp_path, registry, "registry=http://ann:hunter2@HOST/npm")
    registry.refusals = [status] * 5
    with pytest.raises(CommandError, match=cause) as refusal:
        files_of(PACKAGE)
    assert len(registry.authorizations) == tries and "hunter2" not in str(refusal.value)


@pytest.mark.skipif(shutil.which("openssl") is None, reason="making a certificate needs openssl")
def test_an_unknown_certificate_gets_a_hint_and_cafile_mends_it(registry, tmp_path):
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out ca.pem"
    names = "-subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(["openssl", *request.split(), *names.split()], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain("ca.pem", "key.pem")
    secure = Host({PATH: TARBALL}, "/npm/")
    secure.socket = context.wrap_socket(secure.socket, server_side=True)
    with secure:
        configure(tmp_path, secure, "registry=https://HOST/npm")
        with pytest.raises(CommandError, match=r"Install Certificates.*cafile"):
            files_of(PACKAGE)
        configure(tmp_path, secure, "registry=https://HOST/npm\ncafile=~/ca.pem")
        assert files_of(PACKAGE) == {"index.js": b"hello"}
