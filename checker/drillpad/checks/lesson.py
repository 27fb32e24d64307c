"""A lesson's cells and widgets, run at build time so that the page reads fully without Python."""

from collections.abc import Mapping
from dataclasses import dataclass

from pydantic import ValidationError

from drillpad.checks.views import Views
from drillpad.course.lesson import Lesson
from drillpad.course.settings.lesson import WidgetSettings
from drillpad.course.toml import read_settings
from drillpad.judge.authored import call_tool, describe_failure, tool_job
from drillpad.model.jobs import MAX_PROGRAM_BYTES, ExerciseError, Job, Steps
from drillpad.prose.writer import Fence
from drillpad.sandbox.host.pool import Bench


@dataclass(frozen=True)
class Cell:
    code: str
    output: str


@dataclass(frozen=True)
class Widget:
    settings: WidgetSettings
    job: Job
    """The page runs it again with other controls in its input."""
    views: object


def _cell_output(lesson: Lesson, cells: list[Fence]) -> Steps[str]:
    *earlier, cell = cells
    files = {f"cell-{number}.py": fence.content for number, fence in enumerate(earlier, 1)}
    options = {"brief": True, "after": list(files)}
    outcome = yield Job(cell.content, files=lesson.files | files, options=options)
    if outcome.failure and not (outcome.error and outcome.error.file in files):
        problem = f"this cell {describe_failure(outcome)}; correct it"
        raise ExerciseError("lesson.md", cell.line + outcome.line, problem)
    return outcome.stdout


def run_cell(lesson: Lesson, bench: Bench, cells: list[Fence]) -> Steps[Cell]:
    """The last of `cells`, after the others."""
    key = ["cell", lesson.files, [fence.content for fence in cells]]
    return Cell(cells[-1].content, (yield from bench.remembered(key, _cell_output(lesson, cells))))


def _check_views(file: str, views: object) -> None:
    try:
        Views.model_validate({"views": views})
    except ValidationError as failure:
        error = failure.errors()[0]
        place = ".".join(map(str, error["loc"]))
        problem = f"compute returns a bad view: {place}: {error['msg']}"
        raise ExerciseError(file, 0, problem) from None


def run_widget(lesson: Lesson, bench: Bench, fence: Fence) -> Steps[Widget]:
    name, folder = fence.content.strip(), lesson.folder
    file = f"{name}.py"
    if "/" in name or not (folder.has(file) and folder.has(f"{name}.toml")):
        raise ExerciseError("lesson.md", fence.line, f"this widget needs {file} and {name}.toml")
    settings = read_settings(folder, f"{name}.toml", WidgetSettings)
    source = folder.text(file, MAX_PROGRAM_BYTES)
    if not settings or source is None:
        raise ExerciseError("lesson.md", fence.line, "this widget's files are unusable")
    files = {file: source} | lesson.files
    controls = {control.name: control.value for control in settings.control}
    sliders = [control.name for control in settings.control if control.type == "slider"]

    def views_with(change: Mapping[str, object]) -> Steps[object]:
        values = {**controls, **change}
        computing = call_tool("compute", files, filename=file, controls=values, sliders=sliders)
        views = yield from bench.remembered(["widget", files, values], computing)
        _check_views(file, views)
        return views

    first = yield from views_with({})
    for control in settings.control:
        ends = [control.min, control.max]
        for value in ends if control.type == "slider" else control.suggestions:
            try:
                yield from views_with({control.name: value})
            except ExerciseError as error:
                shown = repr(value).removesuffix(".0")
                problem = f"with {control.name} = {shown}, {error.problem}"
                raise ExerciseError(error.file, error.line, problem) from None
    job = tool_job("compute", files, filename=file, controls=controls, sliders=sliders)
    return Widget(settings, job, first)
