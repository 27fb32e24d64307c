"""Moves the tables of the Chinese, Japanese and Korean codecs into a pack of their own.

They are a tenth of the WebAssembly's download. `web/sandbox/codecs.ts` puts them back when a
program needs them. This runs in stock Pyodide, and its value is their ranges in memory.
"""

import ctypes
import importlib
import json
from collections.abc import Iterator
from pathlib import Path

from drillpad.sandbox.pack import write_pack

MODULES = ("_codecs_cn", "_codecs_hk", "_codecs_jp", "_codecs_kr", "_codecs_tw")
# Its rows are of another shape.
PAIRS = "__map_jisx0213_pair"
USUAL_BYTES = range(500_000, 1_000_000)


class Row(ctypes.Structure):
    """`dbcs_index` and `unim_index` in CPython's cjkcodecs.h: two bytes for each code."""

    _fields_ = (("address", ctypes.c_size_t), ("first", ctypes.c_ubyte), ("last", ctypes.c_ubyte))


class Map(ctypes.Structure):
    """`dbcs_map`."""

    _fields_ = (
        ("charset", ctypes.c_char_p),
        ("encoding", ctypes.POINTER(Row * 256)),
        ("decoding", ctypes.POINTER(Row * 256)),
    )


def maps() -> Iterator[Map]:
    pointer_in = ctypes.pythonapi.PyCapsule_GetPointer
    pointer_in.argtypes, pointer_in.restype = (ctypes.py_object, ctypes.c_char_p), ctypes.c_size_t
    for module in MODULES:
        for name, capsule in vars(importlib.import_module(module)).items():
            if name.startswith("__map_") and name != PAIRS:
                yield Map.from_address(pointer_in(capsule, b"multibytecodec.map"))


def ranges() -> list[tuple[int, int]]:
    """Rows that touch are joined."""
    tables = (table for one in maps() for table in (one.encoding, one.decoding) if table)
    rows = (row for table in tables for row in table.contents if row.address)
    joined: list[tuple[int, int]] = []
    for start, end in sorted({(r.address, r.address + 2 * (r.last - r.first + 1)) for r in rows}):
        if joined and start <= joined[-1][1]:
            start, earlier_end = joined.pop()
            end = max(end, earlier_end)
        joined.append((start, end))
    return joined


def main() -> str:
    found = ranges()
    files = {f"codecs/{start}": ctypes.string_at(start, end - start) for start, end in found}
    if (size := sum(map(len, files.values()))) not in USUAL_BYTES:
        raise SystemExit(f"Pyodide has changed: its codecs' tables take {size} bytes")
    Path("/out/codecs.pack").write_bytes(write_pack(files))
    return json.dumps(found)


main()
