import sys
import re


def get_words(t):
    return [w for w in re.split("[^a-z0-9]", t.lower()) if w != ""]


def search(index, query):
    result = None
    for w in get_words(query):
        ids = index.get(w, [])
        if not result:
            result = list(ids)
        else:
            result = [x for x in result if x in ids]
    if not result:
        return "none"
    result.sort()
    return " ".join(result)


lines = sys.stdin.read().splitlines()
k = lines.index("---")
index = {}
for i in range(k):
    doc_id, _, text = lines[i].partition(" ")
    for w in set(get_words(text)):
        if w not in index:
            index[w] = []
        index[w].append(doc_id)

for i in range(k + 1, len(lines)):
    print(lines[i] + ": " + search(index, lines[i]))
