"""`drillpad judge`."""

import sys
from collections.abc import Sequence
from pathlib import Path

from drillpad.assist.recording import record
from drillpad.checks.prepare import Prepared, prepare
from drillpad.cli.programs import read_program
from drillpad.cli.progress import progress
from drillpad.cli.verdicts import WRITERS, Judged
from drillpad.course.course import load_alone
from drillpad.course.exercise import Exercise
from drillpad.errors import UsageError
from drillpad.judge.check import check
from drillpad.model.jobs import ExerciseError, Steps, Verdict
from drillpad.sandbox.host.pool import Pool


def _judge(prepared: Prepared, path: Path, with_steps: bool) -> Steps[Judged]:
    try:
        program = read_program(path)
        report = yield from check(prepared.task, program, prepared.suspects)
    except UsageError as error:
        return Judged(str(path), error=str(error))
    except ExerciseError as error:
        return Judged(str(path), error=f"{path}: not judged, because of the exercise's {error}")
    failure = report.smallest or report.failure
    if with_steps and failure:
        recording = yield from record(program, failure.input, prepared.task.limits)
        return Judged(str(path), report, recording, program)
    return Judged(str(path), report)


def _programs_in(path: Path) -> list[Path]:
    return (sorted(path.rglob("*.py")) if path.is_dir() else []) or [path]


def judge_files(folder: Path, paths: Sequence[Path], form: str, with_steps: bool) -> int:
    course = load_alone(folder)
    exercise = course.steps[0] if course else None
    if not isinstance(exercise, Exercise):
        raise UsageError(f"{folder}: is no exercise, as it has no statement.md or solution.py")
    files = [file for path in paths for file in _programs_in(path)]
    if len(files) == 1:
        read_program(files[0])  # Fail before the runner starts.
    with Pool() as pool:
        prepared = prepare(exercise, pool)
        if (problems := exercise.folder.problems.all()) or not prepared:
            raise UsageError("\n".join(map(str, problems)))
        results = []
        with progress("Judging", len(files)) as advance:
            for result in prepared.bench.map(_judge(prepared, path, with_steps) for path in files):
                results.append(result)
                advance()
    WRITERS[form](results)
    errors = [result.error for result in results if result.error]
    for error in errors:
        print(f"drillpad: {error}", file=sys.stderr)
    accepted = all(r.report and r.report.verdict == Verdict.ACCEPTED for r in results)
    return 2 if errors else 0 if accepted else 1
