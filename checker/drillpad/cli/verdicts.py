"""Writes verdicts as text, JSON or CSV."""

import csv
import json
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass

from drillpad.assist.recording import Recording
from drillpad.catalogue import say
from drillpad.judge.check import Report
from drillpad.judge.diff import Row, Side, visible
from drillpad.judge.feedback import Failure, clip

_SHOWN_CHARACTERS = 2000
_CELL_CHARACTERS = 30_000
_COLUMNS = ("file", "verdict", "case", "mistake", "notes", "input", "expected", "actual", "error")


@dataclass(frozen=True)
class Judged:
    file: str
    report: Report | None = None
    recording: Recording | None = None
    program: str = ""
    error: str | None = None
    """Why there is no verdict."""


def _notes(report: Report, failure: Failure) -> list[str]:
    trouble = failure.trouble.note if failure.trouble else None
    return [say(note) for note in (report.overall, failure.note, trouble) if note]


def _record(judged: Judged) -> dict[str, object]:
    report = judged.report
    if not report:
        return {"file": judged.file, "verdict": None, "error": judged.error}
    record: dict[str, object] = {
        "file": judged.file,
        "verdict": report.verdict,
        "cases": report.cases,
    }
    if report.failure:
        failure = report.smallest or report.failure
        record |= {"case": report.failure.case, "mistake": report.mistake}
        record |= {"input": failure.input, "expected": failure.expected, "actual": failure.actual}
        record |= {"notes": _notes(report, failure), "stderr": failure.stderr}
        record |= {"diff": [asdict(row) for row in failure.diff]}
        if failure.trouble:
            record |= {"line": failure.trouble.line, "values": failure.trouble.values}
    if judged.recording:
        recording = asdict(judged.recording)
        record |= {key: recording[key] for key in ("steps", "texts", "cut")}
    return record


def write_json(results: Sequence[Judged]) -> None:
    for judged in results:
        print(json.dumps(_record(judged)))


def _cell(value: object) -> str:
    text = " ".join(value) if isinstance(value, list) else str(value or "")
    # A spreadsheet would run a cell that starts like a formula.
    formula = text.lstrip().startswith(("=", "+", "-", "@")) or text.startswith(("\t", "\r"))
    return "'" * formula + clip(text, _CELL_CHARACTERS)


def write_csv(results: Sequence[Judged]) -> None:
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(_COLUMNS)
    for record in map(_record, results):
        cells = (_cell(record.get(column)) for column in _COLUMNS)
        writer.writerow("\n".join(map(visible, cell.split("\n"))) for cell in cells)


def _block(title: str, text: str) -> Iterator[str]:
    if not text:
        yield f"{title}: nothing"
        return
    yield f"{title}:"
    lines = clip(text, _SHOWN_CHARACTERS).removesuffix("\n").split("\n")
    yield from (f"  {line}" for line in lines)


def _side_lines(label: str, side: Side, underline: bool) -> Iterator[str]:
    yield f"  {label:>8} {side.number:>3}  " + "".join(text for text, _ in side.parts)
    marks = "".join(("^" if marked else " ") * len(text) for text, marked in side.parts)
    if underline and marks.strip():
        yield " " * 16 + marks.rstrip()


def _row_lines(row: Row) -> Iterator[str]:
    if row.kind in ("fold", "more"):
        yield f"{'':16}… {row.count} {'equal' if row.kind == 'fold' else 'more'} lines"
    elif row.kind == "changed" and row.expected and row.actual:
        yield from _side_lines("expected", row.expected, underline=False)
        yield from _side_lines("actual", row.actual, underline=True)
    elif side := row.expected or row.actual:
        yield from _side_lines("" if row.kind == "same" else row.kind, side, underline=False)


def _step_lines(recording: Recording, program: str) -> Iterator[str]:
    yield "Steps:"
    source = program.splitlines()
    for step in recording.steps:
        for name, value, before in step.stack[0].variables if step.stack else ():
            if value != before and 0 <= value < len(recording.texts):
                yield f"{'':10}{name} = {' '.join(recording.texts[value].split())}"
        if step.printed:
            yield f"{'':10}prints {step.printed!r}"
        if step.event == "line" and 0 < step.line <= len(source):
            yield f"  {step.line:>4}  {source[step.line - 1].strip()}"
        elif step.event in ("return", "exception"):
            yield f"{'':10}{step.event} {' '.join(step.result.split())}"
    if recording.cut:
        yield "  The recording was cut here."


def _details(judged: Judged, report: Report, failure: Failure) -> Iterator[str]:
    yield from filter(None, [report.mistake, *_notes(report, failure)])
    yield from _block("Smallest failing input" if report.smallest else "Input", failure.input)
    if failure.diff:
        yield "Output:"
        for row in failure.diff:
            yield from _row_lines(row)
    else:
        yield from _block("Expected", failure.expected)
        yield from _block("Actual", failure.actual)
    if failure.trouble:
        yield from _block("Error output", failure.stderr) if failure.stderr else ()
        for name, value in failure.trouble.values.items():
            yield f"  {name} = {' '.join(value.split())}"
    if judged.recording:
        yield from _step_lines(judged.recording, judged.program)


def write_text(results: Sequence[Judged]) -> None:
    verdicts = [judged.report.verdict if judged.report else "not judged" for judged in results]
    lines = []
    for judged in results:
        if (report := judged.report) and report.failure:
            lines.append(f"{judged.file}: {report.verdict}, first on case {report.failure.case}")
            details = _details(judged, report, report.smallest or report.failure)
            lines += [*(f"  {line}" for line in details), ""]
    width = max(len(judged.file) for judged in results)
    for judged, verdict in zip(results, verdicts, strict=True):
        mistake = judged.report.mistake if judged.report and len(results) > 1 else None
        lines.append(f"{judged.file:<{width}}  {verdict:<13}  {mistake or ''}".rstrip())
    if len(results) > 1:
        lines += ["", ", ".join(f"{n} {verdict}" for verdict, n in Counter(verdicts).most_common())]
    print("\n".join(map(visible, lines)))


WRITERS: dict[str, Callable[[Sequence[Judged]], None]] = {
    "text": write_text,
    "json": write_json,
    "csv": write_csv,
}
