"""What a lesson's page is given."""

from collections import Counter

from drillpad.checks.course import ReadyLesson
from drillpad.checks.lesson import Cell, Widget, cell_job
from drillpad.course.course import id_of
from drillpad.prose.writer import Fence
from drillpad.site.data import CellData, LessonData, StepData, WidgetData
from drillpad.storage import digest


def _fences(ready: ReadyLesson, kind: str) -> list[Fence]:
    return [part for part in ready.document.parts if isinstance(part, Fence) and part.kind == kind]


def _cells_of(ready: ReadyLesson) -> list[CellData]:
    """A cell without an id is named for its code, so that moving cells misplaces no edit."""
    cells = [part for part in ready.parts if isinstance(part, Cell)]
    fences = _fences(ready, "cell")
    taken = {fence.id for fence in fences}
    twins: Counter[str] = Counter()
    entries: list[CellData] = []
    for fence, cell in zip(fences, cells, strict=True):
        name = fence.id
        while not name:
            automatic = digest(cell.code, twins[cell.code])[:8]
            twins[cell.code] += 1
            name = "" if automatic in taken else automatic
        key, is_named = f"{id_of(ready.step)}/{name}", name in taken
        was_revised = is_named and name != digest(cell.code, 0)[:8]
        entries.append(
            CellData(
                id=key,
                code=cell.code,
                output=cell.output,
                wasRevised=was_revised,
                job=cell_job(len(entries) + 1),
            )
        )
    return entries


def _widgets_of(ready: ReadyLesson) -> list[WidgetData]:
    widgets = [part for part in ready.parts if isinstance(part, Widget)]
    return [
        {
            "id": f"{id_of(ready.step)}/widget/{fence.content.strip()}",
            "title": widget.settings.title,
            "control": widget.settings.control,
            "job": widget.job,
            "views": widget.views,
        }
        for fence, widget in zip(_fences(ready, "widget"), widgets, strict=True)
    ]


def lesson_data(step: StepData, ready: ReadyLesson) -> LessonData:
    return {
        **step,
        "files": ready.step.files,
        "cells": _cells_of(ready),
        "widgets": _widgets_of(ready),
        "questions": ready.questions,
    }
