from collections.abc import Iterator
from random import Random

from texts import PLAIN, TRICKY, as_input, as_typed

IDS = [f"{prefix}{number}" for prefix in ("d", "D", "faq-", "") for number in (1, 2, 9, 10, 21)]
MARKS = [""] * 20 + [",", ".", "?", "!"] * 2 + [" ---"]


def query(rng: Random, documents: dict[str, list[str]], vocabulary: list[str]) -> str:
    doc_id = rng.choice(list(documents))
    # Words taken from one document make sure that many queries match.
    words = rng.choices(documents[doc_id] or vocabulary, k=rng.randint(1, 3))
    roll = rng.random()
    if roll < 0.05:
        return rng.choice(["?", "...", "é", "---"])
    if roll < 0.1:
        return doc_id
    if roll < 0.35:
        words.insert(rng.randint(0, len(words)), rng.choice(vocabulary + PLAIN.split()))
    return as_typed(rng, words, MARKS)


def generate(rng: Random) -> Iterator[str]:
    for step in range(42):
        vocabulary = rng.sample(PLAIN.split(), 3 + step // 5)
        vocabulary += rng.sample(TRICKY.split(), step // 6)
        documents = {
            doc_id: rng.choices(vocabulary, k=rng.randint(0 if step > 12 else 1, 3 + step // 6))
            for doc_id in rng.sample(IDS, 1 + (step + 1) // 3)
        }
        lines = [f"{doc_id} {as_typed(rng, words, MARKS)}" for doc_id, words in documents.items()]
        queries = [query(rng, documents, vocabulary) for _ in range(1 + step // 3)]
        yield as_input(*lines, "---", *queries)
