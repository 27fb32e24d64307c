"""Drives the real `drillpad` command."""

import json
import re
import subprocess
import sys
from contextlib import contextmanager

DRILLPAD = [sys.executable, "-m", "drillpad"]


def drillpad(*arguments, status=None, stdin=b"", **options):
    """With `status`, asserts it. Output is text, and `raw` is stdout as bytes."""
    command = [*DRILLPAD, *map(str, arguments)]
    done = subprocess.run(command, input=stdin, capture_output=True, timeout=400, **options)
    done.raw = done.stdout
    done.stdout, done.stderr = (text.decode(errors="replace") for text in (done.raw, done.stderr))
    assert status in (None, done.returncode), done.stdout + done.stderr
    return done


def judge(exercise, *files, **options):
    done = drillpad("judge", exercise, *files, "--json", **options)
    return [json.loads(line) for line in done.stdout.splitlines()]


@contextmanager
def serving(*arguments, command=DRILLPAD, **options):
    """Gives the address of `drillpad serve`."""
    full = [*command, "serve", *map(str, arguments), "--port", "0"]
    with subprocess.Popen(full, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            yield next(m[0] for line in process.stdout if (m := re.search(r"http://\S+", line)))
            assert process.poll() is None, "the server died"
        finally:
            process.terminate()
