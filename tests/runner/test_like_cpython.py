"""The runner against `python3 main.py < input`."""

import pytest

from drillpad.catalogue import say
from drillpad.diagnose.errors import explain
from drillpad.model.jobs import Job, Limits
from drillpad.sandbox.host.process import decode, encode
from support.programs import BEYOND_LIMITS, LIKE_CPYTHON


def ignore(*_):
    pass


@pytest.mark.parametrize("listener", [None, ignore], ids=["checked", "streamed"])
@pytest.mark.parametrize("folder", LIKE_CPYTHON, ids=lambda folder: folder.name)
def test_a_program_matches_cpython_or_names_the_limit(runner, folder, listener):
    job = Job((folder / "main.py").read_text(), decode((folder / "stdin").read_bytes()))
    outcome = runner.run(job, listener)
    if folder.name in BEYOND_LIMITS:
        assert BEYOND_LIMITS[folder.name] in say(explain(outcome, job.limits))
    else:
        assert encode(outcome.stdout) == (folder / "stdout").read_bytes()
        assert outcome.exit == int((folder / "exit").read_text())


THREADS = "import queue, threading, time\n"
MATCHING = {
    "a file left open is flushed": ("out = open(1, 'w')\ndef f(): out.write('kept')\nf()", "kept"),
    "destructors print at exit": (
        "class A:\n def __del__(self): print('last')\na = A()",
        "last\n",
    ),
    "a generator is closed at exit": (
        "def g():\n try: yield\n finally: print('closed')\nkept = g(); next(kept)",
        "closed\n",
    ),
    "a generator is closed though another has finished": (
        "def g():\n try: yield\n finally: print('closed')\n"
        "inner = g(); outer = (n for n in inner); next(outer); outer.close()",
        "closed\n",
    ),
    "a file of the program's own class is closed at exit": (
        "import io\nclass F(io.FileIO):\n def close(self): super().close(); print('closed')\n"
        "file = io.BufferedReader(F(0))",
        "closed\n",
    ),
    "a detached file hides no other": (
        "old = open(1, 'w'); out = old.detach(); out.write(b'kept')",
        "kept",
    ),
    "a long chain is freed at exit": (
        "class A:\n def __del__(self): print('ok')\nchain = A()\n"
        "for n in range(100000): chain = (n, [chain])",
        "ok\n",
    ),
    "output is not repeated when the stack overflows": (
        "import functools\nprint('once', flush=True)\n"
        "f = functools.cache(lambda n: n and f(n - 1) + 1)\nprint(f(900))",
        "once\n900\n",
    ),
    "output is not repeated when the library loads": (
        "print('once', flush=True)\nif True: import xml.dom.minidom, zoneinfo\n"
        "print(zoneinfo.ZoneInfo('Asia/Tokyo'))",
        "once\nAsia/Tokyo\n",
    ),
    "the library gets a maxsize that fits": (
        "import gzip, io, pickle\nprint(gzip.open(io.BytesIO(gzip.compress(b'a'))).read(),"
        " pickle.loads(pickle.dumps(2**40)))",
        "b'a' 1099511627776\n",
    ),
    "deep recursion leaves generators lazy": (
        "import functools\nf = functools.cache(lambda n: n and f(n - 1))\nf(900); seen = []\n"
        "print(max((seen.append(n) or n for n in range(3)), key=lambda n: len(seen)),"
        " sum(n for n in range(250000)), min((n for n in ()), default=5))",
        "2 31249875000 5\n",
    ),
    "the timer takes none of the recursion limit": (
        "import time\ndef f(n): return f(n - 1) if n else sum([i for i in range(999)])\n"
        "end = time.time() + 0.5\nwhile time.time() < end: f(997)",
        "",
    ),
    "the timer is silent while the interpreter shuts down": (
        "import time\nclass A:\n def __del__(self, now=time.time):\n  end = now() + 0.25\n"
        "  while now() < end: pass\n  print('last')\na = A()",
        "last\n",
    ),
    "a sleeping thread prints later": (
        THREADS + "t = threading.Thread(target=lambda: (time.sleep(.05), print('B')))\n"
        "t.start(); print('A'); t.join()",
        "A\nB\n",
    ),
    "a daemon worker drains a queue": (
        THREADS + "q = queue.Queue()\ndef work():\n while True: print(q.get()); q.task_done()\n"
        "threading.Thread(target=work, daemon=True).start(); q.put(1); q.put(2); q.join()",
        "1\n2\n",
    ),
    "spinning on a thread ends": (
        THREADS + "t = threading.Thread(target=print); t.start()\nwhile t.is_alive(): pass",
        "\n",
    ),
    "asyncio reaches a thread": (
        "import asyncio\nprint(asyncio.run(asyncio.to_thread(abs, -2)))",
        "2\n",
    ),
    "local time is UTC": (
        "import time\nprint(time.ctime(0), time.timezone)",
        "Thu Jan  1 00:00:00 1970 0\n",
    ),
}


@pytest.mark.parametrize("listener", [None, ignore], ids=["checked", "streamed"])
@pytest.mark.parametrize(("program", "printed"), MATCHING.values(), ids=MATCHING)
def test_other_habits_work(runner, program, printed, listener):
    outcome = runner.run(Job(program, limits=Limits(10)), listener)
    assert (outcome.stdout, outcome.stderr, outcome.exit) == (printed, "", 0)


LIMITED = {
    "threads": THREADS + "a, b = queue.Queue(), queue.Queue()\n"
    "threading.Thread(target=lambda: (a.put(1), b.get())).start(); a.get(); b.put(1)",
    "processes": "import os; os.system('true')",
    "network": "import socket; socket.socket()",
    "signals": "import signal; signal.alarm(1)",
    "native": "import ctypes; ctypes.CDLL(None).puts",
    "word_size": "import itertools, sys; itertools.islice([], sys.maxsize)",
    "module": "import tkinter",
    "stack": "import sys; sys.setrecursionlimit(10**6)\n"
    "def f(n): return list(map(f, [n - 1] * (n > 0)))\nf(50000)",
}


@pytest.mark.parametrize("limit", LIMITED)
def test_a_limit_is_named_and_earlier_output_is_kept(runner, limit):
    outcome = runner.run(Job("print('before')\n" + LIMITED[limit], limits=Limits(10)))
    assert (outcome.platform_limit, outcome.stdout) == (limit, "before\n")


@pytest.mark.parametrize(
    "program",
    [
        "for s in (.015, .03):\n"
        " threading.Thread(target=lambda s=s: (time.sleep(s), print(s))).start()",
        "for _ in range(200): threading.Thread(target=time.sleep, args=[.01]).start()",
        "def spin():\n while not stop: pass\nstop = 0\n"
        "threading.Thread(target=spin).start(); time.sleep(.1); stop = 1",
        "def work():\n while True:\n  try: queue.Queue().get()\n  except: pass\n"
        "threading.Thread(target=work, daemon=True).start(); time.sleep(.1)",
    ],
)
def test_threads_that_must_take_turns_say_so(runner, program):
    outcome = runner.run(Job(THREADS + program, limits=Limits(2)))
    assert (outcome.platform_limit, outcome.stdout) == ("threads", "")


def test_a_traceback_shows_only_the_programs_frames(runner):
    outcome = runner.run(Job("import json\ndef f():\n    json.loads('{')\nf()"))
    files = [line.strip() for line in outcome.stderr.splitlines() if "File " in line]
    assert files == ['File "main.py", line 4, in <module>', 'File "main.py", line 3, in f']


def test_typed_input_replays_with_the_same_chance_and_clock(runner):
    program = (
        "import random, time\nseen = random.random(), time.time()\nprint(seen)\n"
        "time.sleep(0.5)\nfor _ in range(5): input()\nprint(seen)"
    )
    outcome = runner.run(Job(program), ignore, lambda: (b"line\n", False))
    first, last = outcome.stdout.splitlines()
    assert first == last
