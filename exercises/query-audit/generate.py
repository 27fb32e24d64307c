import random
from collections.abc import Iterator

from texts import as_input, random_text

WORDS = ["reset", "password", "invoice", "export", "sync", "the", "my", "4471", "paraphrase", "d1"]
GROUPS = ["exact-token", "shared-keyword", "paraphrase", "paraphrase"]


def generate(rng: random.Random) -> Iterator[str]:
    for size in range(40):
        vocabulary = rng.sample(WORDS, 3 + size // 8)
        ids = [f"{rng.choice('ddD')}{n}" for n in rng.sample(range(1, 20), 1 + size // 6)]
        # Uneven lengths are what gives b a say.
        lengths = [0, 1, 2, 3, 5, 8, 14]
        lines = [f"{doc_id} {random_text(rng, vocabulary, rng.choice(lengths))}" for doc_id in ids]
        lines.append("---")
        for _ in range(1 + size // 5):
            text = random_text(rng, [*vocabulary, "unheard"], rng.randint(1, 3))
            lines.append(f"{rng.choice(GROUPS)} {rng.choice(ids)} {text}")
        yield as_input(*lines)
