from collections.abc import Iterator
from random import Random

PLAIN = "reset password pass log login in mail error 404 app apps user name the a"
TRICKY = "log-in e-mail user_name café caf can't can ERR-404 v2 2.0 naïve app/login"
IDS = [f"{prefix}{number}" for prefix in ("d", "D", "faq-", "") for number in range(1, 13)]


def phrase(rng: Random, vocabulary: list[str], length: int) -> str:
    # Uneven weights give common and rare words, as in real text.
    weights = [1 / rank for rank in range(1, len(vocabulary) + 1)]
    styles = [str.lower] * 4 + [str.capitalize, str.upper]
    marks = [""] * 8 + [",", ".", "?", "!"]
    words = rng.choices(vocabulary, weights, k=length)
    return " ".join(rng.choice(styles)(word) + rng.choice(marks) for word in words)


def generate(rng: Random) -> Iterator[str]:
    for step in range(42):
        vocabulary = rng.sample(PLAIN.split(), 2 + step // 4)
        vocabulary += rng.sample(TRICKY.split(), step // 6)
        ids = rng.sample(IDS, 1 + (step + 1) // 2)
        query = phrase(rng, vocabulary, rng.randint(1, 2 + step // 6))
        if step % 5 == 4:
            query += " " + rng.choice([*ids, *PLAIN.split()])
        shortest = 0 if step % 4 == 3 else 1
        lines = [
            f"{doc_id} {phrase(rng, vocabulary, rng.randint(shortest, 3 + step // 4))}".strip()
            for doc_id in ids
        ]
        yield "\n".join([query, *lines]) + "\n"
