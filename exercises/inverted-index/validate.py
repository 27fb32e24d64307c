import re

from legal import checked_ids, checked_lines


def validate(text: str) -> None:
    lines = checked_lines(text)
    assert "---" in lines, "A line that is exactly --- must follow the documents."
    separator = lines.index("---")
    for doc_id in sorted(checked_ids(lines[:separator])):
        assert re.match("[A-Za-z0-9]", doc_id), f"The id {doc_id} must start with A-Z, a-z or 0-9."
    assert lines[separator + 1 :], "There must be at least one query after the --- line."
