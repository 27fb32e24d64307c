"""What a lesson's page is given."""

from dataclasses import asdict

from drillpad.checks.course import ReadyLesson
from drillpad.checks.lesson import Cell, Widget
from drillpad.course.course import id_of
from drillpad.model.jobs import Limits
from drillpad.storage import digest


def cells_of(ready: ReadyLesson) -> list[dict[str, str]]:
    """An edit is stored under the cell's own code, so that moving cells misplaces none."""
    cells = [part for part in ready.parts if isinstance(part, Cell)]
    twins = [[earlier.code for earlier in cells[:at]].count(c.code) for at, c in enumerate(cells)]
    ids = [
        f"{id_of(ready.step)}/{digest(c.code, n)[:8]}" for c, n in zip(cells, twins, strict=True)
    ]
    return [{"id": key, **asdict(cell)} for key, cell in zip(ids, cells, strict=True)]


def lesson_data(ready: ReadyLesson) -> dict[str, object]:
    widgets = [part for part in ready.parts if isinstance(part, Widget)]
    return {
        "limits": asdict(Limits()),
        "files": ready.step.files,
        "cells": cells_of(ready),
        "widgets": [
            {**widget.settings.model_dump(), "job": asdict(widget.job), "views": widget.views}
            for widget in widgets
        ],
        "questions": ready.questions,
    }
