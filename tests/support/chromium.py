"""Finds a Chromium. Run as a script, with `light` or `whole`, it obtains one."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ARGUMENTS = ["--disable-quic", "--disable-background-networking", "--disable-component-update"]
WHOLE = ("chromium", "chromium-browser", "google-chrome")
"""What learners have, and so what benchmarks use."""
LIGHT = ("chromium-headless-shell", *WHOLE)
"""The same engine without the browser round it, which spares tests a third of their work."""


def installed(names):
    """None means Playwright's own download."""
    return os.environ.get("DRILLPAD_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def launch_options(*more, names=WHOLE):
    return {"executable_path": installed(names), "args": [*ARGUMENTS, *more]}


def _install_debians(package):
    if Path("/etc/debian_version").exists() and os.geteuid() == 0 and not shutil.which("snap"):
        quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "update", "-qq"])
        subprocess.run(["apt-get", "install", "-y", "-qq", package], env=quiet)


def obtain(names):
    if not installed(names[:1]):
        _install_debians(names[0])
    if not installed(names):
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__":
    obtain({"light": LIGHT, "whole": WHOLE}[sys.argv[1]])
