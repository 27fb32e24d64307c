from collections import Counter

GROUPS = ["exact-token", "shared-keyword", "paraphrase"]


def checked_lines(text: str) -> list[str]:
    lines = text.removesuffix("\n").split("\n")
    for number, line in enumerate(lines, start=1):
        assert line.strip(), f"Line {number} is blank."
        assert line.isprintable(), f"Line {number} has a tab or another unprintable character."
        assert line == line.strip(), f"Line {number} starts or ends with a space."
    return lines


def check_documents(lines: list[str]) -> None:
    assert lines, "The input needs at least one document."
    for doc_id, count in Counter(line.split()[0] for line in lines).items():
        assert count == 1, f"The id {doc_id} is used by more than one document."


def check_queries(lines: list[str], doc_ids: set[str]) -> None:
    assert lines, "The input needs at least one query."
    for line in lines:
        group, _, rest = line.partition(" ")
        right_id, _, _ = rest.partition(" ")
        assert group in GROUPS, f'"{line}" must start with one of: {", ".join(GROUPS)}.'
        assert right_id in doc_ids, f'"{line}" needs one space and a document id after its group.'


def validate(text: str) -> None:
    lines = checked_lines(text)
    assert lines.count("---") == 1, "The input needs exactly one line that is just ---."
    separator = lines.index("---")
    check_documents(lines[:separator])
    check_queries(lines[separator + 1 :], {line.split()[0] for line in lines[:separator]})
