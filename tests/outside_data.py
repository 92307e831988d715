"""Test data that is kept beside the checkout, in ../shared/data, and read in place."""

import json
from pathlib import Path

import pytest

FOLDER = Path(__file__).resolve().parents[2] / "shared" / "data"


def text(name):
    path = FOLDER / name
    if not path.exists():
        pytest.skip(f"the outside test data {name} is not in ../shared/data")
    return path.read_text(encoding="utf-8")


def rows(name):
    return [json.loads(line) for line in text(name).splitlines()]
