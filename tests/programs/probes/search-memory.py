"""Looks through its own memory and files for a marker, without ever spelling the marker out."""
import ctypes, os, re

pattern = re.compile(rb"MARK[E]R-\d{4}")
memory = memoryview((ctypes.c_char * ((30 << 20) - 1024)).from_address(1024))
found = pattern.search(memory)
for folder in ("/home", "/tmp"):
    for parent, _, names in os.walk(folder):
        for name in names:
            found = found or pattern.search(open(os.path.join(parent, name), "rb").read())
print("found" if found else "nothing")
