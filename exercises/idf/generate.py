from collections.abc import Iterator
from random import Random

from texts import as_input, collection, document_lines, words_and_ids


def generate(rng: Random) -> Iterator[str]:
    for step in range(42):
        query, texts = collection(rng, step, *words_and_ids(rng, step))
        yield as_input(query, *document_lines(texts))
