import re
import sys


def tokenize(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower())


def build_index(documents: list[str]) -> dict[str, set[str]]:
    """Map each word to the ids of the documents that hold it."""
    index: dict[str, set[str]] = {}
    for line in documents:
        doc_id, _, text = line.partition(" ")
        for word in tokenize(text):
            index.setdefault(word, set()).add(doc_id)
    return index


def search(index: dict[str, set[str]], query: str) -> set[str]:
    """Find the ids of the documents that hold every word of the query."""
    words = tokenize(query)
    if not words:
        return set()
    postings = [index.get(word, set()) for word in words]
    return set.intersection(*postings)


def main() -> None:
    lines = sys.stdin.read().splitlines()
    separator = lines.index("---")
    documents, queries = lines[:separator], lines[separator + 1 :]
    index = build_index(documents)
    for query in queries:
        ids = sorted(search(index, query))
        answer = " ".join(ids) if ids else "none"
        print(f"{query}: {answer}")


main()
