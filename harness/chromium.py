"""Finds a Chromium: Playwright's own, else the system's. Run as a module, it installs one if need be."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

# The address bar's pop-ups cost a second of processor time for each window. This list takes the
# place of Playwright's own, hence the rest.
_UNWANTED_FEATURES = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI,"
    "DestroyProfileOnBrowserClose,HttpsFirstBalancedModeAutoEnable,HttpsUpgrades,LensOverlay,"
    "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,AimEnabled"
)
QUIET_FLAGS = [
    f"--disable-features={_UNWANTED_FEATURES}",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
]
BRIEF_FLAGS = [*QUIET_FLAGS, "--disable-gpu", "--js-flags=--liftoff-only"]
"""For pages that live a few seconds, where optimising the runtime would be a third of the cost."""
_SYSTEM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def find(playwright: Playwright) -> str | None:
    if Path(playwright.chromium.executable_path).exists():
        return playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, _SYSTEM_NAMES)), None)


def launch(playwright: Playwright, flags: list[str] = QUIET_FLAGS) -> Browser:
    return playwright.chromium.launch(executable_path=find(playwright), args=flags)


def install() -> None:
    as_root = [] if os.name != "posix" or os.geteuid() == 0 else ["sudo"]
    ways = [[[sys.executable, "-m", "playwright", "install", "--with-deps", "--no-shell", "chromium"]]]
    if shutil.which("apt-get"):
        apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get"]
        ways.append([[*apt, "update"], [*apt, "install", "-y", "chromium", "fonts-dejavu-core"]])
    with sync_playwright() as playwright:
        while find(playwright) is None:
            if not ways:
                sys.exit("No Chromium could be installed. Install Chromium or Chrome, and run this again.")
            for command in ways.pop(0):
                if subprocess.run(command, check=False).returncode:
                    break


if __name__ == "__main__":
    install()
