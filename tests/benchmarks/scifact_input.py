"""Turns a copy of the SciFact collection into an input for the search-engine exercise."""

from collections import defaultdict
from pathlib import Path


def search_engine_input(folder: Path) -> str:
    """Read `docs.txt` and `queries.txt` (`id text`) and `qrels.txt` (`query 0 document grade`)."""

    def read_lines(name: str) -> list[str]:
        text = (folder / name).read_text(encoding="utf-8")
        # A few abstracts hold control characters, which the exercise refuses. A space
        # separates words just as they do, so no score changes.
        spaces = {ord(char): " " for char in set(text) - {"\n"} if not char.isprintable()}
        return [line.strip() for line in text.translate(spaces).split("\n") if line.strip()]

    relevant: defaultdict[str, list[str]] = defaultdict(list)
    for line in read_lines("qrels.txt"):
        query_id, _, doc_id, grade = line.split()
        if int(grade) > 0:
            relevant[query_id].append(doc_id)

    lines = [*read_lines("docs.txt"), "---"]
    for line in read_lines("queries.txt"):
        query_id, _, claim = line.partition(" ")
        if query_id in relevant:
            lines.append(f"{' '.join(relevant[query_id])} | {claim}")
    return "\n".join(lines) + "\n"
