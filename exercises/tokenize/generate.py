from collections.abc import Iterator
from random import Random

PLAIN = "reset password the a I page error 404 mp3 link your quiz"
TRICKY = "sign-in user_name café can't ERR-4471 2.0 naïve and/or (beta) $19 --- ... 東京"


def line(rng: Random, length: int) -> str:
    styles = [str.lower] * 3 + [str.capitalize, str.upper]
    marks = [""] * 6 + [",", ".", "?", "!"]
    pieces = rng.choices(PLAIN.split() * 2 + TRICKY.split(), k=length)
    return " ".join(rng.choice(styles)(piece) + rng.choice(marks) for piece in pieces)


def generate(rng: Random) -> Iterator[str]:
    for step in range(42):
        lines = [line(rng, rng.randint(1, 2 + step // 5)) for _ in range(2 + step // 3)]
        yield "\n".join(lines) + "\n"
