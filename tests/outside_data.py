"""Test data that is kept beside the checkout, in ../shared/data, and read in place."""

import json
from pathlib import Path

import pytest

FOLDER = Path(__file__).resolve().parents[2] / "shared" / "data"


def rows(name):
    path = FOLDER / name
    if not path.exists():
        pytest.skip(f"the outside test data {name} is not in ../shared/data")
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
