"""An exercise as the judge sees it. It is fixed at build time, so verdicts are repeatable."""

from dataclasses import dataclass
from typing import Any

from drillpad.judge.compare import Rules
from drillpad.model.jobs import Limits

_HEAVY_CHARACTERS = 50_000


@dataclass(frozen=True)
class Case:
    name: str
    input: str
    expected: str
    seconds: float = 0
    """The reference's time where the site was built, for when the reference is withheld."""

    @property
    def is_sample(self) -> bool:
        return self.name.startswith("sample")

    @property
    def is_heavy(self) -> bool:
        """Too slow to run just for a diagnosis."""
        return len(self.input) + len(self.expected) > _HEAVY_CHARACTERS


@dataclass(frozen=True)
class Mistake:
    message: str
    marks: dict[str, str]
    """How it behaves on each case, by the case's name. See `Trial.mark`."""


@dataclass(frozen=True)
class Task:
    cases: tuple[Case, ...]
    rules: Rules = Rules()
    limits: Limits = Limits()
    reference: str | None = None
    """None when the exercise withholds it from the site."""
    validator: str | None = None
    comparer: str | None = None
    mistakes: tuple[Mistake, ...] = ()

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Task":
        """The inverse of `dataclasses.asdict`."""
        nested: dict[str, Any] = {
            "cases": tuple(Case(**case) for case in data["cases"]),
            "rules": Rules(**data["rules"]),
            "limits": Limits(**data["limits"]),
            "mistakes": tuple(Mistake(**mistake) for mistake in data["mistakes"]),
        }
        return cls(**(data | nested))
