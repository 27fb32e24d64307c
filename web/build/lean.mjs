/**
 * The WebAssembly module without the third of it that few programs use.
 *
 * Every function keeps its index and every byte of data its address, so one snapshot fits both
 * modules. A function that is left out traps, and the runner replays the program in the whole module.
 */

import {
  bodiesOf,
  exportsOf,
  importedFunctions,
  indexer,
  number,
  rewritten,
  SECTION,
  sectionsOf,
  sized,
  vector,
} from "./binary.mjs";

/** The linker keeps a library's functions together. These are the first and last export of each. */
const LIBRARIES = {
  "the bridge to JavaScript": ["JsBuffer_CopyIntoMemoryView", "python2js_init"],
  "CPython's own tests": ["PyInit_xxsubtype", "PyInit__testclinic_limited"],
  "libffi, xz, SQLite, Zstandard and bzip2": ["ffi_prep_cif", "BZ2_hbCreateDecodeTables"],
};
/** Only packages use the C++ library. */
const IS_CPP = /^_Z/;
/** The linker shares equal functions between libraries, and imports ask a library for its version. */
const SMALL_BYTES = 64;
const FUNCTION = 0;
/** No locals, `unreachable`, `end`. */
const TRAP = Buffer.from([0, 0, 0x0b]);
const USUAL_SAVING = [2_000_000, 3_500_000];

/** `script` is the runtime's, and names every export that is needed. */
export function leanWasm(whole, script) {
  const sections = sectionsOf(whole);
  const first = importedFunctions(new WebAssembly.Module(whole));
  const exports = exportsOf(sections);
  const ranges = Object.values(LIBRARIES).map((ends) => ends.map(indexer(sections)));
  const cpp = exports.filter(({ name, kind }) => kind === FUNCTION && IS_CPP.test(name));
  const cppIndices = new Set(cpp.map(({ index }) => index));
  const isRare = (index) =>
    cppIndices.has(index) || ranges.some(([start, end]) => start <= index && index <= end);
  const bodies = bodiesOf(sections).map((body, at) =>
    body.length > SMALL_BYTES && isRare(first + at) ? TRAP : body,
  );

  const named = new Set(script.match(/\w+/g));
  const needed = exports
    .filter(({ name }) => named.has(name))
    .map(({ name, kind, index }) =>
      Buffer.concat([sized(Buffer.from(name)), number(kind), number(index)]),
    );

  const lean = Buffer.concat([
    rewritten(whole, {
      [SECTION.bodies]: vector(bodies.map(sized)),
      [SECTION.exports]: vector(needed),
    }),
    // How the runner knows it.
    number(SECTION.custom),
    sized(sized(Buffer.from("lean"))),
  ]);
  const [least, most] = USUAL_SAVING;
  const saved = whole.length - lean.length;
  if (saved < least || saved > most) {
    throw new Error(`Pyodide has changed: its rarely used code takes ${saved} bytes`);
  }
  return lean;
}
