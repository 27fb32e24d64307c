import random
from collections.abc import Iterator

WORDS = ["new", "york", "times", "square", "the", "old", "time", "2", "d1"]


def random_text(rng: random.Random, vocabulary: list[str], length: int) -> str:
    text = rng.choice([" ", " ", " ", ", ", "-", "_", " - "]).join(
        rng.choices(vocabulary, k=length)
    )
    return rng.choice([text, text, text.title()])


def chorus() -> str:
    """Billions of near misses, whether a search starts from the first word or from the last."""
    lines = [
        "d1 hey oh oh oh oh " + "la " * 50 + "oh oh oh oh hey",
        "d2 " + "la " * 29 + "hey" + " la" * 30,
        "---",
        "3 " + "la " * 19 + "hey",
        "3 hey" + " la" * 19,
    ]
    return "\n".join(lines) + "\n"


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
    yield chorus()
