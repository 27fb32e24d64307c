"""Each kind of exercise on the command line, at the usual size and ten times that, also slowed."""

import tempfile
from pathlib import Path

from benchmarks import courses
from benchmarks.harness import at_both_speeds, timed
from support.paths import write_files

CLASSES = (10, 100)


def _class_of(folder, students, exercise):
    """Every third program is wrong, and no two are the same."""
    programs = (exercise.right if at % 3 else exercise.wrong for at in range(students))
    files = {f"S{at}/calls-50.py": f"{text}\nstudent = {at}\n" for at, text in enumerate(programs)}
    return write_files(folder, files)


def run(options):
    exercises = courses.of_both_sizes()

    def measure(record):
        for name in exercises:
            right, wrong = (work / name / file for file in ("right.py", "wrong.py"))
            record(f"{name}: `check`, empty cache", timed("check", course / name, cold=True))
            record(f"{name}: `judge`, accepted", timed("judge", course / name, right))
            took = timed("judge", course / name, wrong, status=1)
            record(f"{name}: `judge`, wrong, with the search for a place", took)
        for size, folder in classes.items():
            with tempfile.TemporaryDirectory() as out:
                arguments = (course, folder, "--exercise", "calls-50", "--quick", "-o", out)
                record(f"`grade --quick` of {size} students", timed("grade", *arguments, cold=True))

    with tempfile.TemporaryDirectory() as temporary:
        work = Path(temporary)
        course = courses.write_course(work / "course", exercises)
        timed("check", course)
        for name, exercise in exercises.items():
            write_files(work / name, {"right.py": exercise.right, "wrong.py": exercise.wrong})
        classes = {n: _class_of(work / f"class-{n}", n, exercises["calls-50"]) for n in CLASSES}
        at_both_speeds(options.rounds, measure)
