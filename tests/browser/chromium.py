"""Finds a Chromium or Chrome on this machine."""

import os
import shutil
from pathlib import Path

FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    # Without a graphics card, drawing directly costs far less than imitating one.
    "--disable-gpu",
]
HOW_TO_GET_ONE = (
    "Install Chromium or Chrome (`apt install chromium`, or `python -m playwright install chromium`), "
    "or set MOONBOX_BROWSER to the path of one."
)

_COMMANDS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Google\Chrome\Application\chrome.exe",
)


def find_browser(playwrights_own):
    """The path of a browser, or None. One that MOONBOX_BROWSER names is the only one tried."""
    named = os.environ.get("MOONBOX_BROWSER")
    candidates = [named] if named else [*_COMMANDS, *_PLACES, playwrights_own]
    return next((str(Path(found)) for found in map(shutil.which, candidates) if found), None)
