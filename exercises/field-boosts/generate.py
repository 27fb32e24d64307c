import random
from collections.abc import Iterator

WORDS = ["refund", "order", "invoice", "card", "cancel", "gift", "the", "your", "404", "d1"]
BOOSTS = ["1", "2", "3", "5", "10", "0.5", "1.5", "2.5", "3.25"]


def random_text(rng: random.Random, vocabulary: list[str], length: int, joiners: list[str]) -> str:
    text = rng.choice(joiners).join(rng.choices(vocabulary, k=length))
    return rng.choice([text, text, text.title(), text.upper()])


def generate(rng: random.Random) -> Iterator[str]:
    for size in range(40):
        vocabulary = rng.sample(WORDS, 3 + size // 5)
        lines = [rng.choice(BOOSTS), random_text(rng, vocabulary, rng.randint(1, 4), [" ", ", "])]
        for number in rng.sample(range(1, 30), 1 + size // 3):
            title = random_text(rng, vocabulary, rng.randint(0, 3), [" ", " ", "-", "_"])
            body = random_text(rng, vocabulary, rng.randint(0, 3 + size // 3), [" ", ". ", " | "])
            fields = [f"{rng.choice('ddD')}{number}", title, "|", body]
            lines.append(" ".join(field for field in fields if field))
        yield "\n".join(lines) + "\n"
