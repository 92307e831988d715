"""Our edits to Pyodide and PyScript. docs/runtime.md gives the reason and the measured worth of each.

An edit finds its own place and checks what it found. It returns the files as they should be, or
raises ``LookupError`` or ``ValueError``, and is then left out.
"""
