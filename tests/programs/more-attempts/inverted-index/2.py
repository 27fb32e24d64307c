import re, sys

def words(s):
    return set(re.findall('[a-z0-9]+', s.lower()))

docs = {}
reading_docs = True
for l in sys.stdin:
    l = l.rstrip('\n')
    if reading_docs and l == '---':
        reading_docs = False
    elif reading_docs:
        p = l.split(' ')
        docs[p[0]] = words(' '.join(p[1:]))
    else:
        q = words(l)
        ans = sorted(d for d in docs if all(w in docs[d] for w in q))
        print(l + ': ' + (' '.join(ans) or 'none'))
