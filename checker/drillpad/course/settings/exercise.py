"""exercise.toml."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from drillpad.course.settings.base import Settings, StepSettings, Text


class Compare(Settings):
    decimals: Annotated[int, Field(ge=0, le=17)] | None = None
    ties: Literal["fixed", "any-order"] = "fixed"
    absolute: Annotated[float, Field(ge=0)] | None = None
    relative: Annotated[float, Field(ge=0)] | None = None
    layout: Literal["lines", "words", "exact"] = "lines"
    ignore_case: bool = False

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.decimals is not None and (self.absolute, self.relative) != (None, None):
            raise ValueError("choose either decimals or a tolerance")
        if self.ties == "any-order" and self.layout != "lines":
            raise ValueError('ties = "any-order" needs layout = "lines"')
        return self


class LimitSettings(Settings):
    time: Annotated[float, Field(gt=0, le=3600)] = 60
    memory: Annotated[int, Field(ge=32, le=2048)] = 512
    output: Annotated[int, Field(ge=1, le=128)] = 16


class Site(Settings):
    reference: bool = True
    hidden: list[str] = []


class Edit(Settings):
    replace: Text
    replacement: str = Field(alias="with")
    message: Text


class ExerciseSettings(StepSettings):
    hints: list[Text] = []
    compare: Compare = Field(default_factory=Compare)
    limits: LimitSettings = Field(default_factory=LimitSettings)
    site: Site = Field(default_factory=Site)
    mistake: list[Edit] = []
