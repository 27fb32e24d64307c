import sys
from typing import NoReturn

from bm25 import scores


def fail(status: int, reason: str) -> NoReturn:
    sys.stderr.write(reason + "\n")
    raise SystemExit(status)


settings = {"--top": "10", "--name": "bm25"}
paths = []
arguments = iter(sys.argv[1:])
for argument in arguments:
    if argument in settings:
        settings[argument] = next(arguments, "")
    else:
        paths.append(argument)

if len(paths) != 2 or any(path.startswith("-") for path in paths) or not settings["--name"]:
    fail(2, "usage: search.py COLLECTION RUN [--top K] [--name NAME]")
if not settings["--top"].isdigit() or int(settings["--top"]) == 0:
    fail(2, "K must be 1 or more")

try:
    with open(paths[0], encoding="utf-8") as file:
        collection = {fields[0]: " ".join(fields[1:]) for fields in map(str.split, file)}
except OSError as error:
    fail(1, str(error))

lines = []
for topic, *words in map(str.split, sys.stdin):
    found = sorted((-round(s, 4), name) for name, s in scores(" ".join(words), collection).items())
    for place, (score, name) in zip(range(int(settings["--top"])), found, strict=False):
        lines.append(f"{topic} Q0 {name} {place + 1} {-score:.4f} {settings['--name']}\n")

with open(paths[1], "wb") as output:
    output.write("".join(lines).encode())
