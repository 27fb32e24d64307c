"""Walks through the characters, without a regular expression."""

import sys

for line in sys.stdin.read().splitlines():
    count = 0
    shown = ""
    inside_word = False
    for char in line.lower():
        belongs = "a" <= char <= "z" or "0" <= char <= "9"
        if belongs and not inside_word:
            count += 1
            shown += " "
        if belongs:
            shown += char
        inside_word = belongs
    print(str(count) + ":" + shown)
