"""Moves the tables of `unicodedata` and of the East Asian codecs into packs of their own.

They are a fifth of the WebAssembly's download. `web/sandbox/tables.ts` puts them back when a
program needs them. This runs in stock Pyodide, and its value is their ranges in memory.
"""

import ctypes
import importlib
import json
from collections.abc import Iterator
from pathlib import Path

from drillpad.sandbox.pack import write_pack

CODECS = ("_codecs_cn", "_codecs_hk", "_codecs_jp", "_codecs_kr", "_codecs_tw")
# Its rows are of another shape.
PAIRS = "__map_jisx0213_pair"
USUAL_BYTES = range(500_000, 1_000_000)

# Of the next module's constants, no more than this can lie before its docstring.
MARGIN_BYTES = 4096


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


class Definition(ctypes.Structure):
    """The start of `PyModuleDef`."""

    _fields_ = (("base", ctypes.c_size_t * 5), ("name", ctypes.c_char_p), ("doc", ctypes.c_size_t))


def maps() -> Iterator[Map]:
    pointer_in = ctypes.pythonapi.PyCapsule_GetPointer
    pointer_in.argtypes, pointer_in.restype = (ctypes.py_object, ctypes.c_char_p), ctypes.c_size_t
    for module in CODECS:
        for name, capsule in vars(importlib.import_module(module)).items():
            if name.startswith("__map_") and name != PAIRS:
                yield Map.from_address(pointer_in(capsule, b"multibytecodec.map"))


def codec_ranges() -> list[tuple[int, int]]:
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


def docstring_address(module: str) -> int:
    definition_of = ctypes.pythonapi.PyModule_GetDef
    definition_of.argtypes, definition_of.restype = (ctypes.py_object,), ctypes.POINTER(Definition)
    address: int = definition_of(importlib.import_module(module)).contents.doc
    return address


def unicode_ranges() -> list[tuple[int, int]]:
    """The linker keeps each module's constants together, and those of `fcntl` come next."""
    return [(docstring_address("unicodedata"), docstring_address("fcntl") - MARGIN_BYTES)]


def main() -> str:
    packs = {"codecs": codec_ranges(), "unicode": unicode_ranges()}
    for name, ranges in packs.items():
        if (size := sum(end - start for start, end in ranges)) not in USUAL_BYTES:
            raise SystemExit(f"Pyodide has changed: its {name} tables take {size} bytes")
        files = {f"{name}/{start}": ctypes.string_at(start, end - start) for start, end in ranges}
        Path(f"/out/{name}.pack").write_bytes(write_pack(files))
    return json.dumps([one for ranges in packs.values() for one in ranges])


main()
