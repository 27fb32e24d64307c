"""What a lesson's page is given."""

from collections import Counter
from dataclasses import asdict

from drillpad.checks.course import ReadyLesson
from drillpad.checks.lesson import Cell, Widget
from drillpad.course.course import id_of
from drillpad.model.jobs import Limits
from drillpad.prose.writer import Fence
from drillpad.storage import digest


def _fences(ready: ReadyLesson, kind: str) -> list[Fence]:
    return [part for part in ready.document.parts if isinstance(part, Fence) and part.kind == kind]


def cells_of(ready: ReadyLesson) -> list[dict[str, object]]:
    """A cell without an id is named for its code, so that moving cells misplaces no edit."""
    cells = [part for part in ready.parts if isinstance(part, Cell)]
    fences = _fences(ready, "cell")
    taken = {fence.id for fence in fences}
    twins: Counter[str] = Counter()
    entries: list[dict[str, object]] = []
    for fence, cell in zip(fences, cells, strict=True):
        name = fence.id
        while not name:
            automatic = digest(cell.code, twins[cell.code])[:8]
            twins[cell.code] += 1
            name = "" if automatic in taken else automatic
        key, is_named = f"{id_of(ready.step)}/{name}", name in taken
        was_revised = is_named and name != digest(cell.code, 0)[:8]
        entries.append({"id": key, "wasRevised": was_revised, **asdict(cell)})
    return entries


def _widgets_of(ready: ReadyLesson) -> list[dict[str, object]]:
    widgets = [part for part in ready.parts if isinstance(part, Widget)]
    return [
        {
            "id": f"{id_of(ready.step)}/widget/{fence.content.strip()}",
            **widget.settings.model_dump(),
            "job": asdict(widget.job),
            "views": widget.views,
        }
        for fence, widget in zip(_fences(ready, "widget"), widgets, strict=True)
    ]


def lesson_data(ready: ReadyLesson) -> dict[str, object]:
    return {
        "limits": asdict(Limits()),
        "files": ready.step.files,
        "cells": cells_of(ready),
        "widgets": _widgets_of(ready),
        "questions": ready.questions,
    }
