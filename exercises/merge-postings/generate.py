from collections.abc import Iterator
from random import Random

from texts import as_input


def postings(rng: Random, documents: int) -> list[int]:
    density = rng.choice([0.3, 0.6, 0.9])
    return [number for number in range(documents) if rng.random() < density]


def call(rng: Random, function: str, documents: int) -> str:
    if function == "intersect_all":
        return f"{function}({[postings(rng, documents) for _ in range(rng.randint(2, 4))]})"
    return f"{function}({postings(rng, documents)}, {postings(rng, documents)})"


def generate(rng: Random) -> Iterator[dict[str, str]]:
    for documents in range(5, 25, 2):
        for function in ["intersect", "union", "difference", "intersect_all"]:
            calls = [call(rng, function, documents) for _ in range(3)]
            # The name puts the case in that function's group of [points].
            yield {"name": function, "stdin": as_input(*calls)}
