"""The TOML files that authors write. docs/format.md explains each key."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

Text = Annotated[str, Field(min_length=1)]
WebAddress = Annotated[str, Field(pattern=r"^https?://")]


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, allow_inf_nan=False, defer_build=True)


class Forum(Settings):
    threads: WebAddress
    ask: WebAddress

    @model_validator(mode="before")
    @classmethod
    def _from_discussions(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        address = value.rstrip("/")
        if not address.endswith("/discussions"):
            raise ValueError("give an address that ends in /discussions, or `threads` and `ask`")
        ask = f"{address}/new?category=q-a&title={{title}}&body={{body}}"
        return {"threads": f"{address}?discussions_q={{title}}", "ask": ask}


class CourseSettings(Settings):
    title: str = ""
    description: str = ""
    language: Text = "en"
    order: list[str] = []
    forum: Forum | None = None


class StepSettings(Settings):
    id: str = ""
    summary: str = ""
    packages: list[Text] = []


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


class LessonSettings(StepSettings):
    level: str = ""
    objectives: list[Text] = []
    takeaways: list[Text] = []
    files: list[Annotated[str, Field(pattern=r"^[^/\\]+$")]] = []


class Option(Settings):
    text: Text
    why: Text
    correct: bool = False


class Question(Settings):
    id: Text
    text: Text
    option: Annotated[list[Option], Field(min_length=2)]

    @model_validator(mode="after")
    def _one_answer(self) -> Self:
        if sum(option.correct for option in self.option) != 1:
            raise ValueError("give exactly one option `correct = true`")
        return self


class Quiz(Settings):
    question: list[Question] = []

    @model_validator(mode="after")
    def _distinct(self) -> Self:
        if len({question.id for question in self.question}) < len(self.question):
            raise ValueError("give each question an id of its own")
        return self


class Control(Settings):
    name: Annotated[str, Field(pattern=r"^[A-Za-z_]\w*$")]
    label: Text
    type: Literal["slider", "text", "lines"]
    value: object
    help: str = ""
    min: float = 0
    max: float = 1
    step: Annotated[float, Field(gt=0)] = 0.01
    suggestions: list[str] = []

    @model_validator(mode="after")
    def _value_fits(self) -> Self:
        if self.type != "slider":
            if not isinstance(self.value, str):
                raise ValueError("`value` must be text")
        elif not (isinstance(self.value, int | float) and self.min <= self.value <= self.max):
            raise ValueError("`value` must be a number from `min` to `max`")
        return self


class WidgetSettings(Settings):
    title: Text
    control: list[Control] = []
