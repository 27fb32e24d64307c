"""Collects small letters and digits by hand, and treats capitals as separators."""

import math


def scan(text):
    tokens = []
    current = ""
    for char in text + " ":
        if "a" <= char <= "z" or "0" <= char <= "9":
            current = current + char
        elif current != "":
            tokens.append(current)
            current = ""
    return tokens


need = scan(input())
names = []
pages = []
size = 0
try:
    while True:
        row = input()
        names.append(row.split(" ")[0])
        pages.append(scan(row[len(names[-1]) :]))
        size = size + len(pages[-1])
except EOFError:
    pass

values = [0] * len(pages)
for i in range(len(need)):
    if need[i] in need[:i]:
        continue
    holders = [j for j in range(len(pages)) if need[i] in pages[j]]
    rarity = math.log(1 + (len(pages) - len(holders) + 0.5) / (len(holders) + 0.5))
    for j in holders:
        count = pages[j].count(need[i])
        bottom = count + 1.2 * (0.25 + 0.75 * len(pages[j]) / (size / len(pages)))
        values[j] = values[j] + rarity * count * 2.2 / bottom
while max(values) > 0:
    best = values.index(max(values))
    print(names[best], format(values[best], ".3f"))
    values[best] = 0
