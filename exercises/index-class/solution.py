import math
import re
from collections import Counter, defaultdict

K1 = 1.2
B = 0.75


def tokenize(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower())


class Index:
    def __init__(self) -> None:
        self.postings: dict[str, dict[str, int]] = {}  # word -> id -> frequency
        self.words: dict[str, list[str]] = {}  # id -> what removing it must undo
        self.total_length = 0

    def __len__(self) -> int:
        return len(self.words)

    def add(self, doc_id: str, text: str) -> None:
        if doc_id in self.words:
            self.remove(doc_id)
        words = tokenize(text)
        self.words[doc_id] = words
        self.total_length += len(words)
        for word, tf in Counter(words).items():
            self.postings.setdefault(word, {})[doc_id] = tf

    def remove(self, doc_id: str) -> None:
        words = self.words.pop(doc_id)
        self.total_length -= len(words)
        for word in set(words):
            del self.postings[word][doc_id]
            if not self.postings[word]:
                del self.postings[word]

    def document_frequencies(self) -> dict[str, int]:
        return {word: len(holders) for word, holders in self.postings.items()}

    def search(self, query: str, k: int = 10) -> list[tuple[str, float]]:
        total = len(self)
        if total == 0:
            return []
        average = self.total_length / total

        scores: dict[str, float] = defaultdict(float)
        for term in dict.fromkeys(tokenize(query)):
            holders = self.postings.get(term, {})
            n = len(holders)
            idf = math.log(1 + (total - n + 0.5) / (n + 0.5))
            for doc_id, tf in holders.items():
                norm = 1 - B + B * len(self.words[doc_id]) / average
                part = idf * tf * (K1 + 1) / (tf + K1 * norm)
                scores[doc_id] += part

        matches = [(doc_id, round(score, 3)) for doc_id, score in scores.items()]
        return sorted(matches, key=lambda match: (-match[1], match[0]))[:k]
