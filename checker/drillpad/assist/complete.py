"""Names to offer at the cursor. It reads words, so that it works on unfinished programs."""

import builtins
import keyword
import re
from collections.abc import Mapping, Sequence

_NOT_CODE = re.compile(r'''"""[\s\S]*?"""|'(?:\\.|[^\\'\n])*'|"(?:\\.|[^\\"\n])*"|#.*''')
_NAME = re.compile(r"(?<![\w.])[^\W\d]\w*")
_ATTRIBUTE = re.compile(r"\.([^\W\d]\w*)")
_METHODS = {name for kind in (str, list, dict, set) for name in dir(kind)}


def complete(before: str, after: str, library: Mapping[str, Sequence[str]]) -> list[str]:
    """`before` ends where the word being typed starts, and `after` starts where it ends."""
    line = before.rpartition("\n")[2][-200:]
    code = _NOT_CODE.sub(" ", f"{before} {after}")
    if match := re.match(r"\s*from\s+([\w.]+)\s+import\b", line):
        return list(library.get(match[1], ()))
    if re.match(r"\s*(import|from)\s+([\w.]+\s*,\s*)*$", line):
        return list(library)
    if match := re.search(r"([\w.]*)\.$", line):
        if match[1][:1].isdigit():
            return []
        aliases = {alias: name for name, alias in re.findall(r"([\w.]+) +as +(\w+)", code)}
        module: str = aliases.get(match[1]) or match[1]
        imported = re.search(rf"\bimport\b.*\b{re.escape(module.partition('.')[0])}\b", code)
        if imported and module in library:
            return list(library[module])
        streams = {"read", "readline", "readlines", "write"} if module.startswith("sys.") else set()
        names = streams or {*_METHODS, *_ATTRIBUTE.findall(code)}
    else:
        names = {*_NAME.findall(code), *dir(builtins), *keyword.kwlist}
    return sorted(name for name in names if not name.startswith("__"))
