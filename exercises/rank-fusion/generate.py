from collections.abc import Iterator
from random import Random

from texts import IDS, as_input

ENGINES = ["bm25", "embeddings", "titles", "clicks", "newest"]


def generate(rng: Random) -> Iterator[str]:
    for step in range(40):
        ids = rng.sample(IDS, 3 + step // 2)
        engines = rng.sample(ENGINES, rng.randint(2, 2 + step // 12))
        shortest = 0 if step % 5 == 4 else 1
        rankings = [[name, *rng.sample(ids, rng.randint(shortest, len(ids)))] for name in engines]
        yield as_input(*map(" ".join, rankings))
