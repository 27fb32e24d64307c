from collections.abc import Iterator
from random import Random

from texts import as_input, collection, document_lines, words_and_ids

K1_VALUES = [0, 0.5, 0.9, 1.2, 1.5, 2, 3.25, 10]
B_VALUES = [0, 0.25, 0.4, 0.75, 0.9, 1]


def generate(rng: Random) -> Iterator[str]:
    for step in range(42):
        vocabulary, ids = words_and_ids(rng, step)
        settings = f"{rng.choice(K1_VALUES)} {rng.choice(B_VALUES)}"
        query, texts = collection(rng, step, vocabulary, ids)
        yield as_input(settings, query, *document_lines(texts))
