import sys


def tokenize(text: str) -> list[str]:
    # Return the words of the text, in lower case.
    return []


for line in sys.stdin:
    words = tokenize(line)
    print(f"{len(words)}:", *words)
