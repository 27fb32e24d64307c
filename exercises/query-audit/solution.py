import math
import re
import sys
from collections import Counter, defaultdict

K1 = 1.2
B = 0.75
B_CHOICES = [tenths / 10 for tenths in range(11)]
GROUPS = ["exact-token", "shared-keyword", "paraphrase"]

Documents = dict[str, Counter[str]]


def tokenize(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower())


def bm25(query: str, documents: Documents, b: float) -> dict[str, float]:
    """Return the rounded scores of the documents that match."""
    average_length = sum(words.total() for words in documents.values()) / len(documents)
    scores: dict[str, float] = defaultdict(float)
    for term in set(tokenize(query)):
        holders = {doc_id: words for doc_id, words in documents.items() if term in words}
        idf = math.log(1 + (len(documents) - len(holders) + 0.5) / (len(holders) + 0.5))
        for doc_id, words in holders.items():
            norm = 1 - b + b * words.total() / average_length
            scores[doc_id] += idf * words[term] * (K1 + 1) / (words[term] + K1 * norm)
    return {doc_id: round(score, 3) for doc_id, score in scores.items()}


def rank_of(right_id: str, scores: dict[str, float]) -> int | None:
    if right_id not in scores:
        return None
    return sum(score >= scores[right_id] for score in scores.values())


def some_b_wins(right_id: str, query: str, documents: Documents) -> bool:
    return any(rank_of(right_id, bm25(query, documents, b)) == 1 for b in B_CHOICES)


def audit(queries: list[str], documents: Documents) -> None:
    ranks: dict[str, list[int | None]] = {group: [] for group in GROUPS}
    all_zero = 0
    rescued = []
    for number, line in enumerate(queries, start=1):
        group, _, rest = line.partition(" ")
        right_id, _, query = rest.partition(" ")
        scores = bm25(query, documents, B)
        rank = rank_of(right_id, scores)
        print(f"{number}: rank {rank or 'none'} top {max(scores.values(), default=0):.3f}")

        ranks[group].append(rank)
        if not scores:
            all_zero += 1
        if group == "paraphrase" and rank != 1 and some_b_wins(right_id, query, documents):
            rescued.append(str(number))

    for group in GROUPS:
        print(f"{group}: {ranks[group].count(1)}/{len(ranks[group])}")
    print("all zero:", all_zero)
    print("rescued:", " ".join(rescued) or "none")


def main() -> None:
    lines = sys.stdin.read().splitlines()
    separator = lines.index("---")
    documents = {}
    for line in lines[:separator]:
        doc_id, _, text = line.partition(" ")
        documents[doc_id] = Counter(tokenize(text))
    audit(lines[separator + 1 :], documents)


main()
