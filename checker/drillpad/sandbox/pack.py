"""Packs: the runner's library archives. Also used inside Pyodide when the package is built.

A pack is gzipped whole. It holds a line of JSON, `{path: [pack, offset, size]}`, then the files'
bytes. An empty pack name means this pack. Another name lets the runner know of a file before it has
the pack that holds it.
"""

import gzip
import importlib.util
import json
import marshal
import re
from collections.abc import Mapping

# The runner's Python. The build fails if Pyodide's is another.
PYTHON_VERSION = "3.14"
PYTHON = f"python{PYTHON_VERSION}"
SITE_PACKAGES = f"{PYTHON}/site-packages"
# Programs see a 64-bit sys.maxsize, but libraries pass it to C.
MAXSIZE_EDITS = {
    rb"(?<![\w.])_?sys\.maxsize\b(?! =[^=])": b"0x7FFFFFFF",
    rb"from sys import maxsize\n": b"maxsize = 0x7FFFFFFF\n",
}

Index = dict[str, tuple[str, int, int]]


def index_of(files: Mapping[str, bytes], pack: str = "") -> Index:
    index: Index = {}
    offset = 0
    for path, content in files.items():
        index[path] = (pack, offset, len(content))
        offset += len(content)
    return index


def write_pack(files: Mapping[str, bytes], index: Index | None = None) -> bytes:
    header = json.dumps(index_of(files) if index is None else index, separators=(",", ":"))
    return gzip.compress(b"".join([header.encode(), b"\n", *files.values()]), 6, mtime=0)


def compile_module(source: bytes, path: str) -> bytes:
    """The `.pyc` of a library module. Call it in the runtime's Python, for the right bytecode."""
    for pattern, replacement in MAXSIZE_EDITS.items():
        source = re.sub(pattern, replacement, source)
    code = compile(source, f"/lib/{path}", "exec", dont_inherit=True)
    return importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def compile_modules(sources: dict[str, str]) -> dict[str, str]:
    """Bytecode for a package's modules, as Latin-1 text both ways. Skips any with bad syntax."""
    compiled = {}
    for path, source in sources.items():
        try:
            compiled[path] = compile_module(source.encode("latin-1"), path).decode("latin-1")
        except SyntaxError:
            continue
    return compiled
