from collections.abc import Iterator
from random import Random

from texts import as_input, collection, document_lines, phrase, words_and_ids


def arguments(rng: Random, source: str) -> list[str]:
    groups = [[source], [rng.choice(["run.txt", "results.run"])]]
    for option in (["--top", str(rng.randint(1, 12))], ["--name", rng.choice(["mine", "Try_2"])]):
        if rng.random() < 0.4:
            groups.insert(rng.randint(0, len(groups)), option)
    return [argument for group in groups for argument in group]


def generate(rng: Random) -> Iterator[dict[str, object]]:
    for step in range(40):
        vocabulary, ids = words_and_ids(rng, step)
        _, texts = collection(rng, step, vocabulary, ids)
        numbers = rng.sample(range(1, 20), 1 + step // 10)
        queries = [f"q{number} {phrase(rng, vocabulary, rng.randint(1, 3))}" for number in numbers]
        source = rng.choice(["docs.txt", "data/pages.txt"])
        args = arguments(rng, source)
        yield {
            "name": "options" if len(args) > 2 else "writing",  # its group of [points]
            "stdin": as_input(*queries),
            "args": args,
            "files": {source: as_input(*document_lines(texts))},
        }
