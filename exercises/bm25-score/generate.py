from collections.abc import Iterator
from random import Random

from texts import scoring_input


def generate(rng: Random) -> Iterator[str]:
    for step in range(42):
        yield scoring_input(rng, step)
