"""The example submissions that are one file of Python 3."""

import ast
import re
import warnings
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import PurePosixPath

from drillpad.importers.kattis.metadata import Metadata, read_yaml
from drillpad.importers.kattis.package import Package
from drillpad.model.jobs import MAX_PROGRAM_BYTES

_SETTINGS = "submissions/submissions.yaml"
_FAULTS = {
    "wrong_answer": "gives a wrong answer",
    "time_limit_exceeded": "is too slow",
    "run_time_error": "crashes",
    "brute_force": "cannot cope with large inputs",
    "partially_accepted": "solves only some of the groups",
    "rejected": "is rejected",
}


@dataclass(frozen=True)
class Submission:
    origin: str
    """Its file or folder in the package."""
    source: str

    @property
    def name(self) -> str:
        return PurePosixPath(self.origin).stem

    @property
    def fault(self) -> str | None:
        """None for an accepted submission."""
        return _FAULTS.get(self.origin.split("/")[1])

    def as_mistake(self) -> str:
        """A package does not say what is wrong, so its name for the program is the best clue."""
        label = re.sub(r"[\W_]+", " ", self.name).strip()
        message = f"Your program behaves like a known attempt ({label}) that {self.fault}."
        return f'"""{message}"""\n\n{self.source}'


def _is_python_2(source: str) -> bool:
    if re.match(r"#!.*(python|pypy)2", source):
        return True
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        # Any other error may be syntax that the runner knows and this Python does not.
        return "Missing parentheses" in str(error)
    return False


def _declared_languages(package: Package) -> dict[str, str]:
    table = read_yaml(package, _SETTINGS)
    entries = {glob: entry for glob, entry in table.items() if isinstance(entry, dict)}
    if any(key != "language" for entry in entries.values() for key in entry):
        package.note(_SETTINGS, "only `language` was read")
    return {glob: str(entry["language"]) for glob, entry in entries.items() if "language" in entry}


def read_submissions(package: Package, metadata: Metadata) -> list[Submission]:
    programs: dict[str, list[str]] = {}
    for kind in ("accepted", *_FAULTS):
        for file in package.under(f"submissions/{kind}"):
            programs.setdefault("/".join(file.split("/")[:3]), []).append(file)
    languages = _declared_languages(package)
    submissions = []
    for origin, files in programs.items():
        paths = origin.split("/", 1)[1], origin.split("/")[1]
        declared = [to for glob, to in languages.items() for p in paths if fnmatchcase(p, glob)]
        is_python = any(file.endswith((".py", ".py3")) for file in files)
        if not (declared[-1].startswith("python3") if declared else is_python):
            package.leave(origin, "is not Python 3")
        elif len(files) > 1:
            package.leave(origin, "is several files, but a program here is one")
        elif (source := package.text(files[0], MAX_PROGRAM_BYTES)) is not None:
            if _is_python_2(source := metadata.fill(source)):
                package.leave(origin, "is Python 2")
            else:
                submissions.append(Submission(origin, source))
    if all(submission.fault for submission in submissions):
        raise package.refusal("has no accepted submission that is one file of Python 3. Add one.")
    return submissions
