/** The build leaves out the tables of the East Asian codecs: see `web/build/codec_tables.py`. */

import type { Module } from "pyodide/pyodide.asm.mjs";
import shim from "./codecs.wat";
import type { Library } from "./library.ts";

/** Every one of those codecs is made by this module. */
const MODULE = "_multibytecodec";

/**
 * Puts the tables back when that module is imported. A rewind takes both away together.
 * `inittab` is the index in `HEAP32` of the pointer to CPython's list of built-in modules.
 */
export function deferCodecTables(module: Module, inittab: number, library: Library): void {
  const { HEAP32, wasmTable } = module;
  const before = () => {
    for (const [address, bytes] of library.filesOf("codecs")) {
      module.HEAPU8.set(bytes, Number(address));
    }
  };
  for (let entry = (HEAP32[inittab] ?? 0) >>> 2; HEAP32[entry]; entry += 2) {
    const [name = 0, slot = 0] = HEAP32.subarray(entry);
    if (module.UTF8ToString(name) !== MODULE) continue;
    const env = { before, start: wasmTable.get(slot) };
    const wrapper = new WebAssembly.Instance(new WebAssembly.Module(shim), { env });
    wasmTable.set(slot, wrapper.exports.start);
    return;
  }
  throw new Error(`Pyodide has changed: it has no ${MODULE}`);
}
