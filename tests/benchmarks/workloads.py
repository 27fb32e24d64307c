"""Common workloads in the runner and in stock Pyodide, both under Deno, to find cliffs in speed."""

import json
import subprocess
import textwrap
from contextlib import closing, contextmanager
from itertools import product

from deno import find_deno_bin

from benchmarks.harness import HERE, row
from drillpad.sandbox.host.process import Runner
from support.running import script

# A cliff is this many times stock Pyodide's time, and noticeably long.
CLIFF = 3
NOTICEABLE_MS = 100

# Each has its smaller size, `n`, and prints something that both interpreters must agree on.
WORKLOADS = {
    "Arithmetic": (200_000, "s = 0\nfor i in range(n): s = (s * 31 + i) % 1009\nprint(s)"),
    "Lists kept": (100_000, "a = []\nfor i in range(n): a.append([i, i])\nprint(len(a))"),
    "Lists freed": (200_000, "for i in range(n): a = [(i, i), {1: i}]\nprint(a)"),
    "Objects kept": (
        50_000,
        "class Node:\n def __init__(self, rest): self.rest = rest\n"
        "a = [Node(Node(None)) for i in range(n)]\nprint(len(a))",
    ),
    "Cycles freed": (100_000, "for i in range(n): a = []; a.append(a)\nprint(a)"),
    "Graph search": (
        30_000,
        "from collections import deque\ng = {i: [(i + 1) % n, i * 7 % n] for i in range(n)}\n"
        "far = {0: 0}; q = deque([0])\nwhile q:\n u = q.popleft()\n for v in g[u]:\n"
        "  if v not in far: far[v] = far[u] + 1; q.append(v)\nprint(max(far.values()))",
    ),
    "Counting words": (
        100_000,
        "c = {}\nfor i in range(n): w = f'w{i % 5000}'; c[w] = c.get(w, 0) + 1\nprint(len(c))",
    ),
    "Set of tuples": (50_000, "s = set()\nfor i in range(n): s.add((i, i % 7))\nprint(len(s))"),
    "Sorting": (
        30_000,
        "a = [(i * 7919 % n, str(i)) for i in range(n)]\nprint(sorted(a, key=lambda p: p[1])[9])",
    ),
    "Heap": (
        20_000,
        "import heapq\nh = []\nfor i in range(n): heapq.heappush(h, (i * 7919 % n, i))\n"
        "while h: last = heapq.heappop(h)\nprint(last)",
    ),
    "Table": (
        100_000,
        "t = [[1] * 100 for _ in range(n // 100)]\nfor i in range(1, len(t)):\n"
        " for j in range(1, 100): t[i][j] = (t[i - 1][j] + t[i][j - 1]) % 9973\nprint(t[-1][-1])",
    ),
    "Deep recursion": (
        50_000,
        "import sys\nsys.setrecursionlimit(n + 100)\n"
        "def f(k): return k and f(k - 1) + 1\nprint(f(n))",
    ),
    "Cached calls": (
        50_000,
        "import functools\n@functools.cache\ndef f(k): return k and f(k // 2) + 1\n"
        "print(sum(f(i) for i in range(n)))",
    ),
    "Growing a string": (10_000, "s = ''\nfor i in range(n): s += 'x'\nprint(len(s))"),
    "Regular expressions": (
        50_000,
        "import re\nprint(len(re.findall(r'[a-z]+', 'some words, 12 ' * n)))",
    ),
    "Exceptions": (
        30_000,
        "for i in range(n):\n try: int('x')\n except ValueError: last = i\nprint(last)",
    ),
    "JSON": (
        20_000,
        "import json\nprint(len(json.loads(json.dumps([{'a': [i]} for i in range(n)]))))",
    ),
    "Dates": (
        5_000,
        "import datetime\nfor i in range(n):\n"
        " day = datetime.date.fromordinal(700000 + i).strftime('%a %-d %B %Y')\nprint(day)",
    ),
    "Random numbers": (
        50_000,
        "import random\nrandom.seed(1)\nprint(sum(random.randint(1, 6) for _ in range(n)))",
    ),
    "Timing each step": (
        10_000,
        "import time\nfor i in range(n): began = time.time(); sorted(range(50, 0, -1))\nprint(i)",
    ),
    "Reading lines": (20_000, "s = 0\nfor _ in range(n): s += int(input())\nprint(s)"),
    "Printing lines": (30_000, "for i in range(n): print(i, i)"),
    "Writing a file": (
        30_000,
        "with open('f', 'w') as f:\n for i in range(n): f.write(f'{i}\\n')\n"
        "print(sum(map(int, open('f'))))",
    ),
}
PLACES = {
    "top level": lambda body: body,
    "function": lambda body: f"def main():\n{textwrap.indent(body, ' ')}\nmain()",
}


@contextmanager
def stock_pyodide():
    command = [find_deno_bin(), "run", "--allow-read", "--allow-env"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*command, HERE / "baseline/workloads.mjs"], **pipes) as process:

        def run(program, stdin):
            print(json.dumps({"program": program, "stdin": stdin}), file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        yield run


def compare(runner, stock, program, stdin, rounds):
    """The best milliseconds of each, taking turns so that both meet the same load."""
    times = []
    for _ in range(rounds):
        ours, theirs = runner.run([script(program, stdin)])[0], stock(program, stdin)
        assert (ours.stdout, ours.stderr) == (theirs["stdout"], ""), program
        times.append((ours.seconds, theirs["seconds"]))
    return [1000 * min(side) for side in zip(*times, strict=True)]


def run(options):
    row("Runner / stock, ms", *(f"{place}, {size}" for place in PLACES for size in ("n", "10n")))
    row(*["---"] * 5)
    cliffs = []
    with closing(Runner()) as runner, stock_pyodide() as stock:
        for name, (n, body) in WORKLOADS.items():
            cells = []
            for place, size in product(PLACES, (n, 10 * n)):
                program = PLACES[place](f"n = {size}\n{body}")
                stdin = "12345\n" * size if "input()" in body else ""
                ours, theirs = compare(runner, stock, program, stdin, options.rounds)
                cells.append(f"{ours:,.0f} / {theirs:,.0f}")
                if ours > max(CLIFF * theirs, NOTICEABLE_MS):
                    cliffs.append(f"{name} ({place}, n = {size:,})")
            row(name, *cells)
    if cliffs:
        raise SystemExit(f"Over {CLIFF} times as slow as stock Pyodide: {', '.join(cliffs)}")
