import re
import sys

for line in sys.stdin:
    found = re.findall(r"\w+", line.lower())
    print(str(len(found)) + ":", *found)
