"""Finds a Chromium. Run as a script, it obtains one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

ARGUMENTS = ["--disable-quic", "--disable-background-networking", "--disable-component-update"]


def installed():
    """None means Playwright's own download."""
    names = ("chromium", "chromium-browser", "google-chrome")
    return os.environ.get("DRILLPAD_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def launch_options(*more):
    return {"executable_path": installed(), "args": [*ARGUMENTS, *more]}


def obtain():
    if installed():
        return
    with sync_playwright() as playwright:
        if Path(playwright.chromium.executable_path).exists():
            return
    if Path("/etc/debian_version").exists() and os.geteuid() == 0 and not shutil.which("snap"):
        quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        subprocess.run(["apt-get", "install", "-y", "-qq", "chromium"], check=True, env=quiet)
    else:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__":
    obtain()
