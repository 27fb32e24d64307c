import random
from collections.abc import Iterator

STOP_WORDS = ["the", "a", "is", "this", "was", "can", "will", "does", "during", "of"]
ROOTS = ["print", "key", "address", "quer", "query", "t", "tr", "us", "new", "he", "can", "mp3"]
ENDINGS = ["", "", "s", "s", "es", "ies", "ing", "ings", "ed", "ss"]
JOINERS = [" ", " ", " ", " ", ", ", "-", "_", "é "]


def random_word(rng: random.Random) -> str:
    word = rng.choice(STOP_WORDS) if rng.random() < 0.3 else rng.choice(ROOTS) + rng.choice(ENDINGS)
    return rng.choice([word, word, word.title(), word.upper()])


def generate(rng: random.Random) -> Iterator[str]:
    for size in range(40):
        lines = [" ".join(rng.sample(STOP_WORDS, rng.randint(1, 7)))]
        for number in rng.sample(range(1, 30), 1 + size // 5):
            words = [random_word(rng) for _ in range(rng.randint(0, 3 + size // 4))]
            lines.append(f"{rng.choice('ddD')}{number} {rng.choice(JOINERS).join(words)}".strip())
        yield "\n".join(lines) + "\n"
