import random
from collections.abc import Iterator

WORDS = ["new", "york", "times", "square", "the", "old", "time", "2", "d1"]


def random_text(rng: random.Random, vocabulary: list[str], length: int) -> str:
    text = rng.choice([" ", " ", " ", ", ", "-", "_", " - "]).join(
        rng.choices(vocabulary, k=length)
    )
    return rng.choice([text, text, text.title()])


def generate(rng: random.Random) -> Iterator[str]:
    for size in range(40):
        # Few different words, so that phrases recur and overlap.
        vocabulary = rng.sample(WORDS, rng.randint(2, 5))
        lines = []
        for number in rng.sample(range(1, 22), 1 + size // 6):
            text = random_text(rng, vocabulary, rng.randint(0, 4 + size // 2))
            lines.append(f"{rng.choice('ddD')}{number} {text}".strip())
        lines.append("---")
        for _ in range(1 + size // 8):
            gap = rng.choice([0, 0, 1, 1, 2, 3, 10])
            lines.append(f"{gap} {random_text(rng, vocabulary, rng.randint(1, 4))}")
        yield "\n".join(lines) + "\n"
