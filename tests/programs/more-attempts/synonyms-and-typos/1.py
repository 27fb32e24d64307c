import re
import sys
from string import ascii_lowercase


def tokenize(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower())


def edits(word):
    out = set()
    for i in range(len(word) + 1):
        left, right = word[:i], word[i:]
        for c in ascii_lowercase:
            out.add(left + c + right)
            out.add(left + c + right[1:])
        out.add(left + right[1:])
    return out


lines = sys.stdin.read().splitlines()
first, second = [i for i, line in enumerate(lines) if line == "---"]

index = {}
for line in lines[:first]:
    doc_id, _, text = line.partition(" ")
    for w in tokenize(text):
        index.setdefault(w, set()).add(doc_id)
groups = [line.split() for line in lines[first + 1 : second]]
same = {w: g for g in groups for w in g}
known = set(index) | set(same)


def mend(word):
    if word in known or not word.isalpha() or len(word) < 4:
        return word
    options = edits(word) & known
    if not options:
        return word
    return min(options, key=lambda o: (-len(index.get(o, ())), o))


for query in lines[second + 1 :]:
    words = [mend(w) for w in tokenize(query)]
    sets = [{d for s in same.get(w, [w]) for d in index.get(s, ())} for w in words]
    ids = sorted(set.intersection(*sets))
    print(" ".join(words) + ": " + (" ".join(ids) or "none"))
