import re
import sys


def tokenize(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower())


def main() -> None:
    for line in sys.stdin:
        words = tokenize(line)
        print(f"{len(words)}:", *words)


main()
