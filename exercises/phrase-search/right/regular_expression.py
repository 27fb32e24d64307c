"""Uses no index: turns each query into a look-ahead pattern over the normalised text."""

import re
import sys

texts = {}
while (row := input()) != "---":
    name, *fields = row.split()
    texts[name] = "".join(f"<{word}>" for word in re.findall("[a-z0-9]+", " ".join(fields).lower()))

for row in sys.stdin:
    gap, *phrase = re.findall("[a-z0-9]+", row.lower())
    filler = "(?:<[a-z0-9]+>){0," + gap + "}"
    pattern = re.compile("(?=" + filler.join(f"<{word}>" for word in phrase) + ")")
    answer = ""
    for name, text in sorted(texts.items()):
        places = [str(text.count("<", 0, match.start())) for match in pattern.finditer(text)]
        if places:
            answer += f" {name}@{','.join(places)}"
    print(row.rstrip("\n") + ":" + (answer or " none"))
