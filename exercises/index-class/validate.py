from legal import try_statements


class Index:
    def __len__(self) -> int:
        return 0

    def add(self, doc_id: object, text: object, /) -> None:
        self.remove(doc_id)
        assert isinstance(text, str), "A text must be a string."

    def remove(self, doc_id: object, /) -> None:
        assert isinstance(doc_id, str) and doc_id, "An id must be a string that is not empty."

    def document_frequencies(self) -> dict[str, int]:
        return {}

    def search(self, query: object, /, k: object = 10) -> list[tuple[str, float]]:
        assert isinstance(query, str), "A query must be a string."
        assert type(k) is int and k >= 1, "k must be a whole number, at least 1."
        return []


def validate(text: str) -> None:
    # No score sits on a rounding boundary: a positive sum of such logarithms is irrational.
    try_statements(text, Index=Index)
