from legal import checked_ids, documents_and_queries

GROUPS = ["exact-token", "shared-keyword", "paraphrase"]


def check_queries(lines: list[str], doc_ids: set[str]) -> None:
    for line in lines:
        group, _, rest = line.partition(" ")
        right_id, _, _ = rest.partition(" ")
        assert group in GROUPS, f'"{line}" must start with one of: {", ".join(GROUPS)}.'
        assert right_id in doc_ids, f'"{line}" needs one space and a document id after its group.'


def validate(text: str) -> None:
    documents, queries = documents_and_queries(text)
    check_queries(queries, checked_ids(documents))
