"""The helper modules that go with a program: those beside it that it imports."""

import re
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path

from drillpad.grading.files import Found, named, on_disk
from drillpad.grading.names import originals, stem_of
from drillpad.model.jobs import Submission
from drillpad.model.task import Task
from drillpad.sandbox.host.process import decode

# Not read from the syntax tree, as the host's Python may not know the program's syntax.
_IMPORT = re.compile(
    r"(?:^|[;:])[ \t\ufeff]*(?:from[ \t]+\.?(\w+)|(?:from[ \t]+\.[ \t]+)?import[ \t]+([^\n;#]+))",
    re.MULTILINE,
)

Modules = dict[str, Found]
"""By the path under which a program imports them."""
Lookup = Callable[[str], Modules]
"""Gives the files of the module or package of one name."""


def imports_of(file: Found) -> set[str]:
    matches = _IMPORT.finditer(decode(file.content))
    clauses = (clause for match in matches for clause in (match[1] or match[2]).split(","))
    return {name[0] for clause in clauses if (name := re.search(r"\w+", clause))}


def helpers_of(program: Found, lookup: Lookup) -> Modules:
    helpers: Modules = {}
    pending = [program]
    for file in pending:
        for name in sorted(imports_of(file)):
            found = lookup(name).items()
            new = {path: f for path, f in found if path not in helpers and f.path != program.path}
            helpers |= new
            pending += new.values()
    return helpers


def submission_of(task: Task, source: str, helpers: Mapping[str, Found]) -> Submission:
    modules = {path: decode(file.content) for path, file in helpers.items()}
    return Submission({**modules, task.entry: source}, task.entry)


class Folders:
    """Programs, by where they are."""

    def __init__(self, files: Iterable[Found]) -> None:
        self._modules: dict[tuple[str, ...], Modules] = defaultdict(dict)
        # The shortest name wins, so `util (1).py` stands in only for a missing `util.py`.
        for file in sorted(files, key=lambda file: len(file.name)):
            if file.is_program:
                self._add(file)

    def _add(self, file: Found) -> None:
        *_, stem = originals(stem_of(file.name))
        parts = (*file.parts[:-1], stem)
        for at in range(len(parts)):
            modules = self._modules[file.origin, *parts[: at + 1]]
            modules.setdefault("/".join(parts[at:]) + ".py", file)

    def beside(self, program: Found) -> Lookup:
        return lambda name: self._modules.get((program.origin, *program.parts[:-1], name), {})


def beside_on_disk(program: Found) -> Lookup:
    folder = Path(program.path).parent

    def lookup(name: str) -> Modules:
        paths = [folder / f"{name}.py", *sorted(folder.glob(f"{name}/**/*.py"))]
        inside = (path.relative_to(folder) for path in paths if path.is_file())
        above = len(program.parts) - 1
        return {p.as_posix(): on_disk(named(folder / p, above + len(p.parts))) for p in inside}

    return lookup


def among_strangers(lookup: Lookup) -> Lookup:
    """In a folder of many answers, `bisect.py` is an answer that uses bisect, and no helper."""

    def careful(name: str) -> Modules:
        modules = {} if name in sys.stdlib_module_names else lookup(name)
        file = modules.get(f"{name}.py")
        return {} if file and name in imports_of(file) else modules

    return careful
