import math
import re
import sys
from collections import defaultdict
from collections.abc import Iterable

K1 = 1.2
B = 0.75
TOP = 10
WORD = re.compile(r"[a-z0-9]+")


def tokenize(text: str) -> list[str]:
    return WORD.findall(text.lower())


class Index:
    def __init__(self, documents: list[str]) -> None:
        self.postings: dict[str, dict[str, int]] = defaultdict(dict)  # word -> id -> frequency
        self.lengths: dict[str, int] = {}
        for line in documents:
            doc_id, _, text = line.partition(" ")
            words = tokenize(text)
            self.lengths[doc_id] = len(words)
            for word in words:
                holders = self.postings[word]
                holders[doc_id] = holders.get(doc_id, 0) + 1
        self.average_length = sum(self.lengths.values()) / len(documents)

    def search(self, query: str) -> list[str]:
        scores: dict[str, float] = defaultdict(float)
        for term in set(tokenize(query)):
            holders = self.postings[term]
            idf = math.log(1 + (len(self.lengths) - len(holders) + 0.5) / (len(holders) + 0.5))
            for doc_id, tf in holders.items():
                norm = 1 - B + B * self.lengths[doc_id] / self.average_length
                scores[doc_id] += idf * tf * (K1 + 1) / (tf + K1 * norm)
        # Rounding keeps the last bits of a float from deciding a tie.
        return sorted(scores, key=lambda doc_id: (-round(scores[doc_id], 3), doc_id))[:TOP]


def gain(ranks: Iterable[int]) -> float:
    return sum(1 / math.log2(rank + 1) for rank in ranks)


def main() -> None:
    lines = sys.stdin.read().splitlines()
    separator = lines.index("---")
    index = Index(lines[:separator])
    queries = lines[separator + 1 :]

    total_reciprocal_rank = total_ndcg = 0.0
    for number, line in enumerate(queries, start=1):
        judged, _, query = line.partition("|")
        relevant = judged.split()
        top = index.search(query)
        print(f"{number}:", " ".join(top) or "none")

        hits = [rank for rank, doc_id in enumerate(top, start=1) if doc_id in relevant]
        ideal = range(1, min(len(relevant), TOP) + 1)
        if hits:
            total_reciprocal_rank += 1 / hits[0]
            total_ndcg += gain(hits) / gain(ideal)

    print(f"MRR {total_reciprocal_rank / len(queries):.4f}")
    print(f"nDCG@10 {total_ndcg / len(queries):.4f}")


main()
