/** Cuts from Pyodide's start-up the work that the runner does not need. */

import { readFileSync } from "node:fs";

const EDITS = [
  // The JavaScript half of the bridge to Python.
  ["pyodide_js_init();", ""],
  // Tables of 8,000 symbols, which only shared libraries use.
  [
    'mergeLibSymbols(wasmExports,"main");',
    'if(Module.linking)mergeLibSymbols(wasmExports,"main");',
  ],
  ["updateGOT(origExports);", "if(Module.linking)updateGOT(origExports);"],
  ["updateTableMap(0,wasmTable.length)", "if(Module.linking)updateTableMap(0,wasmTable.length)"],
  // Brackets make engines compile the function at once, and not parse it twice.
  ["async function _createPyodideModule(", "export default (async function("],
  ["export default _createPyodideModule;", ");"],
];

const BINDING = /(\w+)=Module\["\w+"\]=wasmExports\["\w+"\](?:\.value>>>0)?;/g;
/** A binding is named in its declaration, and twice in its assignment. */
const OWN_MENTIONS = 3;

/** Half of the file binds C symbols to variables that no JavaScript reads. */
function withoutUnusedBindings(source) {
  const mentions = new Map();
  for (const [word] of source.matchAll(/\w+/g)) mentions.set(word, (mentions.get(word) ?? 0) + 1);
  const unused = new Set();
  const trimmed = source.replace(BINDING, (binding, name) => {
    if (mentions.get(name) > OWN_MENTIONS) return binding;
    unused.add(name);
    return "";
  });
  return trimmed.replace(/,(\w+)(?=[,;])/g, (item, name) => (unused.has(name) ? "" : item));
}

export const trimEmscripten = {
  name: "trim-emscripten",
  setup(bundler) {
    bundler.onLoad({ filter: /pyodide\.asm\.mjs$/ }, ({ path }) => {
      let contents = readFileSync(path, "utf8");
      for (const [before, after] of EDITS) {
        const parts = contents.split(before);
        if (parts.length !== 2) throw new Error(`Pyodide has changed: ${before} is not there once`);
        contents = parts.join(after);
      }
      return { contents: withoutUnusedBindings(contents) };
    });
  },
};
