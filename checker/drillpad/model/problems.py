"""What can go wrong that is never a learner's verdict."""

from dataclasses import dataclass


@dataclass(order=True, unsafe_hash=True)
class Problem(Exception):
    """Something that a course's author must mend."""

    file: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.file}{f':{self.line}' if self.line else ''}: {self.message}"


class Fault(Exception):
    """The platform itself failed."""
