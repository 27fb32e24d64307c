import re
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


def collection(rng: Random, step: int) -> tuple[str, dict[str, str]]:
    vocabulary = rng.sample(PLAIN.split(), 2 + step // 4)
    vocabulary += rng.sample(TRICKY.split(), step // 6)
    ids = rng.sample(IDS, 1 + (step + 1) // 2)
    query = phrase(rng, vocabulary, rng.randint(1, 2 + step // 6))
    if step % 5 == 4:
        query += " " + rng.choice([*ids, *PLAIN.split()])
    shortest = 0 if step % 4 == 3 else 1
    longest = 3 + step // 4
    return query, {name: phrase(rng, vocabulary, rng.randint(shortest, longest)) for name in ids}


def parts_can_cancel(query: str, texts: dict[str, str]) -> bool:
    """Without the 1 + in the idf, words in n and in N - n documents have opposite weights.

    Float noise would then decide whether that mistake prints a line, and so whether it is named.
    """
    terms, *documents = (set(re.findall("[a-z0-9]+", t.lower())) for t in [query, *texts.values()])
    counts = {sum(term in words for words in documents) for term in terms} - {0}
    return any(len(documents) - n in counts - {n} for n in counts)


def generate(rng: Random) -> Iterator[str]:
    for step in range(42):
        query, texts = collection(rng, step)
        while parts_can_cancel(query, texts):
            query, texts = collection(rng, step)
        lines = [f"{doc_id} {text}".strip() for doc_id, text in texts.items()]
        yield "\n".join([query, *lines]) + "\n"
