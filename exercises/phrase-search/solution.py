import re
import sys
from collections import defaultdict

Postings = dict[str, list[int]]  # document id -> positions, in increasing order


def tokenize(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower())


def build_index(documents: list[str]) -> dict[str, Postings]:
    index: dict[str, Postings] = defaultdict(dict)
    for line in documents:
        doc_id, _, text = line.partition(" ")
        for position, word in enumerate(tokenize(text)):
            index[word].setdefault(doc_id, []).append(position)
    return index


def followed_by(first: Postings, rest: Postings, gap: int) -> Postings:
    """Keep the positions in `first` that have a position in `rest` close behind them."""
    kept: Postings = {}
    for doc_id in first.keys() & rest.keys():
        for position in first[doc_id]:
            if any(position < later <= position + gap + 1 for later in rest[doc_id]):
                kept.setdefault(doc_id, []).append(position)
    return kept


def find_starts(phrase: list[str], gap: int, index: dict[str, Postings]) -> Postings:
    # Going from the last word to the first leaves the positions where matches start.
    starts = index[phrase[-1]]
    for word in reversed(phrase[:-1]):
        starts = followed_by(index[word], starts, gap)
    return starts


def main() -> None:
    lines = sys.stdin.read().splitlines()
    separator = lines.index("---")
    index = build_index(lines[:separator])

    for query in lines[separator + 1 :]:
        gap, _, phrase = query.partition(" ")
        starts = find_starts(tokenize(phrase), int(gap), index)
        hits = [doc_id + "@" + ",".join(map(str, starts[doc_id])) for doc_id in sorted(starts)]
        print(f"{query}:", " ".join(hits) or "none")


main()
