"""The files that a site makes: hand-ins, and exports of format 1 or 2. Only code is believed."""

import json
from dataclasses import dataclass

from pydantic import BaseModel, Field, ValidationError

from drillpad.grading.files import NO_PROGRAM

_FORMATS = (1, 2)
_STUDENT = "/student"


class NoHandIn(Exception):
    """Its message says why."""


@dataclass(frozen=True)
class HandIn:
    student: str
    course: str
    programs: dict[str, str]
    """By exercise id."""
    at: float
    is_export: bool = False


class _Chosen(BaseModel, strict=True, defer_build=True):
    course: str = ""
    student: str = ""
    at: float = 0
    programs: dict[str, str]


class _Draft(BaseModel, strict=True, defer_build=True):
    at: float = 0
    code: str
    is_starter: bool = Field(False, alias="isStarter")


class _Input(BaseModel, strict=True, defer_build=True):
    text: str = ""


class _Records(BaseModel, strict=True, defer_build=True):
    draft: dict[str, _Draft] = {}
    input: dict[str, _Input] = {}


def _from_export(records: _Records, course: str) -> HandIn:
    drafts = {
        name: draft
        for name, draft in records.draft.items()
        if not (draft.is_starter or name.startswith("lessons/") or "/shared-" in name)
    }
    student = " ".join(records.input.get(_STUDENT, _Input()).text.split())
    latest = max((draft.at for draft in drafts.values()), default=0)
    programs = {name: draft.code for name, draft in drafts.items()}
    return HandIn(student, course, programs, latest, is_export=True)


def read_hand_in(content: bytes) -> HandIn:
    try:
        data = json.loads(content)
    except (ValueError, RecursionError):
        raise NoHandIn("is not valid JSON; ask for the file as it was downloaded") from None
    if not isinstance(data, dict) or "drillpad" not in data:
        raise NoHandIn(f"{NO_PROGRAM} or a hand-in")
    if data["drillpad"] not in _FORMATS:
        raise NoHandIn("is in a format that this version of Drillpad does not know; upgrade it")
    try:
        if "handIn" not in data:
            records = _Records.model_validate(data.get("records"))
            return _from_export(records, str(data.get("course", "")))
        chosen = _Chosen.model_validate(data["handIn"])
    except ValidationError:
        raise NoHandIn("is damaged; ask for the file as it was downloaded") from None
    return HandIn(" ".join(chosen.student.split()), chosen.course, chosen.programs, chosen.at)
