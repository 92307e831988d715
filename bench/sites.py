"""Another built site, to measure beside this one."""

from argparse import ArgumentTypeError
from pathlib import Path

from game.cli.site.sources import Files


def built_site(name: str) -> Files:
    folder = Path(name)
    if not (folder / "index.html").is_file():
        raise ArgumentTypeError(f"{folder} holds no built site")
    paths = filter(Path.is_file, folder.rglob("*"))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
