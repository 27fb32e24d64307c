import math
import re
import sys
from collections import defaultdict

WORD = re.compile(r"[a-z0-9]+")


def parse(line, w):
    key, _, rest = line.partition(" ")
    head, _, tail = rest.lower().partition("|")
    freq = defaultdict(float)
    length = 0
    for t in WORD.findall(head):
        freq[t] = w
        length += w
    for t in WORD.findall(tail):
        freq[t] += 1
        length += 1
    return key, freq, length


def main():
    first, second, *rest = sys.stdin.read().splitlines()
    docs = [parse(r, float(first)) for r in rest]
    avg = sum(d[2] for d in docs) / len(docs)
    result = defaultdict(float)
    for t in set(WORD.findall(second.lower())):
        found = [d for d in docs if t in d[1]]
        idf = math.log(1 + (len(docs) - len(found) + 0.5) / (len(found) + 0.5))
        for key, freq, length in found:
            norm = 1 - 0.75 + 0.75 * length / avg
            result[key] += idf * freq[t] * (1.2 + 1) / (freq[t] + 1.2 * norm)
    for key, value in sorted(result.items(), key=lambda kv: kv[1], reverse=True):
        print(f"{key} {value:.3f}")


if __name__ == "__main__":
    main()
