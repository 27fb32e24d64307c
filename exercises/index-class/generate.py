from collections.abc import Iterator
from random import Random

from texts import IDS, as_input, phrase, words_and_ids

# Each group of [points], and the changes that its cases make.
GROUPS = {
    "adding": ["add"],
    "removing": ["add", "remove"],
    "replacing": ["add", "remove", "replace", "replace"],
}


def statements(rng: Random, step: int, changes: list[str]) -> Iterator[str]:
    vocabulary, _ = words_and_ids(rng, step)
    ids = rng.sample(IDS, 20)
    present, absent = ids[:2], ids[2:]

    def add(doc_id: str) -> str:
        return f"index.add({doc_id!r}, {phrase(rng, vocabulary, rng.randint(0, 6))!r})"

    yield "index = Index()"
    yield from map(add, present)
    for change in rng.choices(changes, k=1 + step):
        if change == "add" or not present:
            present.append(absent.pop())
            yield add(present[-1])
        elif change == "remove":
            absent.append(present.pop(rng.randrange(len(present))))
            yield f"index.remove({absent[-1]!r})"
        else:
            yield add(rng.choice(present))
        if rng.random() < 0.3:
            yield f"index.search({phrase(rng, vocabulary, 2)!r}, {rng.randint(1, 4)})"
    yield f"index.search({phrase(rng, vocabulary, 3)!r})"
    yield "len(index)"
    yield "index.document_frequencies()"


def generate(rng: Random) -> Iterator[dict[str, str]]:
    for step in range(14):
        for name, changes in GROUPS.items():
            yield {"name": name, "stdin": as_input(*statements(rng, step, changes))}
