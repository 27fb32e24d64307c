import getopt
import sys
from pathlib import Path
from typing import NamedTuple, NoReturn

import bm25


class Options(NamedTuple):
    collection: Path
    run: Path
    top: int
    name: str


def refuse_arguments(reason: str) -> NoReturn:
    print(reason, file=sys.stderr)
    sys.exit(2)


def read_options() -> Options:
    try:
        pairs, (collection, run) = getopt.gnu_getopt(sys.argv[1:], "", ["top=", "name="])
        given = dict(pairs)
        top = int(given.get("--top", 10))
    except (getopt.GetoptError, ValueError):
        refuse_arguments("usage: search.py COLLECTION RUN [--top K] [--name NAME]")
    if top < 1:
        refuse_arguments("--top must be at least 1")
    return Options(Path(collection), Path(run), top, given.get("--name", "bm25"))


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
