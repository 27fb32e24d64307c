"""Scores document by document, and reads each rank off a sorted list."""

import math
import re
import sys


def words(fields: list[str]) -> list[str]:
    return re.sub("[^a-z0-9]", " ", " ".join(fields).lower()).split()


rows = [line.split() for line in sys.stdin]
cut = rows.index(["---"])
texts = {name: words(fields) for name, *fields in rows[:cut]}
total = sum(map(len, texts.values()))


def ranking(query: list[str], right: str, b: float) -> list[tuple[float, bool]]:
    """Best first. Among equal scores the right document sorts last."""
    entries = []
    for name, text in texts.items():
        parts = []
        for term in sorted(set(query) & set(text)):
            n = sum(term in other for other in texts.values())
            norm = 1 + b * (len(text) * len(texts) / total - 1)
            parts.append(
                math.log((len(texts) + 1) / (n + 0.5)) / (1 + 1.2 * norm / text.count(term))
            )
        if parts:
            entries.append((float(f"{2.2 * math.fsum(parts):.3f}"), name != right))
    return sorted(entries, reverse=True)


def place(entries: list[tuple[float, bool]]) -> str:
    return next((str(i + 1) for i, (_, other) in enumerate(entries) if not other), "none")


results = []
saved = ""
for number, (kind, right, *fields) in enumerate(rows[cut + 1 :], 1):
    entries = ranking(words(fields), right, 0.75)
    results.append((kind, place(entries), len(entries)))
    print(f"{number}: rank {place(entries)} top {entries[0][0] if entries else 0:.3f}")
    if kind == "paraphrase" and place(entries) != "1":
        sweep = {place(ranking(words(fields), right, step * 0.1)) for step in range(11)}
        saved += f" {number}" if "1" in sweep else ""

for kind in ("exact-token", "shared-keyword", "paraphrase"):
    places = [rank for group, rank, _ in results if group == kind]
    print(f"{kind}: {places.count('1')}/{len(places)}")
print(f"all zero: {sum(matches == 0 for _, _, matches in results)}")
print("rescued:" + (saved or " none"))
