from legal import checked_ids, checked_lines

# A sum can be halfway between two 6-decimal numbers only if some 60 + rank is a multiple of 128.
LONGEST_RANKING = 60


def validate(text: str) -> None:
    lines = checked_lines(text)
    checked_ids(lines, "ranking")
    for line in lines:
        engine, *ids = line.split(" ")
        assert all(ids), f"Separate the ids of {engine} by single spaces."
        assert len(set(ids)) == len(ids), f"{engine} ranks a document twice."
        assert len(ids) <= LONGEST_RANKING, f"{engine} ranks over {LONGEST_RANKING} documents."
