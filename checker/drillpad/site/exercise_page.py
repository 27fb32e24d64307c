"""What an exercise's page is given."""

import json
from dataclasses import asdict, replace

from drillpad.checks.course import ReadyExercise
from drillpad.model.task import Case, Task
from drillpad.prose.writer import asset_path, highlighted
from drillpad.site.downloads import Publish


def public_task(ready: ReadyExercise) -> Task:
    """The task without whatever its author keeps off the site."""
    exercise, task = ready.step, ready.prepared.task
    cases = tuple(case for case in task.cases if not exercise.hides(case.name))
    mistakes = tuple(
        replace(
            mistake, marks={n: mark for n, mark in mistake.marks.items() if not exercise.hides(n)}
        )
        for mistake in task.mistakes
    )
    reference = task.reference if exercise.settings.site.reference else None
    return replace(task, cases=cases, mistakes=mistakes, reference=reference)


def sample_title(case: Case) -> str:
    words = case.name.removeprefix("sample").replace("-", " ").replace("_", " ").strip()
    return words[:1].upper() + words[1:]


def exercise_data(ready: ReadyExercise, task: Task, publish: Publish) -> dict[str, object]:
    content = json.dumps(asdict(task), separators=(",", ":")).encode()
    first = next((case for case in task.cases[:1] if not case.is_heavy), None)
    return {
        "task": publish(asset_path(f"{ready.step.folder.name}.json", content), content),
        "limits": asdict(task.limits),
        "starter": ready.step.starter or "",
        "sample": {"input": first.input, "expected": first.expected} if first else None,
        "hints": ready.hints,
        "solution": task.reference and highlighted(task.reference, "python"),
    }
