"""The style rules of the Lucide icons that the page uses, and of no others."""

import json
import re
from typing import get_args

from game.cli.errors import CommandError
from game.cli.site.npm import Package, files_of
from game.cli.site.styles import svg_url
from game.ui.core.icons import Icon

LUCIDE = Package(
    "@iconify-json/lucide",
    "1.2.164",
    "sha512-tbG4UZDVWl0pSHlp1ot+i8WpKeYLerBFj/I3UFlD9QeTtOvUwaI0o/2GwbR0F2muZOrQyVrMI+kceioRBt0hmQ==",
)


def icon_rules(markup: str) -> str:
    """For each name in ``Icon``, and each in a data-icon attribute of ``markup``."""
    lucide = json.loads(files_of(LUCIDE)["icons.json"])
    rules = []
    for name in sorted({*get_args(Icon), *re.findall(r'data-icon="([^"]+)"', markup)}):
        icon = lucide["icons"].get(lucide["aliases"].get(name, {}).get("parent", name))
        if icon is None:
            raise CommandError(f"Lucide has no icon named {name}")
        picture = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">{icon["body"]}</svg>'
        rules.append(f'[data-icon="{name}"]::before {{ --icon: {svg_url(picture)}; }}\n')
    return "".join(rules)
