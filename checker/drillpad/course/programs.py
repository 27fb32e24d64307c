"""The other right programs and the known mistakes that come with an exercise."""

import ast
import io
import tokenize
from dataclasses import dataclass

from drillpad.course.folder import Folder
from drillpad.course.problems import excerpt
from drillpad.course.settings.exercise import SETTINGS, ExerciseSettings
from drillpad.course.toml import line_of
from drillpad.model.jobs import MAX_PROGRAM_BYTES
from drillpad.model.task import Edit


@dataclass(frozen=True)
class Program:
    source: str
    file: str
    line: int = 0
    message: str = ""
    """For a mistake: what the learner is told."""
    edit: Edit | None = None


def read_programs(folder: Folder, pattern: str) -> list[Program]:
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


def read_mistakes(
    folder: Folder, settings: ExerciseSettings, solution: str | None
) -> list[Program]:
    mistakes = []
    for program in read_programs(folder, "wrong/*.py"):
        if not (message := _docstring(program.source)):
            folder.report(program.file, "needs a docstring: it is what the learner is told", 1)
        mistakes.append(Program(program.source, program.file, 1, message))
    if solution is None:
        return mistakes
    text = folder.text(SETTINGS) or ""
    for at, edit in enumerate(settings.mistake):
        line = line_of(text, ["mistake", at, "replace"])
        change = Edit(edit.replace, edit.replacement)
        if (source := change.applied_to(solution)) is not None:
            mistakes.append(Program(source, SETTINGS, line, edit.message, change))
        else:
            count = solution.count(edit.replace)
            fix = "include more of the line" if count else "copy it from there"
            found = f"{excerpt(edit.replace)} occurs {count} times in solution.py, not once"
            folder.report(SETTINGS, f"{found}; {fix}", line)
    return mistakes
