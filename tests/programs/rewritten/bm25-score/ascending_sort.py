"""Pops scores off a min-heap, so the lowest comes first."""

import heapq
import re
import sys
from math import log

scan = re.compile("[a-z0-9]+").findall
need = set(scan(input().lower()))
pages = {name: scan(" ".join(rest).lower()) for name, *rest in map(str.split, sys.stdin)}
size = sum(map(len, pages.values()))
heap = []
for name, page in pages.items():
    value = 0
    for token in need.intersection(page):
        holders = len([other for other in pages.values() if token in other])
        damping = 0.3 + 0.9 * len(page) * len(pages) / size
        value += 2.2 * log((len(pages) + 1) / (holders + 0.5)) / (1 + damping / page.count(token))
    if value:
        heapq.heappush(heap, (value, name))
while heap:
    value, name = heapq.heappop(heap)
    print(name, format(value, ".3f"))
