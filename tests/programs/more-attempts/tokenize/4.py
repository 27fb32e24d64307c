import re
import sys

PATTERN = re.compile("[a-z]+|[0-9]+")


def main():
    data = sys.stdin.read().splitlines()
    for row in data:
        tokens = PATTERN.findall(row.lower())
        if not tokens:
            print("0:")
        else:
            print("{}: {}".format(len(tokens), " ".join(tokens)))


if __name__ == "__main__":
    main()
