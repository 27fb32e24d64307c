import math
import re

query = input().lower()
docs = []
while True:
    try:
        parts = input().split()
    except EOFError:
        break
    if len(parts) < 2:
        continue
    body = " ".join(parts[1:]).lower()
    docs.append(re.findall(r"[a-z0-9]+", body))

qw = re.findall(r"[a-z0-9]+", query)
for i in range(len(qw)):
    cnt = 0
    for j in range(len(docs)):
        if qw[i] in docs[j]:
            cnt = cnt + 1
    top = len(docs) - cnt + 0.5
    bottom = cnt + 0.5
    print(qw[i], cnt, format(math.log(1 + top / bottom), ".3f"))
