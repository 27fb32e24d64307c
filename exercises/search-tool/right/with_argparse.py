import argparse
import sys
from pathlib import Path

import bm25


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser()
    parser.add_argument("collection", type=Path)
    parser.add_argument("run", type=Path)
    parser.add_argument("--top", type=int, default=10)
    parser.add_argument("--name", default="bm25")
    options = parser.parse_args()
    if options.top < 1:
        parser.error("--top must be at least 1")
    return options


def texts_by_id(content: str) -> dict[str, str]:
    texts = {}
    for line in content.splitlines():
        key, _, text = line.partition(" ")
        texts[key] = text
    return texts


def main() -> None:
    options = read_options()
    if not options.collection.exists():
        sys.exit(f"{options.collection}: no such file")
    documents = texts_by_id(options.collection.read_text(encoding="utf-8"))
    queries = texts_by_id(sys.stdin.read())

    with options.run.open("w", encoding="utf-8") as run:
        for query_id, query in queries.items():
            scores = bm25.scores(query, documents)
            ranking = sorted(scores, key=lambda doc_id: (-round(scores[doc_id], 4), doc_id))
            for rank, doc_id in enumerate(ranking[: options.top], start=1):
                print(query_id, "Q0", doc_id, rank, f"{scores[doc_id]:.4f}", options.name, file=run)


main()
