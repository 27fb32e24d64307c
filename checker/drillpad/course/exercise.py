"""An exercise's folder, read."""

import ast
import io
import tokenize
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import PurePosixPath
from unicodedata import normalize

from drillpad.course.folder import Folder
from drillpad.course.problems import excerpt
from drillpad.course.settings.exercise import ExerciseSettings
from drillpad.course.toml import line_of, read_settings
from drillpad.judge.compare import Rules
from drillpad.model.jobs import MAX_PROGRAM_BYTES, MEGABYTE, Limits

SETTINGS = "exercise.toml"
_SIGNS = ("statement.md", "solution.py", SETTINGS)
_OPTIONAL = ("starter.py", "generate.py", "validate.py", "compare.py")


@dataclass(frozen=True)
class Input:
    name: str
    text: str
    file: str
    """Where it comes from: its own file, or `generate.py`."""
    answer: str | None = None


@dataclass(frozen=True)
class Program:
    source: str
    file: str
    line: int = 0
    message: str = ""
    """For a mistake: what the learner is told."""


@dataclass(frozen=True)
class Exercise:
    folder: Folder
    settings: ExerciseSettings
    statement: str | None
    solution: str | None
    inputs: list[Input]
    starter: str | None
    generator: str | None
    validator: str | None
    comparer: str | None
    right: list[Program]
    wrong: list[Program]

    @property
    def rules(self) -> Rules:
        return Rules(**self.settings.compare.model_dump())

    @property
    def limits(self) -> Limits:
        limits = self.settings.limits
        return Limits(limits.time, limits.memory * MEGABYTE, limits.output * MEGABYTE)

    def hides(self, case: str) -> bool:
        return any(fnmatch(case, pattern) for pattern in _hidden_patterns(self.settings))


def _hidden_patterns(settings: ExerciseSettings) -> list[str]:
    patterns = (normalize("NFC", pattern) for pattern in settings.site.hidden)
    return [pattern.removeprefix("cases/").removesuffix(".in") for pattern in patterns]


def is_exercise(folder: Folder) -> bool:
    return any(map(folder.has, _SIGNS))


def _inputs(folder: Folder) -> list[Input]:
    inputs = []
    files = folder.names("cases/*")
    for file in files:
        path = PurePosixPath(file)
        if path.suffix == ".in" and (text := folder.text(file)) is not None:
            answer = folder.text(str(path.with_suffix(".out")))
            inputs.append(Input(normalize("NFC", path.stem), text, file, answer))
        elif path.suffix == ".out" and str(path.with_suffix(".in")) not in files:
            folder.report(file, f"has no input; add {path.stem}.in")
        elif path.suffix.lower() in (".txt", ".ans") or path.suffix in (".IN", ".OUT"):
            folder.report(file, "would be ignored; name inputs NAME.in and answers NAME.out")
    if not any(file.endswith(".in") for file in files) and not folder.has("generate.py"):
        folder.report("cases", "has no input; add cases/sample.in")
    return inputs


def _programs(folder: Folder, pattern: str) -> list[Program]:
    sources = {file: folder.text(file, MAX_PROGRAM_BYTES) for file in folder.names(pattern)}
    return [Program(source, file) for file, source in sources.items() if source is not None]


def _docstring(source: str) -> str:
    """Read as a token, because the host's Python may not know the file's syntax."""
    skipped = (tokenize.COMMENT, tokenize.NL)
    try:
        tokens = tokenize.generate_tokens(io.StringIO(source).readline)
        first = next(token for token in tokens if token.type not in skipped)
        text = ast.literal_eval(first.string) if first.type == tokenize.STRING else ""
    except (SyntaxError, ValueError, tokenize.TokenError):
        return ""
    return " ".join(str(text).split())


def _mistakes(folder: Folder, settings: ExerciseSettings, solution: str | None) -> list[Program]:
    mistakes = []
    for program in _programs(folder, "wrong/*.py"):
        if not (message := _docstring(program.source)):
            folder.report(program.file, "needs a docstring: it is what the learner is told", 1)
        mistakes.append(Program(program.source, program.file, 1, message))
    if solution is None:
        return mistakes
    text = folder.text(SETTINGS) or ""
    for at, edit in enumerate(settings.mistake):
        line = line_of(text, ["mistake", at, "replace"])
        if (count := solution.count(edit.replace)) == 1:
            source = solution.replace(edit.replace, edit.replacement)
            mistakes.append(Program(source, SETTINGS, line, edit.message))
        else:
            fix = "include more of the line" if count else "copy it from there"
            found = f"{excerpt(edit.replace)} occurs {count} times in solution.py, not once"
            folder.report(SETTINGS, f"{found}; {fix}", line)
    return mistakes


def load_exercise(folder: Folder) -> Exercise:
    folder.report_misnamed(*_SIGNS, *_OPTIONAL)
    settings = read_settings(folder, SETTINGS, ExerciseSettings) or ExerciseSettings()
    statement = folder.required("statement.md", "the task")
    solution = folder.required("solution.py", "the reference solver", MAX_PROGRAM_BYTES)
    starter, generator, validator, comparer = (folder.text(n, MAX_PROGRAM_BYTES) for n in _OPTIONAL)
    inputs = _inputs(folder)
    names = [given.name for given in inputs] + (["generated-1"] if generator else [])
    for pattern in _hidden_patterns(settings):
        # A typo here would publish the very cases that were meant to be kept back.
        if not any(fnmatch(name, pattern) for name in names):
            line = line_of(folder.text(SETTINGS) or "", ["site", "hidden"])
            folder.report(SETTINGS, f'no case matches "{pattern}"; correct or remove it', line)
    programs = _programs(folder, "right/*.py"), _mistakes(folder, settings, solution)
    helpers = starter, generator, validator, comparer
    return Exercise(folder, settings, statement, solution, inputs, *helpers, *programs)
