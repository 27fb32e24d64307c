import sys

K = 60

for line in sys.stdin.read().splitlines():
    engine, *ids = line.split()
    # Give each document its share.

# Print the documents, best first.
