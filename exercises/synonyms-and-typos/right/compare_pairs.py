"""Compares the typo with each known word, and rewrites synonyms to one spelling."""

import re
import sys


def is_one_edit(typo: str, word: str) -> bool:
    a, b = typo, word
    while a and a[:1] == b[:1]:
        a, b = a[1:], b[1:]
    swapped = a[:2] == b[:2][::-1] and a[2:] == b[2:]
    return word.isalpha() and (a[1:] == b or a == b[1:] or a[1:] == b[1:] or swapped)


sections: list[list[list[str]]] = [[]]
names = []
for row in sys.stdin:
    if row.strip() == "---":
        sections.append([])
        continue
    fields = row.split()
    if len(sections) == 1:
        names.append(fields.pop(0))
    sections[-1].append(re.findall("[a-z0-9]+", " ".join(fields).lower()))

texts, groups, queries = sections
spelling = {word: word for text in texts for word in text}
spelling.update((word, group[0]) for group in groups for word in group)
by_preference = sorted(sorted(spelling), key=lambda w: sum(w in t for t in texts), reverse=True)

for query in queries:
    for i, typed in enumerate(query):
        if typed not in spelling and re.fullmatch("[a-z]{4,}", typed):
            query[i] = next((w for w in by_preference if is_one_edit(typed, w)), typed)
    wanted = {spelling.get(word) for word in query}
    hits = [name for i, name in enumerate(names) if wanted <= {spelling[w] for w in texts[i]}]
    print(" ".join(query) + ":", " ".join(sorted(hits)) if hits else "none")
