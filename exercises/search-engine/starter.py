import re
import sys

K1 = 1.2
B = 0.75


def tokenize(text: str) -> list[str]:
    return re.findall(r"[a-z0-9]+", text.lower())


lines = sys.stdin.read().splitlines()
separator = lines.index("---")

for line in lines[:separator]:
    doc_id, _, text = line.partition(" ")
    words = tokenize(text)
    # Add the document to the index.

for number, line in enumerate(lines[separator + 1 :], start=1):
    judged, _, query = line.partition("|")
    relevant = judged.split()
    # Find the top 10 and measure it.
    print(f"{number}: none")

print("MRR 0.0000")
print("nDCG@10 0.0000")
