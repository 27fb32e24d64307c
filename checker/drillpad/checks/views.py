"""What a widget's `compute` may return. `web/pages/lesson/views.tsx` draws it."""

from typing import Annotated, Literal

from pydantic import Field

from drillpad.course.settings.base import Settings

Point = Annotated[list[float], Field(min_length=2, max_length=2)]


class TextView(Settings):
    type: Literal["text"]
    text: str


class Part(Settings):
    label: str
    value: Annotated[float, Field(ge=0)]
    text: str = ""


class Row(Settings):
    label: str
    text: str = ""
    note: str = ""
    parts: list[Part]


class BarsView(Settings):
    type: Literal["bars"]
    title: str
    rows: list[Row]


class Line(Settings):
    label: str
    points: list[Point]


class Mark(Settings):
    label: str
    x: float
    y: float


class CurveView(Settings):
    type: Literal["curve"]
    title: str
    x_label: str
    y_label: str
    lines: list[Line]
    marks: list[Mark] = []


class Views(Settings):
    views: list[Annotated[TextView | BarsView | CurveView, Field(discriminator="type")]]
