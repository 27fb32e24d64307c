"""Chooses wheels: from the package index, and from Pyodide's distribution for what that lacks.

pip does the resolving. Each of the distribution's wheels is first offered to it as an empty
stand-in, so that nothing is downloaded from there until it is known to be needed.
"""

import shutil
from collections.abc import Callable, Sequence
from pathlib import Path
from zipfile import ZipFile

from drillpad.sandbox.packages import pip
from drillpad.sandbox.packages.distribution import Build, Distribution, fetch
from drillpad.sandbox.packages.errors import Unsatisfiable


def _write_stand_in(build: Build, links: Path) -> str:
    stem = f"{build.name.replace('-', '_')}-{build.version}"
    # Of all tags, pip likes this one least.
    file = f"{stem}-py30-none-any.whl"
    with ZipFile(links / file, "w") as wheel:
        metadata = f"Metadata-Version: 2.1\nName: {build.name}\nVersion: {build.version}\n"
        wheel.writestr(f"{stem}.dist-info/METADATA", metadata)
        wheel.writestr(f"{stem}.dist-info/WHEEL", "Wheel-Version: 1.0\n")
    return file


def resolve(
    requirements: Sequence[str], runtime: Distribution, mirror: Callable[[], str], links: Path
) -> list[Path]:
    """Wheels and zips of shared libraries. `links` is an empty folder to work in."""
    stand_ins = {_write_stand_in(b, links): b for b in runtime.builds.values() if b.is_wheel}
    wanted = list(requirements)
    taken: list[Build] = []

    def from_distribution(build: Build) -> Path:
        return fetch(build, mirror() or runtime.address)

    while True:
        wheels = pip.download(wanted, runtime, links)
        chosen = [wheel.name for wheel in wheels if wheel.name in stand_ins]
        if not chosen:
            libraries = sorted(runtime.libraries_of(taken), key=lambda build: build.name)
            return wheels + [from_distribution(build) for build in libraries]
        for file in chosen:
            build = stand_ins.pop(file)
            (links / file).unlink()
            try:
                # Asking by name keeps pip from falling back on old releases that do without it.
                pip.download([*wanted, build.name], runtime, links)
            except Unsatisfiable:
                shutil.copy(from_distribution(build), links)
                taken.append(build)
                # The lock file knows of needs that a wheel does not declare.
                wanted += [name for name in build.depends if runtime.builds[name].is_wheel]
