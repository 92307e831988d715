"""All that the page imports at start-up before it touches the browser.

The memory snapshot is taken once this is imported, so later visits get these modules for nothing,
with the patterns that they compile.
Whatever they do at import is then the same on every visit: none may read a clock or draw a number.
"""

# ruff: noqa: F401

import pkgutil

import game.ui.input.keys
import game.ui.loop
