import re
import sys
from collections import defaultdict
from string import ascii_lowercase

SHORTEST_TYPO = 4

Index = dict[str, set[str]]


def tokenize(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower())


def one_edit_away(word: str) -> set[str]:
    splits = [(word[:i], word[i:]) for i in range(len(word))]
    inserts = {left + new + right for left, right in splits for new in ascii_lowercase}
    appends = {word + new for new in ascii_lowercase}
    deletes = {left + right[1:] for left, right in splits}
    replaces = {left + new + right[1:] for left, right in splits for new in ascii_lowercase}
    swaps = {left + right[1] + right[0] + right[2:] for left, right in splits[:-1]}
    return inserts | appends | deletes | replaces | swaps


def mend(word: str, known: set[str], index: Index) -> str:
    if word in known or not word.isalpha() or len(word) < SHORTEST_TYPO:
        return word
    candidates = one_edit_away(word) & known
    return min(candidates, key=lambda other: (-len(index[other]), other), default=word)


def holding_any(words: list[str], index: Index) -> set[str]:
    return {doc_id for word in words for doc_id in index[word]}


def main() -> None:
    lines = sys.stdin.read().splitlines()
    first, second = [i for i, line in enumerate(lines) if line == "---"]

    index: Index = defaultdict(set)
    for line in lines[:first]:
        doc_id, _, text = line.partition(" ")
        for word in tokenize(text):
            index[word].add(doc_id)

    groups = [line.split() for line in lines[first + 1 : second]]
    synonyms = {word: group for group in groups for word in group}
    known = set(index) | set(synonyms)

    for query in lines[second + 1 :]:
        words = [mend(word, known, index) for word in tokenize(query)]
        matches = [holding_any(synonyms.get(word, [word]), index) for word in words]
        doc_ids = sorted(set.intersection(*matches))
        print(" ".join(words) + ":", " ".join(doc_ids) or "none")


main()
