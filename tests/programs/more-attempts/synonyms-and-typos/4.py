import re
import sys
from collections import defaultdict

LETTERS = [chr(c) for c in range(97, 123)]


def tokenize(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower())


def neighbours(word):
    # inserts
    for i in range(len(word)):
        for letter in LETTERS:
            yield word[:i] + letter + word[i:]
    # deletes and replaces
    for i in range(len(word)):
        yield word[:i] + word[i + 1 :]
        for letter in LETTERS:
            yield word[:i] + letter + word[i + 1 :]
    # swaps
    for i in range(len(word) - 1):
        chars = list(word)
        chars[i], chars[i + 1] = chars[i + 1], chars[i]
        yield "".join(chars)


lines = sys.stdin.read().splitlines()
first, second = [i for i, line in enumerate(lines) if line == "---"]

postings = defaultdict(set)
for line in lines[:first]:
    doc_id, _, text = line.partition(" ")
    for word in tokenize(text):
        postings[word].add(doc_id)
group_of = {}
for line in lines[first + 1 : second]:
    for word in line.split():
        group_of[word] = line.split()
vocabulary = set(postings) | set(group_of)

for query in lines[second + 1 :]:
    mended = []
    for word in tokenize(query):
        if word not in vocabulary and word.isalpha() and len(word) > 3:
            choices = sorted(n for n in neighbours(word) if n in vocabulary)
            choices.sort(key=lambda n: -len(postings[n]))
            if choices:
                word = choices[0]
        mended.append(word)
    result = None
    for word in mended:
        ids = set()
        for other in group_of.get(word, [word]):
            ids |= postings[other]
        result = ids if result is None else result & ids
    print(" ".join(mended) + ":", " ".join(sorted(result)) or "none")
