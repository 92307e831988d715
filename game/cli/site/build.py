"""Puts the site together. Folders are named by their contents, so releases can never mix."""

import hashlib
import json
import re
import shutil
import sys
from collections.abc import Iterable
from pathlib import Path

from game.cli.errors import CommandError
from game.cli.site.bundles import SCRIPTS, bundled
from game.cli.site.bytecode import python_archives
from game.cli.site.completeness import check_completeness
from game.cli.site.credits import credits_text, licence_files
from game.cli.site.edits.apply import EDITS, GLUE_SCRIPT, PYTHON_PACKAGE, Edit, edited
from game.cli.site.first_paint import first_paint_data
from game.cli.site.front_page import front_pages
from game.cli.site.icons import icon_rules
from game.cli.site.rules_page import rules_pages
from game.cli.site.runtime import LOCK, STDLIB, court_files, pyodide_files, pyscript_files
from game.cli.site.search import SITEMAP, published_at
from game.cli.site.sources import ROOT, STATIC, Files, write_whole
from game.cli.site.styles import with_inline_files, with_prefixes
from game.play.links import FIELDS
from game.text.words import LANGUAGES, words_for

PREVIEWS = "previews"
_OWN_FOLDER = re.compile(r"(app|runtime)-[0-9a-f]{12}")


def site_files(edits: Iterable[Edit] = EDITS) -> Files:
    """Every file of the site by its path, the service worker last."""
    check_completeness()
    pyodide = pyodide_files()
    runtime, applied = edited(pyodide | pyscript_files() | court_files(), edits)
    runtime[STDLIB], game = python_archives(pyodide, _take_folder(runtime, PYTHON_PACKAGE))
    lock = json.loads(runtime.pop(LOCK))
    runtime_folder = f"runtime-{_digest(runtime)}"

    page = (ROOT / "index.html").read_text("utf-8")
    first_paint = first_paint_data(page)
    rules = rules_pages(re.findall(r'<meta http-equiv="Content-Security-Policy".*>', page)[0])
    app = _static_files(runtime_folder) | {"game.zip": game, "CREDITS.txt": credits_text(applied)}
    app["css/theme.css"] += icon_rules(page + "".join(rules.values())).encode()
    too_old = {language: words_for(language).too_old for language in LANGUAGES}
    app["js/floor.js"] = f"var yukonTooOld = {_compact(too_old)};\n".encode() + app["js/floor.js"]
    page, app = bundled(page, app, rules.values())
    texts = {
        **front_pages(page),
        "pyscript.toml": (ROOT / "pyscript.toml").read_text("utf-8"),
        "manifest.webmanifest": (STATIC / "manifest.webmanifest").read_text("utf-8"),
        **rules,
    }
    worker = (STATIC / "sw.js").read_text("utf-8")
    online_only = _online_only()
    release = _digest(app | online_only | {"rest": json.dumps([texts, first_paint, worker]).encode()})
    app_folder = f"app-{release}"

    files = _in_folder(runtime_folder, runtime) | _in_folder(app_folder, app)
    config_address = f"pyscript.toml?{release}"
    facts = {"release": release, "config": config_address, "lock": lock, "linkFields": FIELDS}
    facts |= _loading_plan(files) | first_paint
    scripts = f"{app_folder}/{SCRIPTS}"
    files[scripts] = f'"use strict";\nwindow.yukonSite = {_compact(facts)};\n'.encode() + files[scripts]
    for name, text in texts.items():
        text = text.replace("static/", f"{app_folder}/")
        files[name] = text.replace('"pyscript.toml"', f'"{config_address}"').encode()
    addressed = {config_address if path == "pyscript.toml" else path: files[path] for path in files}
    files["sw.js"] = service_worker(release, addressed)
    return _in_folder(app_folder, online_only) | files


def _static_files(runtime_folder: str) -> Files:
    files = {}
    for path in sorted(path for folder in ("css", "js", "icons") for path in (STATIC / folder).iterdir()):
        content = path.read_bytes()
        if path.suffix == ".css":
            content = with_inline_files(with_prefixes(content.decode())).encode()
        if path.suffix in (".css", ".js"):
            content = content.replace(b"../vendor/", f"../../{runtime_folder}/".encode())
        files[path.relative_to(STATIC).as_posix()] = content
    return files


def _online_only() -> Files:
    """Licence texts, and pictures for installers and messengers. No visit needs them."""
    previews = {
        f"{PREVIEWS}/{path.name}": path.read_bytes() for path in sorted((STATIC / PREVIEWS).iterdir())
    }
    return previews | licence_files()


def _in_folder(folder: str, files: Files) -> Files:
    return {f"{folder}/{path}": content for path, content in files.items()}


def _take_folder(files: Files, prefix: str) -> Files:
    return {path.removeprefix(prefix): files.pop(path) for path in list(files) if path.startswith(prefix)}


def service_worker(release: str, files: Files) -> bytes:
    """``files`` are what it keeps, by the addresses under which the page asks for them."""
    hashes = {address: hashlib.sha256(content).hexdigest() for address, content in files.items()}
    head = f'const RELEASE = "{release}";\nconst FILES = {json.dumps(hashes, indent=1)};\n'
    return (head + (STATIC / "sw.js").read_text("utf-8")).encode()


def _loading_plan(files: Files) -> dict[str, object]:
    """What the page fetches, and from where."""

    def path_of(ending: str) -> str:
        return next(path for path in files if path.endswith(ending))

    large = {"wasm": path_of(".wasm"), "stdlib": path_of(STDLIB), "game": path_of("/game.zip")}
    glue = path_of(GLUE_SCRIPT)
    modules = [path for path in files if path.startswith("runtime-") and path.endswith("js") and path != glue]
    return {
        "downloads": {name: {"path": path, "size": len(files[path])} for name, path in large.items()},
        "modules": [path_of("/python.js"), *modules],
        "glue": glue,
        "python": path_of("/python.js"),
        "pyscript": path_of("/core.js"),
        "courts": [path for path in files if "/courts/" in path and path.endswith(".svg")],
        "worker": path_of("/solver-worker.js"),
    }


def _compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def _digest(files: Files) -> str:
    whole = hashlib.sha256()
    for path, content in sorted(files.items()):
        whole.update(path.encode() + hashlib.sha256(content).digest())
    return whole.hexdigest()[:12]


def write_site(folder: Path, url: str = "") -> None:
    """Write the site into ``folder``, in place of any earlier build. Other files there are left alone.

    ``url`` is where it will be published: search engines and messengers need whole addresses.
    """
    if folder.exists() and not folder.is_dir():
        raise CommandError(f"{folder} is not a folder")
    earlier = [path for path in folder.glob("*") if _OWN_FOLDER.fullmatch(path.name)]
    files = published_at(url, site_files()) if url else site_files()
    if _may_replace(folder / SITEMAP, b""):
        earlier.append(folder / SITEMAP)
    elif files.pop(SITEMAP, None):
        print(f"{folder} has a {SITEMAP} of its own, which is left as it is.", file=sys.stderr)
    for name, content in files.items():
        if "/" not in name and not _may_replace(folder / name, content):
            raise CommandError(
                f"{folder} holds {name}, which is not from a Yukon build: choose another folder"
            )
    for name, content in files.items():
        write_whole(folder / name, content)
    for path in earlier:
        if not any(name.startswith(path.name) for name in files):
            _remove(path)


def _remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


def _may_replace(path: Path, content: bytes) -> bool:
    """Each file that a build puts beside its folders names one of them, which tells ours from another's."""
    if not path.is_file():
        return not path.exists()
    found = path.read_bytes()
    return found == content or bool(_OWN_FOLDER.search(found.decode(errors="replace")))
