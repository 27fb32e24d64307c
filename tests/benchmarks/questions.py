"""The questions of the students' functions, as `calls` exercises."""

import json
import random
from typing import NamedTuple

from support.paths import write_files


class Question(NamedTuple):
    solution: str
    calls: str
    """The body of a generator, given `rng` and a list `items`."""
    given: str = ""
    """What the students' code could rely on."""
    settings: str = ""


QUESTIONS = {
    "search": Question(
        """def search(x, seq):
    for position, item in enumerate(seq):
        if x <= item:
            return position
    return len(seq)
""",
        """    seq = rng.choice([list, tuple])(sorted(items))
    return f"search({rng.randint(-1, 11)}, {seq})\\n"
""",
    ),
    "remove_extras": Question(
        """def remove_extras(lst):
    kept = []
    for item in lst:
        if item not in kept:
            kept.append(item)
    return kept
""",
        """    return f"remove_extras({items})\\n"
""",
        given="from collections import OrderedDict",
    ),
    "top_k": Question(
        """def top_k(lst, k):
    rest = list(lst)
    largest = []
    while rest and len(largest) < k:
        item = max(rest)
        rest.remove(item)
        largest.append(item)
    return largest
""",
        """    items.append(rng.randint(1, 9))
    return f"top_k({items}, {rng.randint(0, len(items))})\\n"
""",
        given="import heapq",
        settings='forbid = ["sorted", ".sort"]\n',
    ),
}
GENERATED_CALLS = 40
GENERATE = """def generate(rng):
    items = [rng.randint(1, 9) for _ in range(rng.randint(0, 7))]
"""


def _in_two_cases(files):
    """The course's calls in one case and generated ones in another: far fewer runs."""
    scope = {}
    exec(files["generate.py"], scope)
    calls = (scope["generate"](random.Random(seed)) for seed in range(GENERATED_CALLS))
    cases = {"cases/generated.in": "".join(calls)}
    for suffix in (".in", ".out"):
        cases[f"cases/sample{suffix}"] = "".join(files[n] for n in files if n.endswith(suffix))
    return {name: files[name] for name in ("exercise.toml", "statement.md", "solution.py")} | cases


def write_exercise(course, name, data, together=False):
    question = QUESTIONS[name]
    tests = json.loads((data / f"{name}.tests.json").read_text())
    files = {
        "exercise.toml": f'kind = "calls"\n{question.settings}',
        "statement.md": f"# {name}\n\nWrite `{name}`.\n",
        "solution.py": question.solution,
        "generate.py": GENERATE + question.calls,
    }
    for at, (call, value) in enumerate({test["call"]: test["value"] for test in tests}.items()):
        case = f"cases/{'course' if at else 'sample'}-{at}"
        files |= {f"{case}.in": f"{call}\n", f"{case}.out": f"{value}\n"}
    return write_files(course / name, _in_two_cases(files) if together else files)


def read_attempts(data):
    """Each has a `question`, an `id`, a `label`, and its `code` with what students were given."""
    attempts = []
    for name, question in QUESTIONS.items():
        for attempt in map(json.loads, (data / f"{name}.jsonl").read_text().splitlines()):
            code = f"{question.given}\n{attempt['code']}" if question.given else attempt["code"]
            attempts.append(attempt | {"question": name, "code": code})
    return attempts


def sample(attempts, size, seed):
    return random.Random(seed).sample(attempts, size) if size else attempts
