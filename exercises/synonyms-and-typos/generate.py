import random
from collections.abc import Iterator

# Many of these are one edit apart, so that corrections have to compete.
WORDS = [
    *("cart", "card", "care", "car", "cord", "core", "form", "from", "farm"),
    *("mail", "main", "sail", "email", "tab", "table", "cable"),
    *("laptop", "notebook", "printer", "print", "price", "ipad", "ipad2"),
]


def misspell(rng: random.Random, word: str) -> str:
    at = rng.randrange(len(word))
    left, right, letter = word[:at], word[at:], rng.choice("aderstz3")
    return rng.choice(
        [
            left + letter + right,
            left + right[1:],
            left + letter + right[1:],
            left + right[:2][::-1] + right[2:],
        ]
    )


def random_text(rng: random.Random, words: list[str]) -> str:
    text = rng.choice([" ", " ", ", ", "-", "_"]).join(words)
    return rng.choice([text, text, text.title()])


def generate(rng: random.Random) -> Iterator[str]:
    for size in range(40):
        vocabulary = rng.sample(WORDS, 4 + size // 3)
        lines = []
        for number in rng.sample(range(1, 30), 1 + size // 4):
            text = random_text(rng, rng.choices(vocabulary, k=rng.randint(0, 6)))
            lines.append(f"{rng.choice('ddD')}{number} {text}".strip())

        lines.append("---")
        unused = rng.sample(vocabulary, len(vocabulary))
        for _ in range(rng.randint(0, len(unused) // 4)):
            lines.append(" ".join(unused.pop() for _ in range(rng.randint(2, 3))))

        lines.append("---")
        for _ in range(1 + size // 6):
            words = rng.choices(vocabulary, k=rng.randint(1, 3))
            typed = [misspell(rng, word) if rng.random() < 0.6 else word for word in words]
            lines.append(random_text(rng, typed))
        yield "\n".join(lines) + "\n"
