"""`drillpad judge`."""

import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from drillpad.assist.recording import record
from drillpad.checks.prepare import Prepared, prepare
from drillpad.checks.soundness import start_minimum
from drillpad.cli.programs import read_program
from drillpad.cli.progress import progress
from drillpad.cli.verdict_text import write_text
from drillpad.cli.verdicts import Judged, write_csv, write_json
from drillpad.course.course import load_alone
from drillpad.course.exercise import Exercise
from drillpad.diagnose.repair.locate import locate
from drillpad.diagnose.report import mark, report_on
from drillpad.errors import UsageError
from drillpad.model.problems import Problem
from drillpad.model.reports import Verdict
from drillpad.model.steps import Steps
from drillpad.model.task import Case
from drillpad.sandbox.host.pool import Pool

_WRITERS = {"text": write_text, "json": write_json, "csv": write_csv}


def _judge(prepared: Prepared, path: Path, *, with_steps: bool, quick: bool) -> Steps[Judged]:
    task = prepared.task
    try:
        submission = task.submission(read_program(path))
        if quick:
            report, _ = yield from mark(task, submission)
        else:
            report = yield from report_on(task, submission, prepared.suspects)
    except UsageError as error:
        return Judged(str(path), error=str(error))
    except Problem as problem:
        return Judged(str(path), error=f"{path}: not judged, because of the exercise's {problem}")
    judged = Judged(str(path), report, program=submission.source)
    if not quick and report.verdict != Verdict.ACCEPTED:
        judged = replace(judged, located=(yield from locate(task, submission, report.marks)))
    if with_steps and (shown := report.smallest or report.failure):
        recording = yield from record(task, submission, Case("", shown.action, files=shown.files))
        return replace(judged, recording=recording)
    return judged


def ready_to_judge(exercise: Exercise, pool: Pool) -> Prepared:
    """Raises UsageError with the exercise's problems, if any would make a verdict unsound."""
    prepared = prepare(exercise, pool)
    if prepared:
        with exercise.folder.collecting():
            start_minimum(prepared).result()
    if (problems := exercise.folder.problems.all()) or not prepared:
        raise UsageError("\n".join(map(str, problems)))
    return prepared


def _programs_in(path: Path) -> list[Path]:
    return (sorted(path.rglob("*.py")) if path.is_dir() else []) or [path]


def judge_files(
    folder: Path, paths: Sequence[Path], form: str, *, with_steps: bool, quick: bool
) -> int:
    course = load_alone(folder)
    exercise = course.steps[0] if course else None
    if not isinstance(exercise, Exercise):
        raise UsageError(f"{folder}: is no exercise, as it has no statement.md or solution.py")
    files = [file for path in paths for file in _programs_in(path)]
    if len(files) == 1:
        read_program(files[0])  # Fail before the runner starts.
    with Pool() as pool:
        prepared = ready_to_judge(exercise, pool)
        results = []
        with progress("Judging", len(files)) as advance:
            for result in prepared.bench.map(
                _judge(prepared, path, with_steps=with_steps, quick=quick) for path in files
            ):
                results.append(result)
                advance()
    _WRITERS[form](results)
    errors = [result.error for result in results if result.error]
    for error in errors:
        print(f"drillpad: {error}", file=sys.stderr)
    accepted = all(r.report and r.report.verdict == Verdict.ACCEPTED for r in results)
    return 2 if errors else 0 if accepted else 1
