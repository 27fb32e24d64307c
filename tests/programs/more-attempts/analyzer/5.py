import re
import sys


def tokenize(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower())


def stem(word: str) -> str:
    if any(ch.isdigit() for ch in word):
        return word
    if word.endswith("sses") and len(word[:-2]) >= 3:
        return word[:-2]
    if word.endswith("ies") and len(word[:-3] + "y") >= 3:
        return word[:-3] + "y"
    if word.endswith("ss"):
        return word
    if word.endswith("s") and len(word[:-1]) >= 3:
        return word[:-1]
    if word.endswith("ing") and len(word[:-3]) >= 3:
        return word[:-3]
    if word.endswith("ed") and len(word[:-2]) >= 3:
        return word[:-2]
    return word


stop_words = input()
came_from = {}

for line in sys.stdin.read().splitlines():
    doc_id, _, text = line.partition(" ")
    result = doc_id
    for word in tokenize(text):
        if word not in stop_words:
            s = stem(word)
            result += " " + s
            if s not in came_from:
                came_from[s] = set()
            came_from[s].add(word)
    print(result)

print("---")
for s in came_from:
    if len(came_from[s]) >= 2:
        print(s + ":", " ".join(sorted(came_from[s])))
