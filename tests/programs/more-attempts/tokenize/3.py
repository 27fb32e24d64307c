while True:
    try:
        s = input()
    except EOFError:
        break
    s = s.lower()
    s2 = ""
    for i in range(len(s)):
        if s[i].isalnum():
            s2 = s2 + s[i]
        else:
            s2 = s2 + " "
    arr = s2.strip().split(" ")
    out = str(len(arr)) + ":"
    for w in arr:
        out = out + " " + w
    print(out)
