import argparse
import sys

import bm25

parser = argparse.ArgumentParser()
parser.add_argument("collection")
parser.add_argument("run")
# Add the two options.
options = parser.parse_args()

documents: dict[str, str] = {}
# Read the collection into it.

for line in sys.stdin.read().splitlines():
    query_id, _, query = line.partition(" ")
    scores = bm25.scores(query, documents)
    # Write the best matches to the run file.
