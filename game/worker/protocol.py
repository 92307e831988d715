"""What the page and its worker say to each other, as JSON.

The page says ``{"start": [{"id", "request"}], "order": [id]}``. A job that the order leaves out is
cancelled, and one that it puts later waits where it is. The worker says ``{"ready"}`` once, and of a job
``{"id", "progress"}``, then ``{"id", "result"}`` or ``{"id", "error"}``. A null progress only shows
that it is alive. If Python itself fails there, its script says ``{"failed"}``.

Requests and results travel pickled. Both ends run the same build, and nothing else can speak to them.
"""

import pickle
from typing import Any


def pack(value: object) -> str:
    return pickle.dumps(value).decode("latin-1")


def unpack(text: str) -> Any:
    return pickle.loads(text.encode("latin-1"))
