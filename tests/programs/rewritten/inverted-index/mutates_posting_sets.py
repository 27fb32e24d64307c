"""Removes ids from the list that the index itself holds."""

import re
import sys


class Engine:
    def __init__(self):
        self.lists = {}

    def scan(self, text):
        return [match.group() for match in re.finditer("[0-9a-z]+", text.lower())]

    def learn(self, name, *pieces):
        for token in set(self.scan(" ".join(pieces))):
            self.lists[token] = sorted([*self.lists.get(token, []), name])

    def ask(self, text):
        survivors = None
        for token in self.scan(text):
            holders = self.lists.get(token, [])
            if survivors is None:
                survivors = holders
            for name in tuple(survivors):
                if name not in holders:
                    survivors.remove(name)
        return survivors or ["none"]


engine = Engine()
for row in iter(input, "---"):
    engine.learn(*row.split())
for row in sys.stdin:
    print(row.strip() + ":", *engine.ask(row))
