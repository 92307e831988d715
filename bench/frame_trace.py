"""Where the main thread's CPU time goes between two marks of Chromium's trace.

Thread time leaves out waiting for a core, so it is steady on a busy machine.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, TypeAlias

from playwright.sync_api import Browser, Page

Frame: TypeAlias = dict[str, float]
"""Milliseconds by stage."""

STAGES = {
    "style": ("UpdateLayoutTree",),
    "layout": ("Layout",),
    "paint": ("PrePaint", "Paint"),
    "layers": ("Layerize", "Commit"),
}
GLIDE_MS = 240
"""So that work put off until after the first frame is counted too."""


@contextmanager
def traced_frames(browser: Browser, page: Page) -> Iterator[list[Frame]]:
    """Filled at the end, with an entry for each ``console.timeStamp`` of "input" and then "shown"."""
    frames: list[Frame] = []
    browser.start_tracing(
        page=page, categories=["devtools.timeline", "disabled-by-default-devtools.timeline"]
    )
    try:
        yield frames
    finally:
        events = json.loads(browser.stop_tracing())["traceEvents"]
    events = sorted((event for event in events if "tts" in event), key=lambda event: event["ts"])
    start = 0
    for index, event in enumerate(events):
        mark = event["args"]["data"]["message"] if event["name"] == "TimeStamp" else None
        if mark == "input":
            start = index
        elif mark == "shown":
            end = events[start]["ts"] + GLIDE_MS * 1000
            own = [each for each in events[start:] if each["tid"] == event["tid"]]
            frame = _frame([each for each in own if each["ts"] <= event["ts"]])
            frames.append(frame | {"glide": _frame([each for each in own if each["ts"] <= end])["all"]})


def _frame(events: list[dict[str, Any]]) -> Frame:
    frame = {"all": (events[-1]["tts"] - events[0]["tts"]) / 1000}
    for stage, names in STAGES.items():
        frame[stage], counted_until = 0, 0
        for event in events:
            # An event inside another of its stage is counted already.
            if event["name"] in names and event["tts"] >= counted_until:
                frame[stage] += event.get("tdur", 0) / 1000
                counted_until = event["tts"] + event.get("tdur", 0)
    return frame
