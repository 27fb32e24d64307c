/** Cuts from Pyodide's start-up the work that the runner does not need. */

import { readFileSync } from "node:fs";
import { minify } from "terser";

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
];

/** They make engines compile the function at once, and not parse it twice. Terser would drop them. */
const BRACKETS = [
  ["async function _createPyodideModule(", "export default (async function("],
  ["export default _createPyodideModule;", ");"],
];

/** What Emscripten offers C code of graphics, sound, windows and the network, and the bridge. */
const UNWANTED = new RegExp(
  "^(pyodide_js_init$|_?(emscripten_)?(gl(ew|ut|fw)?[A-Z]|egl[A-Z]|alc?[A-Z]|SDL_)|IMG_|Mix_|TTF_" +
    "|X[A-Z]|\\w+(RGBA|Color|Surface)$|_?emscripten_\\w*(webgl|websocket|wget|worker|_on_thread" +
    "|fullscreen|pointerlock|canvas|main_loop|gamepad|preload|script$|html5))",
);
const OFFERED = /(?<=var wasmImports=\{)[^}]+/;
const SIGNED = /(\w+)\.sig="\w+";/g;
const EXPORTED = /Module\["(\w+)"\]=/g;
/** A direct `eval` keeps every name alive. The sandbox refuses either kind. */
const DIRECT_EVAL = /(?<![.\w])eval\(/g;

/** Cuts each mention that keeps unused code alive, and lets Terser drop that code. */
async function withoutDeadCode(source) {
  const ours = readFileSync("web/sandbox/emscripten.d.ts", "utf8").match(/\w+/g);
  const read = new Set([...ours, ...source.match(/(?<=\.)\w+|(?<=")\w+(?="(?!\]=))/g)]);
  const offered = source
    .match(OFFERED)[0]
    .split(",")
    .filter((item) => !UNWANTED.test(item.split(":")[0]));
  const wanted = new Set(offered.map((item) => item.split(":").at(-1)));
  const cut = source
    .replace(OFFERED, offered.join())
    .replace(SIGNED, (statement, name) => (wanted.has(name) ? statement : ";"))
    .replace(EXPORTED, (assignment, name) => (read.has(name) ? assignment : ""))
    .replace(DIRECT_EVAL, "(0,eval)(");
  const compress = {
    defaults: false,
    unused: true,
    side_effects: true,
    pure_getters: true,
    passes: 2,
  };
  return (await minify(cut, { module: true, mangle: false, compress })).code;
}

function edited(source, edits) {
  return edits.reduce((text, [before, after]) => {
    const parts = text.split(before);
    if (parts.length !== 2) throw new Error(`Pyodide has changed: ${before} is not there once`);
    return parts.join(after);
  }, source);
}

export const trimEmscripten = {
  name: "trim-emscripten",
  setup(bundler) {
    bundler.onLoad({ filter: /pyodide\.asm\.mjs$/ }, async ({ path }) => {
      const trimmed = await withoutDeadCode(edited(readFileSync(path, "utf8"), EDITS));
      return { contents: edited(trimmed, BRACKETS) };
    });
  },
};
