import re

K1 = 1.2
B = 0.75


def tokenize(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower())


class Index:
    def __init__(self) -> None:
        """Set up what an empty index stores."""

    def __len__(self) -> int:
        return 0

    def add(self, doc_id: str, text: str) -> None:
        """Add a document, or replace the one with this id."""

    def remove(self, doc_id: str) -> None:
        """Leave no trace of a document."""

    def document_frequencies(self) -> dict[str, int]:
        return {}

    def search(self, query: str, k: int = 10) -> list[tuple[str, float]]:
        return []
