"""Finds Chromium, or installs it, and starts it so that pages are on plain http as they are at a party."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests.support.installing import one_installer

# Loopback counts as a secure context and a LAN address does not, so the pages are opened under this name.
HOST = "party.test"
# The shell comes first, as it starts pages faster.
_NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "msedge",
)
_PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
    "C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe",
)


class NoChromium(Exception):
    pass


def _find(playwright):
    if chosen := os.environ.get("CHROMIUM"):
        return chosen
    places = [*map(shutil.which, _NAMES), *_PLACES, playwright.chromium.executable_path]
    return next((place for place in places if place and Path(place).exists()), None)


def _install():
    """Returns the last thing the installer said."""
    if shutil.which("apt-get") and os.geteuid() == 0:
        command = ["sh", "-c", "apt-get update -qq; DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium"]
    else:
        command = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    return (done.stderr or done.stdout).strip()[-300:]


def launch(playwright):
    with one_installer():
        said = "" if _find(playwright) else _install()
    if not (path := _find(playwright)):
        raise NoChromium(f"Chromium was not found and could not be installed; set CHROMIUM to its path. {said}")
    rules = f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return playwright.chromium.launch(executable_path=path, args=[rules, "--no-proxy-server", "--disable-gpu"])
