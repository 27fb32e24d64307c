"""Starts Deno with no permissions: it has its two pipes and nothing else."""

import os
import subprocess
from pathlib import Path

from deno import find_deno_bin

from drillpad.storage import cache_folder

_FLAGS = ("--quiet", "--no-prompt", "--no-config", "--no-remote", "--no-npm", "--no-lock")


def start_deno(script: Path, *flags: str) -> "subprocess.Popen[bytes]":
    environment = {"DENO_DIR": str(cache_folder("deno")), "DENO_NO_UPDATE_CHECK": "1"}
    environment |= {name: os.environ[name] for name in ["SYSTEMROOT"] if name in os.environ}
    return subprocess.Popen(
        [find_deno_bin(), "run", *_FLAGS, *flags, script],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=environment,
    )
