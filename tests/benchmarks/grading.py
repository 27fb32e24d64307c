"""Marking a class, beside a native `python3` process for each case. Linux only.

Every program differs from every other, so none is spared, and the cache starts empty.
"""

import os
import random
import re
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmarks.harness import row
from support.classes import grades, zipped
from support.command import DRILLPAD
from support.paths import write_files

READ = "numbers = [int(word) for word in input().split()]\n"
# A right answer, and a wrong one.
ANSWERS = {
    "total": ("sum(numbers)", "sum(numbers[1:])"),
    "largest": ("max(numbers)", "max([0, *numbers], key=abs)"),
    "spread": ("max(numbers) - min(numbers)", "numbers[-1] - numbers[0]"),
    "evens": ("sum(n % 2 == 0 for n in numbers)", "sum(n % 2 for n in numbers)"),
    "ordered": ("*sorted(numbers)", "*sorted(numbers, key=str)"),
    "distinct": ("len(set(numbers))", "len(numbers)"),
    "mean": ("sum(numbers) // len(numbers)", "sum(numbers) / len(numbers)"),
    "backwards": ("*numbers[::-1]", "*numbers[:0:-1]"),
    "squares": ("*(n * n for n in numbers)", "*(n * 2 for n in numbers)"),
    "positives": ("sum(n > 0 for n in numbers)", "sum(n >= 0 for n in numbers)"),
    "middle": ("sorted(numbers)[len(numbers) // 2]", "numbers[len(numbers) / 2]"),
    "last": ("numbers[-1]", "numbers[len(numbers)]"),
}
WRONG_SHARE = 0.3
NATIVE_SAMPLE = 200


def add_arguments(parser):
    parser.add_argument("--students", type=int, default=300)
    parser.add_argument("--exercises", type=int, default=len(ANSWERS), help="at most 12")
    parser.add_argument("--cases", type=int, default=20, help="for each exercise")


def write_course(folder, names, cases):
    rng = random.Random(1)
    for name in names:
        files = {"statement.md": f"# {name}\n", "solution.py": f"{READ}print({ANSWERS[name][0]})\n"}
        for at in range(cases):
            # The sample exposes every wrong answer.
            numbers = [rng.randint(-9, 20) for _ in range(9)] if at else [3, -30, 0, 12, 3, 5, 7]
            files[f"cases/{at or 'sample'}.in"] = " ".join(map(str, numbers)) + "\n"
        write_files(folder / name, files)
    return folder


def programs_of(students, names):
    """By student and exercise: the program, and whether it is wrong."""
    rng = random.Random(2)
    chosen = {(at, name): rng.random() < WRONG_SHARE for at in range(students) for name in names}
    return {
        (at, name): (f"student = {at}\n{READ}print({ANSWERS[name][wrong]})\n", wrong)
        for (at, name), wrong in chosen.items()
    }


def native_seconds_a_case(folder, course, programs):
    """On every core at once, as `grade` works."""
    sample = random.Random(3).choices(list(programs), k=NATIVE_SAMPLE)
    write_files(folder, {f"{at}-{name}.py": programs[at, name][0] for at, name in sample})

    def run_one(key):
        command = [os.path.realpath(sys.executable), folder / f"{key[0]}-{key[1]}.py"]
        text = (course / key[1] / "cases/sample.in").read_bytes()
        subprocess.run(command, input=text, capture_output=True, timeout=60)

    start = time.perf_counter()
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as executor:
        list(executor.map(run_one, sample))
    return (time.perf_counter() - start) / len(sample)


def grade(folder, course, programs):
    """Seconds until the marks are written and until the end, and the command's own peak in MB."""
    download = {
        f"S{at}_{at}_assignsubmission_file/{name}.py": source
        for (at, name), (source, _) in programs.items()
    }
    write_files(folder, {"class.zip": zipped(download)})
    command = [*DRILLPAD, "grade", course, folder / "class.zip", "-o", folder / "out"]
    environment = os.environ | {"DRILLPAD_CACHE": str(folder / "cache")}
    start, marked, peak = time.perf_counter(), None, 0
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            status = Path(f"/proc/{process.pid}/status").read_text()
            peak = max([peak, *(int(kb) / 1024 for kb in re.findall(r"VmHWM:\s*(\d+)", status))])
            if not marked and (folder / "out/grades.csv").exists():
                marked = time.perf_counter() - start
            time.sleep(0.05)
    whole = time.perf_counter() - start
    assert process.returncode == 0
    rows, names = grades(folder / "out"), sorted({name for _, name in programs})
    for (at, name), (_, wrong) in programs.items():
        assert (rows[f"S{at}"][names.index(name)] != "100") == wrong, (at, name)
    return marked or whole, whole, peak


def run(options):
    names = list(ANSWERS)[: options.exercises]
    row("Students", "Cases run", "Native, s", "Marks, s", "Times faster", "With pages, s", "MB")
    row(*["---"] * 7)
    with tempfile.TemporaryDirectory() as temporary:
        course = write_course(Path(temporary, "course"), names, options.cases)
        for students in sorted({max(1, options.students // 4), options.students}):
            folder, programs = Path(temporary, str(students)), programs_of(students, names)
            runs = len(programs) * options.cases
            native = runs * native_seconds_a_case(folder / "native", course, programs)
            marks, whole, peak = grade(folder, course, programs)
            seconds = (f"{value:.1f}" for value in (native, marks, native / marks, whole))
            row(students, runs, *seconds, peak)
