import string
import sys


def tokenize(text: str) -> list[str]:
    text = text.lower()
    text = text.replace("'", "")
    for p in string.punctuation:
        text = text.replace(p, " ")
    return text.split()


for line in sys.stdin:
    words = tokenize(line)
    print(f"{len(words)}:", *words)
