"""Goes document by document, and keeps everything but the logarithm as exact fractions."""

import math
import re
import sys
from fractions import Fraction


def words(text: str) -> list[str]:
    return re.sub("[^a-z0-9]", " ", text.lower()).split()


head, query, *rest = sys.stdin.read().strip().split("\n")
w = Fraction(head)
pages = []
for row in rest:
    front, back = row.split("|", 1)
    name, *title_fields = front.split()
    pages.append((name, words(" ".join(title_fields)), words(back)))

total = sum(w * len(title) + len(body) for _, title, body in pages)
ranking = []
for name, title, body in pages:
    parts = []
    for term in set(title + body).intersection(words(query)):
        n = sum(term in t or term in b for _, t, b in pages)
        f = w * title.count(term) + body.count(term)
        relative_length = (w * len(title) + len(body)) * len(pages) / total
        weight = 22 * f / (10 * f + 3 + 9 * relative_length)
        parts.append((math.log(len(pages) + 1) - math.log(n + 0.5)) * weight)
    if parts:
        ranking.append((math.fsum(parts), name))

for score, name in sorted(ranking, reverse=True):
    print(name, format(score, ".3f"))
