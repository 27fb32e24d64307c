"""Gives a step the packages that it declares, or tells its author why it cannot have them."""

from functools import partial
from pathlib import Path

from drillpad.course.folder import Folder
from drillpad.course.problems import Problems
from drillpad.course.settings.course import CourseSettings
from drillpad.course.settings.exercise import SETTINGS, ExerciseSettings
from drillpad.course.toml import line_of, read_settings
from drillpad.errors import RunnerFault, UsageError
from drillpad.model.problems import Problem
from drillpad.sandbox.host.pool import Bench, Pool
from drillpad.sandbox.packages.errors import PackageError
from drillpad.sandbox.packages.packs import packs_for


def _mirror(course: Path) -> str:
    """Read here, so that a step that is loaded alone has it too."""
    root = Folder(course, Problems(course))
    settings = read_settings(root, "course.toml", CourseSettings) or CourseSettings()
    # A misspelt mirror must not send the download elsewhere.
    if not settings.pyodide_mirror and (problems := root.problems.all()):
        raise PackageError(f"cannot tell where to get packages until this is mended: {problems[0]}")
    return settings.pyodide_mirror or ""


def bench_for(pool: Pool, folder: Folder, file: str, requirements: list[str]) -> Bench | None:
    """None if the packages cannot work, which is reported against `file`."""
    if not requirements:
        return pool.bench()
    found = {name: folder.binary(name) for name in requirements if name.endswith(".whl")}
    wheels = {Path(name).name: content for name, content in found.items() if content}
    others = [name for name in requirements if not found.get(name)]
    try:
        return pool.bench(packs_for(pool, others, wheels, partial(_mirror, folder.problems.root)))
    except (PackageError, Problem, RunnerFault) as error:
        folder.report(file, str(error), line_of(folder.text(file) or "", ["packages"]))
        return None


def packs_of(path: Path) -> tuple[Path, ...]:
    """For an exercise's folder, given as an absolute path."""
    folder = Folder(path, Problems(path.parent))
    settings = read_settings(folder, SETTINGS, ExerciseSettings) or ExerciseSettings()
    with Pool() as pool:
        if bench := bench_for(pool, folder, SETTINGS, settings.packages):
            return bench.packs
    raise UsageError("\n".join(map(str, folder.problems.all())))
