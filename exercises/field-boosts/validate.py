import re

from legal import checked_ids, checked_lines


def validate(text: str) -> None:
    lines = checked_lines(text)
    boost, documents = lines[0], lines[2:]
    assert re.fullmatch(r"[0-9]+(\.[0-9]+)?", boost), "The first line must be a number like 2.5."
    assert 0.1 <= float(boost) <= 100, "The boost must be from 0.1 to 100."
    checked_ids(documents)
    for line in documents:
        doc_id, _, fields = line.partition(" ")
        assert "|" not in doc_id, f'The line "{line}" must start with an id that has no | in it.'
        assert "|" in fields, f"Document {doc_id} needs a | between its title and its body."
