from collections.abc import Iterator
from random import Random

PLAIN = "reset password pass log login in mail error 404 app apps user name the a"
TRICKY = "log-in e-mail user_name café caf can't can ERR-404 v2 2.0 naïve app/login"
IDS = [f"{prefix}{number}" for prefix in ("d", "D", "faq-", "") for number in (1, 2, 9, 10, 21)]


def phrase(rng: Random, words: list[str]) -> str:
    styles = [str.lower] * 4 + [str.capitalize, str.upper]
    marks = [""] * 20 + [",", ".", "?", "!"] * 2 + [" ---"]
    return " ".join(rng.choice(styles)(word) + rng.choice(marks) for word in words)


def query(rng: Random, documents: dict[str, list[str]], vocabulary: list[str]) -> str:
    doc_id = rng.choice(list(documents))
    # Words taken from one document make sure that many queries match.
    words = rng.choices(documents[doc_id] or vocabulary, k=rng.randint(1, 3))
    roll = rng.random()
    if roll < 0.05:
        return rng.choice(["?", "...", "é", "---"])
    if roll < 0.1:
        return doc_id
    if roll < 0.35:
        words.insert(rng.randint(0, len(words)), rng.choice(vocabulary + PLAIN.split()))
    return phrase(rng, words)


def generate(rng: Random) -> Iterator[str]:
    for step in range(42):
        vocabulary = rng.sample(PLAIN.split(), 3 + step // 5)
        vocabulary += rng.sample(TRICKY.split(), step // 6)
        documents = {
            doc_id: rng.choices(vocabulary, k=rng.randint(0 if step > 12 else 1, 3 + step // 6))
            for doc_id in rng.sample(IDS, 1 + (step + 1) // 3)
        }
        lines = [f"{doc_id} {phrase(rng, words)}".strip() for doc_id, words in documents.items()]
        queries = [query(rng, documents, vocabulary) for _ in range(1 + step // 3)]
        yield "\n".join([*lines, "---", *queries]) + "\n"
