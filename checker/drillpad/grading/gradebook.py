"""Each student's marks, and all that a teacher should know of the files."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from drillpad.grading.judging import Program, Sitting
from drillpad.grading.students import Cohort, Student


class Remark(NamedTuple):
    student: str
    file: str
    reason: str


@dataclass(frozen=True)
class Gradebook:
    cohort: Cohort
    titles: Mapping[str, str]
    """Of the graded exercises, by id."""
    sittings: Mapping[str, Sitting]
    """Of those for which there is an answer."""

    def program(self, student: Student, exercise: str) -> Program | None:
        answer = student.work.answers.get(exercise)
        return self.sittings[exercise].program(answer.submission) if answer else None

    def scores(self, student: Student) -> list[int | None]:
        programs = (self.program(student, exercise) for exercise in self.titles)
        return [p.marked.score if p and p.marked else None for p in programs]

    def total(self, student: Student) -> int | None:
        """None while it would count as zero something that was handed in but has no mark."""
        work = student.work
        scores = [score for score in self.scores(student) if score is not None]
        unread = any(listed.file.name for listed in work.listed) and not work.answers
        is_open = work.unsettled or unread or len(scores) < len(work.answers)
        return None if is_open else sum(scores)

    def faults(self) -> Iterator[Remark]:
        for exercise, sitting in self.sittings.items():
            for program in (program for program in sitting.programs.values() if program.fault):
                for student in program.students:
                    path = student.work.answers[exercise].file.path
                    reason = f"could not be judged for {exercise}: {program.fault}"
                    yield Remark(student.label, path, reason)

    def remarks(self) -> list[Remark]:
        remarks = list(self.faults())
        for student in self.cohort.students:
            remarks += [Remark(student.label, "", student.doubt)] if student.doubt else []
            remarks += (Remark(student.label, x.file.path, x.reason) for x in student.work.listed)
        return remarks + [Remark("", x.file.path, x.reason) for x in self.cohort.strays]
