"""Switches to queries at the first line that has three hyphens somewhere."""

import re
import sys


def answers(rows):
    pages = {}
    asking = False
    for row in rows:
        if asking:
            need = re.findall("[a-z0-9]+", row.lower())
            hits = sorted(pages) if need else []
            for token in need:
                hits = [name for name in hits if token in pages[name]]
            yield row + ": " + (" ".join(hits) or "none")
        elif row.find("---") >= 0:
            asking = True
        else:
            name, *rest = row.split()
            pages[name] = re.findall("[a-z0-9]+", " ".join(rest).lower())


print("\n".join(answers(row.strip() for row in sys.stdin)))
