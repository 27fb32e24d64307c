import sys
from fractions import Fraction

rankings = [line.split()[1:] for line in sys.stdin]


def millionths(doc_id: str) -> int:
    shares = [Fraction(1, 61 + ids.index(doc_id)) for ids in rankings if doc_id in ids]
    return round(sum(shares) * 1_000_000)


documents = sorted(set().union(*rankings))
documents.sort(key=millionths, reverse=True)  # stable, so ties stay in order of id
lines = ["{} {}.{:06}".format(name, *divmod(millionths(name), 1_000_000)) for name in documents]
print("\n".join(lines) or "none")
