"""Finishes the style sheets, which hold their small pictures and the typeface so as to paint at once.

``url("inline:heart.svg#c0182f")`` stands for static/art/heart.svg, with that colour as currentColor.
The word ``turned`` after the colour turns it upside down.
"""

import re
import struct
import zlib
from base64 import b64encode
from functools import cache
from random import Random
from urllib.parse import quote

from game.cli.site.npm import Package, files_of
from game.cli.site.sources import STATIC

TYPEFACE = Package(
    "@fontsource/bitter",
    "5.3.0",
    "sha512-RYfrDnaja7v6FO8AwknA5aw/BuVgLBJvwLIShkS42XUIxMbvi/yp47Ax/Xnn9OTVIGFiTXCbVsH0O9HhTTDtqA==",
)

_INLINE = re.compile(r'url\("inline:([\w.-]+)(#\w+)?( turned)?"\)')
_PREFIXED = re.compile(r"(?<=[{;\s])mask(-[a-z]+)?:[^;}]+")
_TURN = 'transform="rotate(180)" transform-origin="center"'
_GRAIN_SIDE = 128
_GRAIN_SHADES = ((0, 15), (0, 5), (255, 3), (255, 8))
"""Grey and opacity, so that one grain suits every felt."""


def with_prefixes(sheet: str) -> str:
    """Chromium before 120 knows masks only by their old names."""
    return _PREFIXED.sub(r"-webkit-\g<0>; \g<0>", sheet)


def with_inline_files(sheet: str) -> str:
    return _INLINE.sub(lambda match: _inline(match[1], match[2] or "currentColor", bool(match[3])), sheet)


def svg_url(picture: str) -> str:
    escaped = quote(picture.strip().replace('"', "'"), safe=" /:=',()")
    return f'url("data:image/svg+xml,{escaped}")'


@cache
def _typeface_files() -> dict[str, bytes]:
    return files_of(TYPEFACE)


def _inline(name: str, colour: str, is_turned: bool) -> str:
    if name.endswith(".svg"):
        picture = (STATIC / "art" / name).read_text("utf-8").replace("currentColor", colour)
        return svg_url(picture.replace("<path", f"<path {_TURN}") if is_turned else picture)
    if name == "grain.png":
        kind, content = "image/png", _grain()
    else:
        kind, content = "font/woff2", _typeface_files()[f"files/{name.replace('.', '-700-normal.')}"]
    return f'url("data:{kind};base64,{b64encode(content).decode()}")'


def _grain() -> bytes:
    """A tile of noise, two bits a pixel. An SVG filter would be worked out anew on every repaint."""
    random = Random(0)
    rows = b"".join(b"\0" + random.randbytes(_GRAIN_SIDE // 4) for _ in range(_GRAIN_SIDE))
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", _GRAIN_SIDE, _GRAIN_SIDE, 2, 3, 0, 0, 0),
        b"PLTE" + bytes(grey for grey, _ in _GRAIN_SHADES for _ in "RGB"),
        b"tRNS" + bytes(opacity for _, opacity in _GRAIN_SHADES),
        b"IDAT" + zlib.compress(rows, 0),
        b"IEND",
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks
    )
