"""Asks pip, with the author's own index settings, for wheels that suit the runner."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import mkdtemp

from drillpad.sandbox.pack import PYTHON_VERSION
from drillpad.sandbox.packages.distribution import Distribution
from drillpad.sandbox.packages.errors import PackageError, Unsatisfiable

# An author's settings that would change which wheels come, or hide why none did.
_OVERRIDES = {"PIP_NO_DEPS": "0", "PIP_QUIET": "0", "PIP_REQUIRE_VIRTUALENV": "0"}
_MISSING = re.compile(r"satisfies the requirement (.*?)(?: \(from (\S+?)\))? \(from versions")
_CAUSE = re.compile(r"^ +(\S+ \S+ depends on .*|The user requested .*)", re.MULTILINE)
_NO_WHEEL = re.compile(r"no matching distributions available.*:\n((?: +\S+\n)+)")
_MOST_CAUSES = 4


def _markers(runtime: Distribution) -> dict[str, str]:
    return {
        "implementation_name": "cpython",
        "implementation_version": runtime.python,
        "os_name": "posix",
        "platform_machine": "wasm32",
        "platform_python_implementation": "CPython",
        "platform_release": runtime.emscripten,
        "platform_system": "Emscripten",
        "platform_version": "#1",
        "python_full_version": runtime.python,
        "python_version": PYTHON_VERSION,
        "sys_platform": "emscripten",
    }


def _causes(output: str) -> str:
    """pip lists every version that it tried. The newest of each package says enough."""
    causes: dict[str, str] = {}
    for cause in _CAUSE.findall(output):
        cause = cause.replace("The user requested", "you ask for")
        causes.setdefault(cause if cause.startswith("you ") else cause.split()[0], cause)
    return "; ".join(list(causes.values())[:_MOST_CAUSES])


def _failure(output: str, platform: str) -> PackageError:
    kinds = f"A package needs a pure-Python wheel, or one for {platform}"
    if "Retry(total=0" in output:
        return PackageError("cannot reach the package index; check the network")
    if missing := _MISSING.search(output):
        needer = re.match(r"[\w.-]*", missing[2] or "")
        why = f", which {needer[0]} needs" if needer and needer[0] else ""
        return Unsatisfiable(f"cannot get {missing[1]}{why}; check the name and version. {kinds}")
    if blockers := _NO_WHEEL.search(output):
        names = ", ".join(blockers[1].split())
        return Unsatisfiable(f"cannot get {names} ({_causes(output)}). {kinds}")
    if causes := _causes(output):
        return Unsatisfiable(f"the packages conflict: {causes}")
    errors = re.findall(r"^ERROR: (.*)", output, re.MULTILINE) or [output.strip()[-300:]]
    return PackageError(f"cannot get the packages ({errors[-1]}). {kinds}")


def download(requirements: Sequence[str], runtime: Distribution, links: Path) -> list[Path]:
    """Wheels for the requirements and all that they need, from the index or the folder `links`."""
    destination = Path(mkdtemp(dir=links))
    command = [sys.executable, "-Pm", f"{__package__}.pip_main", json.dumps(_markers(runtime))]
    command += ["download", "--no-input", "--no-color", "--disable-pip-version-check"]
    command += ["--only-binary=:all:", f"--platform={runtime.platform}", "--implementation=cp"]
    command += [f"--python-version={runtime.python}", f"--find-links={links.as_uri()}"]
    done = subprocess.run(
        [*command, f"--dest={destination}", *requirements],
        env=os.environ | _OVERRIDES,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )
    if done.returncode:
        raise _failure(done.stdout, runtime.platform)
    return sorted(destination.glob("*.whl"))
