import random
from collections.abc import Iterator

from texts import JOINERS, as_input, random_text

WORDS = ["new", "york", "times", "square", "the", "old", "time", "2", "d1"]
WITH_DASHES = (*JOINERS, " - ")


def chorus() -> str:
    """Billions of near misses, whether a search starts from the first word or from the last."""
    lines = [
        "d1 hey oh oh oh oh " + "la " * 50 + "oh oh oh oh hey",
        "d2 " + "la " * 29 + "hey" + " la" * 30,
        "---",
        "3 " + "la " * 19 + "hey",
        "3 hey" + " la" * 19,
    ]
    return as_input(*lines)


def generate(rng: random.Random) -> Iterator[str]:
    for size in range(40):
        # Few different words, so that phrases recur and overlap.
        vocabulary = rng.sample(WORDS, rng.randint(2, 5))
        lines = []
        for number in rng.sample(range(1, 22), 1 + size // 6):
            text = random_text(rng, vocabulary, rng.randint(0, 4 + size // 2), WITH_DASHES)
            lines.append(f"{rng.choice('ddD')}{number} {text}")
        lines.append("---")
        for _ in range(1 + size // 8):
            gap = rng.choice([0, 0, 1, 1, 2, 3, 10])
            lines.append(f"{gap} {random_text(rng, vocabulary, rng.randint(1, 4), WITH_DASHES)}")
        yield as_input(*lines)
    yield chorus()
