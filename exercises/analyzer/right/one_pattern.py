"""States the whole stemmer as one regular expression and groups sorted pairs."""

import itertools
import re
import sys

STEMMER = re.compile(
    r"([a-z]+ss)(?:es)?|([a-z]{2,})ies|([a-z]{3,})s|([a-z]{3,})ing|([a-z]{3,})ed",
)


def term_of(word: str) -> str:
    match = STEMMER.fullmatch(word)
    if match is None or match.lastindex is None:
        return word
    return match[match.lastindex] + ("y" if match.lastindex == 2 else "")


stop_words, *rows = [line.split() for line in sys.stdin]
pairs = []
for name, *fields in rows:
    pieces = re.split(r"[^a-z0-9]", " ".join(fields).lower())
    found = [(term_of(piece), piece) for piece in pieces if piece and piece not in stop_words]
    pairs += found
    print(" ".join([name] + [term for term, _ in found]))

print("---")
for term, group in itertools.groupby(sorted(set(pairs)), key=lambda pair: pair[0]):
    words = [word for _, word in group]
    if words[1:]:
        print(term + ": " + " ".join(words))
