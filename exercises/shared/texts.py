"""Random text for the generators."""

import re
from random import Random

PLAIN = "reset password pass log login in mail error 404 app apps user name the a"
TRICKY = "log-in e-mail user_name café caf can't can ERR-404 v2 2.0 naïve app/login"
IDS = [f"{prefix}{number}" for prefix in ("d", "D", "faq-", "") for number in range(1, 13)]
JOINERS = (" ", " ", " ", ", ", "-", "_")

Collection = tuple[str, dict[str, str]]  # a query, and each document's text by its id


def as_input(*lines: str) -> str:
    return "".join(line.strip() + "\n" for line in lines)


def document_lines(texts: dict[str, str]) -> list[str]:
    return [f"{doc_id} {text}" for doc_id, text in texts.items()]


def random_text(
    rng: Random, vocabulary: list[str], length: int, joiners: tuple[str, ...] = JOINERS
) -> str:
    """Evenly chosen words, with one kind of joiner between them."""
    text = rng.choice(joiners).join(rng.choices(vocabulary, k=length))
    return rng.choice([text, text, text.title()])


def as_typed(rng: Random, words: list[str], marks: list[str]) -> str:
    """The words in mixed case, each followed by one of the marks."""
    styles = [str.lower] * 4 + [str.capitalize, str.upper]
    return " ".join(rng.choice(styles)(word) + rng.choice(marks) for word in words)


def phrase(rng: Random, vocabulary: list[str], length: int) -> str:
    # Uneven weights give common and rare words, as in real text.
    weights = [1 / rank for rank in range(1, len(vocabulary) + 1)]
    words = rng.choices(vocabulary, weights, k=length)
    return as_typed(rng, words, [""] * 8 + [",", ".", "?", "!"])


def words_and_ids(rng: Random, step: int) -> tuple[list[str], list[str]]:
    """Both grow with the step, which runs from 0 to 41."""
    vocabulary = rng.sample(PLAIN.split(), 2 + step // 4)
    vocabulary += rng.sample(TRICKY.split(), step // 6)
    return vocabulary, rng.sample(IDS, 1 + (step + 1) // 2)


def collection(rng: Random, step: int, vocabulary: list[str], ids: list[str]) -> Collection:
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


def scoring_input(rng: Random, step: int) -> str:
    """A query and documents, for a task that adds up parts weighted by idf."""
    while True:
        query, texts = collection(rng, step, *words_and_ids(rng, step))
        if not parts_can_cancel(query, texts):
            return as_input(query, *document_lines(texts))
