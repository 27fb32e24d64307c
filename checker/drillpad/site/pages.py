"""The site's HTML, each page with the data that its script reads (`web/shared/page.ts`)."""

import json
import math
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cache, cached_property
from typing import TypedDict
from urllib.parse import quote

from jinja2 import Environment, PackageLoader, StrictUndefined

from drillpad.catalogue import fill
from drillpad.core.feedback import clip
from drillpad.core.jobs import Limits
from drillpad.core.task import Case, Task
from drillpad.course.course import Course, id_of, path_of
from drillpad.course.live import Cell, Widget
from drillpad.course.prose import ASSETS, asset_path, highlighted
from drillpad.course.verify import Ready, ReadyExercise, ReadyLesson
from drillpad.runner import assets
from drillpad.runner.process import HASH_SEED
from drillpad.storage import digest

_WORDS_A_MINUTE = 180


class Download(TypedDict):
    url: str
    size: int


@cache
def _environment() -> Environment:
    loader = PackageLoader("drillpad.site")
    environment = Environment(
        loader=loader,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(python=lambda code: highlighted(code, "python"), clip=clip)
    environment.globals.update(frame_script=(assets.PAGE / "frame.js").read_text("utf-8"))
    environment.tests.update(cell=lambda part: isinstance(part, Cell))
    return environment


@cache
def bundles() -> dict[str, list[str]]:
    manifest = json.loads((assets.PAGE / "manifest.json").read_bytes())
    return {name: [f"{ASSETS}/{file}" for file in files] for name, files in manifest.items()}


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


def _sample_title(case: Case) -> str:
    words = case.name.removeprefix("sample").replace("-", " ").replace("_", " ").strip()
    return words[:1].upper() + words[1:]


def _outline(ready: Ready) -> dict[str, object]:
    entry: dict[str, object] = {
        "id": id_of(ready.step),
        "url": f"{quote(path_of(ready.step.folder))}/",
        "title": ready.document.title,
        "summary": ready.step.settings.summary,
        "isLesson": isinstance(ready, ReadyLesson),
    }
    if isinstance(ready, ReadyLesson):
        minutes = math.ceil(ready.document.words / _WORDS_A_MINUTE)
        entry |= {"level": ready.step.settings.level, "minutes": minutes}
    return entry


def _cells(ready: ReadyLesson) -> list[dict[str, str]]:
    """An edit is stored under the cell's own code, so that moving cells misplaces none."""
    cells = [part for part in ready.parts if isinstance(part, Cell)]
    twins = [[earlier.code for earlier in cells[:at]].count(c.code) for at, c in enumerate(cells)]
    ids = [
        f"{id_of(ready.step)}/{digest(c.code, n)[:8]}" for c, n in zip(cells, twins, strict=True)
    ]
    return [{"id": key, **asdict(cell)} for key, cell in zip(ids, cells, strict=True)]


@dataclass(frozen=True)
class Pages:
    course: Course
    ready: Sequence[Ready]
    runtime: dict[str, Download]
    packs: dict[str, Download]
    licences: Download
    publish: Callable[[str, bytes], Download]
    live: bool

    @cached_property
    def outline(self) -> list[dict[str, object]]:
        return [_outline(step) for step in self.ready]

    def render(self) -> dict[str, bytes]:
        pages = {}
        for at, step in enumerate(self.ready):
            pages[f"{path_of(step.step.folder)}/index.html"] = self._step(at, step)
        lessons = [step for step in self.ready if isinstance(step, ReadyLesson)]
        quizzes = {id_of(lesson.step): lesson.questions for lesson in lessons}
        cells = [cell["id"] for lesson in lessons for cell in _cells(lesson)]
        data: dict[str, object] = {"outline": self.outline, "quizzes": quizzes, "cells": cells}
        pages["review.html"] = self._page("review", "./", data)
        pages["index.html"] = self._page("home", "./", data, groups=self._groups())
        return pages

    def _groups(self) -> list[list[dict[str, object]]]:
        groups: list[list[dict[str, object]]] = []
        for entry in self.outline:
            if entry["isLesson"] or not groups:
                groups.append([])
            groups[-1].append(entry)
        return groups

    def _page(self, kind: str, root: str, data: dict[str, object], **context: object) -> bytes:
        messages = self.course.messages
        shared = {"root": root, "messages": messages, "live": self.live}
        html = (
            _environment()
            .get_template(f"{kind}.html")
            .render(
                course=self.course,
                kind=kind,
                root=root,
                data=shared | data,
                bundles=bundles(),
                licences=self.licences,
                has_quizzes=self._has_quizzes,
                t=lambda key, **values: fill(messages[key], values),
                **context,
            )
        )
        return html.encode(errors="replace")

    @cached_property
    def _has_quizzes(self) -> bool:
        return any(isinstance(step, ReadyLesson) and step.questions for step in self.ready)

    def _step(self, at: int, ready: Ready) -> bytes:
        packs = [pack.name for pack in ready.bench.packs]
        forum = self.course.settings.forum
        data: dict[str, object] = {
            "step": self.outline[at],
            "previous": self.outline[at - 1] if at else None,
            "next": self.outline[at + 1] if at + 1 < len(self.outline) else None,
            "downloads": self.runtime | {name: self.packs[name] for name in packs},
            "boot": {"packs": packs, "hashSeed": HASH_SEED},
            "forum": forum.model_dump() if forum else None,
        }
        root = "../" * (path_of(ready.step.folder).count("/") + 1)
        if isinstance(ready, ReadyLesson):
            return self._page("lesson", root, data | self._lesson_data(ready), ready=ready)
        task = public_task(ready)
        samples = [(_sample_title(case), case) for case in task.cases if case.is_sample]
        data |= self._exercise_data(ready, task)
        return self._page("exercise", root, data, ready=ready, samples=samples)

    def _exercise_data(self, ready: ReadyExercise, task: Task) -> dict[str, object]:
        content = json.dumps(asdict(task), separators=(",", ":")).encode()
        first = next((case for case in task.cases[:1] if not case.is_heavy), None)
        return {
            "task": self.publish(asset_path(f"{ready.step.folder.name}.json", content), content),
            "limits": asdict(task.limits),
            "starter": ready.step.starter or "",
            "sample": {"input": first.input, "expected": first.expected} if first else None,
            "hints": ready.hints,
            "solution": task.reference and highlighted(task.reference, "python"),
        }

    def _lesson_data(self, ready: ReadyLesson) -> dict[str, object]:
        widgets = [part for part in ready.parts if isinstance(part, Widget)]
        return {
            "limits": asdict(Limits()),
            "files": ready.step.files,
            "cells": _cells(ready),
            "widgets": [
                {**widget.settings.model_dump(), "job": asdict(widget.job), "views": widget.views}
                for widget in widgets
            ],
            "questions": ready.questions,
        }
