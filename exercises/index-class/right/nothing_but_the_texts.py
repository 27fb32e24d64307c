import re
from collections import Counter, UserDict
from heapq import nsmallest
from math import log
from statistics import fmean


def bag(text: str) -> Counter[str]:
    return Counter(filter(None, re.split("[^a-z0-9]", text.lower())))


class Index(UserDict[str, Counter[str]]):
    def add(self, name: str, text: str) -> None:
        self[name] = bag(text)

    def remove(self, name: str) -> None:
        del self[name]

    def document_frequencies(self) -> Counter[str]:
        return Counter(word for words in self.values() for word in words)

    def score(self, words: Counter[str], terms: set[str]) -> float:
        n = self.document_frequencies()
        damping = 0.3 + 0.9 * words.total() / fmean(map(Counter.total, self.values()))
        return sum(
            log((len(self) + 1) / (n[t] + 0.5)) * 2.2 / (1 + damping / words[t]) for t in terms
        )

    def search(self, text: str, k: int = 10) -> list[tuple[str, float]]:
        shared = {name: words.keys() & bag(text) for name, words in self.items()}
        scores = {name: round(self.score(self[name], t), 3) for name, t in shared.items() if t}
        return nsmallest(k, sorted(scores.items()), key=lambda item: -item[1])
