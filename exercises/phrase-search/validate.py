import re

from legal import checked_ids, documents_and_queries, tokenize

MOST_LINES = 50  # of documents, and of queries
LONGEST_DOCUMENT = 60
LONGEST_PHRASE = 20


def check_size(lines: list[str], name: str, most_words: int) -> None:
    assert len(lines) <= MOST_LINES, f"The input may have at most {MOST_LINES} {name}."
    for line in lines:
        _, _, text = line.partition(" ")
        words = tokenize(text)
        assert len(words) <= most_words, f"The {name} may have at most {most_words} words each."


def check_queries(lines: list[str]) -> None:
    for line in lines:
        gap, _, phrase = line.partition(" ")
        assert re.fullmatch(r"[1-9]?[0-9]", gap), f'"{line}" must start with a gap from 0 to 99.'
        assert tokenize(phrase), f'"{line}" needs a word after the gap.'


def validate(text: str) -> None:
    documents, queries = documents_and_queries(text)
    checked_ids(documents)
    check_queries(queries)
    check_size(documents, "documents", LONGEST_DOCUMENT)
    check_size(queries, "phrases", LONGEST_PHRASE)
