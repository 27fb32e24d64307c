"""An ordinary little program, which a page runs to warm the browser's compiler before a check."""

import re
import sys


def words_of(text: str) -> list[str]:
    return re.findall(r"[a-z]+|[0-9]+", text.lower())


def shares(lines: list[str]) -> dict[str, float]:
    counts: dict[str, int] = {}
    for line in lines:
        for word in words_of(line):
            counts[word] = counts.get(word, 0) + 1
    total = sum(count for count in counts.values())
    return {word: count / total for word, count in counts.items() if total > 0}


if __name__ == "__main__":
    lines = [*sys.stdin.read().splitlines(), *(f"Line {n} of {n * n}" for n in range(60))]
    for word, share in sorted(shares(lines).items(), key=lambda pair: (-pair[1], pair[0]))[:9]:
        print(f"{word} {share:.3f}")
    for _ in range(4):
        with open(__file__) as file:
            compile(file.read(), __file__, "exec")
