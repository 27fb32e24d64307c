/** The build leaves large tables of characters out of the WebAssembly: see `web/build/tables.py`. */

import type { Module } from "pyodide/pyodide.asm.mjs";
import type { Library } from "./library.ts";
import shim from "./tables.wat";

/** The pack of tables that each built-in module reads. The first makes every East Asian codec. */
const PACKS = { _multibytecodec: "codecs", unicodedata: "unicode" };

/** `inittab` is the index in `HEAP32` of the pointer to CPython's list of built-in modules. */
function starterOf(name: string, module: Module, inittab: number): number {
  const { HEAP32 } = module;
  for (let entry = (HEAP32[inittab] ?? 0) >>> 2; HEAP32[entry]; entry += 2) {
    const [text = 0, slot = 0] = HEAP32.subarray(entry);
    if (module.UTF8ToString(text) === name) return slot;
  }
  throw new Error(`Pyodide has changed: it has no ${name}`);
}

/** Puts a module's tables back when it is imported. A rewind takes both away together. */
export function deferTables(module: Module, inittab: number, library: Library): void {
  const wrapper = new WebAssembly.Module(shim);
  for (const [name, pack] of Object.entries(PACKS)) {
    const before = () => {
      for (const [address, bytes] of library.filesOf(pack))
        module.HEAPU8.set(bytes, Number(address));
    };
    const slot = starterOf(name, module, inittab);
    const env = { before, start: module.wasmTable.get(slot) };
    module.wasmTable.set(slot, new WebAssembly.Instance(wrapper, { env }).exports.start);
  }
}
