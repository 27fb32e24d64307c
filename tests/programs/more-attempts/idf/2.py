import sys, re
from math import log

q = input()
texts = [l.rstrip("\n").partition(" ")[2].lower() for l in sys.stdin]
total = len(texts)

for w in dict.fromkeys(re.findall("[a-z0-9]+", q.lower())):
    c = len([t for t in texts if w in t])
    print("%s %d %.3f" % (w, c, log(1 + (total - c + .5) / (c + .5))))
