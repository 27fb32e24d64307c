"""Turns the packages that a step declares into a pack that its runner mounts."""

import hashlib
import re
import subprocess
import sys
import threading
from importlib.metadata import distributions
from pathlib import Path
from tempfile import TemporaryDirectory

from drillpad.course.exercise import SETTINGS
from drillpad.course.folder import Folder
from drillpad.course.problems import Problems
from drillpad.course.settings.exercise import ExerciseSettings
from drillpad.course.toml import line_of, read_settings
from drillpad.errors import RunnerError, UsageError
from drillpad.judge.authored import call_tool, describe_failure
from drillpad.model.jobs import ExerciseError, Job, Steps
from drillpad.sandbox.host.pool import Bench, Pool
from drillpad.sandbox.pack import SITE_PACKAGES, write_pack
from drillpad.storage import cache_folder, digest, write_atomically

_PLATFORM = "pyemscripten_2026_0_wasm32"
_REQUIREMENT = re.compile(r"([A-Za-z0-9][\w.-]*)\s*(\[[\w,\s-]*\])?\s*([<>=!~]=?[\w.*+!<>=~,\s]*)?")
_NOT_NEEDED = re.compile(r"^bin/|/tests/|\.(pyi|pyx|pxd|h|c|a|f|f90)$|/(RECORD|direct_url\.json)$")
_one_at_a_time = threading.Lock()


class _PackageError(Exception):
    pass


def _plain_name(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()


def _resolve(folder: Folder, requirement: str) -> tuple[str, str, str]:
    """What pip is asked for, the project's name, and what the result depends on."""
    if requirement.endswith(".whl") and (wheel := folder.binary(requirement)):
        path = folder.path / requirement
        return str(path), path.name.partition("-")[0], hashlib.sha256(wheel).hexdigest()
    if not requirement.endswith(".whl") and (match := _REQUIREMENT.fullmatch(requirement)):
        return requirement, match[1], requirement
    raise _PackageError(f'"{requirement}" is neither like "name==1.2" nor a wheel in this folder')


def _install(requirements: list[str], target: Path) -> None:
    command = [sys.executable, "-m", "pip", "install", "--quiet", "--no-compile", "--no-input"]
    command += ["--only-binary=:all:", f"--platform={_PLATFORM}", "--python-version=3.14"]
    command += ["--implementation=cp", f"--target={target}", *requirements]
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode:
        errors = re.findall(r"^ERROR: (.*)", done.stderr, re.MULTILINE) or [done.stderr.strip()]
        raise _PackageError(
            f"cannot get {', '.join(requirements)} ({errors[-1]}); check the name and the network. "
            f"A package needs a pure-Python wheel, or one for {_PLATFORM}"
        )


def _modules(target: Path, projects: set[str]) -> list[str]:
    """The top-level modules of the projects that the author named."""
    named = (d for d in distributions(path=[str(target)]) if _plain_name(d.name) in projects)
    files = (file.as_posix() for project in named for file in project.files or ())
    matches = (re.fullmatch(r"([A-Za-z]\w*)(/__init__\.py|\.py|\.[^/]*so)", file) for file in files)
    return sorted({match[1] for match in matches if match} - {"test", "tests", "setup"})


def _packed(target: Path) -> Steps[bytes]:
    names = {path: path.relative_to(target).as_posix() for path in sorted(target.rglob("*"))}
    files = {
        f"{SITE_PACKAGES}/{name}": path.read_bytes()
        for path, name in names.items()
        if path.is_file() and not _NOT_NEEDED.search(name)
    }
    sources = {path: data.decode("latin-1") for path, data in files.items() if path.endswith(".py")}
    for path, code in (yield from call_tool("compile_modules", {}, sources=sources)).items():
        del files[path]
        files[f"{path}c"] = code.encode("latin-1")
    return write_pack(files)


def _try_imports(modules: list[str]) -> Steps[None]:
    for module in modules:
        outcome = yield Job(f"import {module}")
        if outcome.failure:
            reason = describe_failure(outcome)
            raise _PackageError(f"`import {module}` {reason}; it cannot work in the browser")


def _make_pack(pool: Pool, resolved: list[tuple[str, str, str]], pack: Path) -> None:
    with TemporaryDirectory() as temporary:
        target, trial = Path(temporary, "site"), Path(temporary, pack.name)
        _install([requirement for requirement, _, _ in resolved], target)
        trial.write_bytes(pool.bench().run(_packed(target)))
        modules = _modules(target, {_plain_name(project) for _, project, _ in resolved})
        pool.bench([trial]).run(_try_imports(modules))
        write_atomically(pack, trial.read_bytes())


def bench_for(pool: Pool, folder: Folder, file: str, requirements: list[str]) -> Bench | None:
    """None if the packages cannot work, which is reported against `file`."""
    if not requirements:
        return pool.bench()
    try:
        resolved = [_resolve(folder, requirement) for requirement in requirements]
        name = digest(_PLATFORM, sorted(key for _, _, key in resolved))[:16]
        pack = cache_folder("packages") / f"packages-{name}.pack"
        with _one_at_a_time:
            if not pack.exists():
                _make_pack(pool, resolved, pack)
    except (_PackageError, ExerciseError, RunnerError) as error:
        folder.report(file, str(error), line_of(folder.text(file) or "", ["packages"]))
        return None
    return pool.bench([pack])


def packs_of(path: Path) -> tuple[Path, ...]:
    """For an exercise's folder, given as an absolute path."""
    folder = Folder(path, Problems(path.parent))
    settings = read_settings(folder, SETTINGS, ExerciseSettings) or ExerciseSettings()
    with Pool() as pool:
        if bench := bench_for(pool, folder, SETTINGS, settings.packages):
            return bench.packs
    raise UsageError("\n".join(map(str, folder.problems.all())))
