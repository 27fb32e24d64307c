import sys

ALLOWED = "abcdefghijklmnopqrstuvwxyz0123456789"


def tokenize(text: str) -> list[str]:
    # Return the words of the text, in lower case.
    result = []
    current = ""
    for ch in text.strip().lower():
        if ch in ALLOWED:
            current += ch
        elif current != "":
            result.append(current)
            current = ""
    return result


for line in sys.stdin:
    words = tokenize(line)
    print(f"{len(words)}:", *words)
