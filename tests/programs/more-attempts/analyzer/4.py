import re, sys

endings = ["sses", "ies", "ss", "s", "ing", "ed"]
becomes = ["ss", "y", "ss", "", "", ""]

def to_term(word):
    if re.search(r"\d", word):
        return word
    for i in range(6):
        if word.endswith(endings[i]):
            new = word.rstrip(endings[i]) + becomes[i]
            if len(new) >= 3:
                return new
    return word

first, *rest = sys.stdin.read().splitlines()
stop = first.split()
vocab = set()
for r in rest:
    name, _, txt = r.partition(" ")
    ws = [w for w in re.findall("[a-z0-9]+", txt.lower()) if w not in stop]
    vocab.update(ws)
    print(" ".join([name] + [to_term(w) for w in ws]))
print("---")

groups = {}
for w in sorted(vocab):
    groups[to_term(w)] = groups.get(to_term(w), []) + [w]
for k in sorted(groups):
    if len(groups[k]) > 1:
        print(k + ":", " ".join(groups[k]))
