import sys
from collections import defaultdict

K = 60


def fuse(rankings: dict[str, list[str]]) -> dict[str, float]:
    scores: dict[str, float] = defaultdict(float)
    for engine in rankings:
        for rank, doc_id in enumerate(rankings[engine], start=1):
            share = 1 / (K + rank)
            scores[doc_id] += share
    return scores


def main() -> None:
    rankings = {}
    for line in sys.stdin.read().splitlines():
        engine, *ids = line.split()
        rankings[engine] = ids

    scores = fuse(rankings)
    # Rounding keeps the last bits of a float from deciding a tie.
    for doc_id in sorted(scores, key=lambda doc_id: (-round(scores[doc_id], 6), doc_id)):
        print(f"{doc_id} {scores[doc_id]:.6f}")
    if not scores:
        print("none")


main()
