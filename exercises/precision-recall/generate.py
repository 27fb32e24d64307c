from collections.abc import Iterator
from random import Random

from texts import IDS, as_input

# A case's name puts it in a group of [points].
FUNCTIONS = {
    "precision": "precision",
    "recall": "recall",
    "precision_at": "precision_at",
    "average": "average_precision",
}


def call(rng: Random, function: str, documents: int) -> str:
    ids = rng.sample(IDS, documents)
    ranking = rng.sample(ids, rng.randint(1, documents))
    # Written from a list, since the order of a set varies from run to run.
    relevant = ", ".join(map(repr, rng.sample(ids, rng.randint(1, documents - 1))))
    k = f"{rng.randint(1, documents + 2)}, " if function == "precision_at" else ""
    return f"{function}({k}{ranking}, {{{relevant}}})"


def generate(rng: Random) -> Iterator[dict[str, str]]:
    for documents in range(3, 13):
        for name, function in FUNCTIONS.items():
            calls = [call(rng, function, documents) for _ in range(3)]
            yield {"name": name, "stdin": as_input(*calls)}
