/** Checks Pyodide's WebAssembly against imports.txt, and puts the functions of wrappers.wat in it. */

import { readFileSync } from "node:fs";
import loadWabt from "wabt";

const IMPORTS = "web/build/imports.txt";
const WRAPPERS = "web/build/wrappers.wat";
const PREAMBLE_BYTES = 8;
const SECTION = { types: 3, exports: 7, bodies: 10 };

/** The gate refuses what it does not know, so a renamed import would fail only in a run. */
function checkImports(module) {
  const listed = readFileSync(IMPORTS, "utf8");
  const expected = new Set(listed.replace(/#.*/g, "").match(/\S+/g));
  const actual = new Set(
    // The hundreds of WebGL functions are one entry: nothing can call them.
    WebAssembly.Module.imports(module).map(({ name }) =>
      name.replace(/^emscripten_gl[A-Z]\w*/, "emscripten_gl*"),
    ),
  );
  const changes = [
    ...[...actual].filter((name) => !expected.has(name)).map((name) => `${name} is new`),
    ...[...expected].filter((name) => !actual.has(name)).map((name) => `${name} is gone`),
  ];
  if (changes.length) {
    throw new Error(
      `Pyodide's imports have changed: ${changes.join(", ")}. ` +
        `Decide on each in web/sandbox/gate.ts, then update ${IMPORTS}.`,
    );
  }
}

/** Reads the binary format: https://webassembly.github.io/spec/core/binary/ */
class Reader {
  at = 0;

  constructor(bytes) {
    this.bytes = bytes;
  }

  number() {
    for (let value = 0, scale = 1; ; scale *= 128) {
      const byte = this.bytes[this.at++];
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  }

  sized() {
    const size = this.number();
    this.at += size;
    return this.bytes.subarray(this.at - size, this.at);
  }
}

const digits = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...digits(value >>> 7)]);
const number = (value) => Buffer.from(digits(value));
const sized = (bytes) => Buffer.concat([number(bytes.length), bytes]);
const vector = (items) => Buffer.concat([number(items.length), ...items]);

function sectionsOf(binary) {
  const reader = new Reader(binary.subarray(PREAMBLE_BYTES));
  const sections = [];
  while (reader.at < reader.bytes.length) {
    sections.push({ id: reader.number(), content: reader.sized() });
  }
  return sections;
}

function itemsOf(sections, wanted, read) {
  const reader = new Reader(sections.find(({ id }) => id === wanted).content);
  return Array.from({ length: reader.number() }, () => read(reader));
}

const bodiesOf = (sections) => itemsOf(sections, SECTION.bodies, (reader) => reader.sized());

function exportsOf(sections) {
  const entries = itemsOf(sections, SECTION.exports, (reader) => {
    const [name, _kind, index] = [reader.sized(), reader.number(), reader.number()];
    return [name.toString(), index];
  });
  return new Map(entries);
}

/** The wrappers' bodies, with each call given the index that it has in Pyodide. */
async function assemble(source, indexOf, firstFree) {
  let stock = firstFree - 1;
  const linked = source.replace(/\((func|call) \$(\w+)/g, (text, keyword, name) => {
    if (keyword === "call") return `(call ${name === "stock" ? stock : indexOf(name)}`;
    stock++;
    return text;
  });
  const { buffer } = (await loadWabt()).parseWat(WRAPPERS, linked).toBinary({});
  return bodiesOf(sectionsOf(buffer));
}

/** A replaced body moves to a new function at the end, so that no index changes. */
export async function buildWasm(binary) {
  const module = new WebAssembly.Module(binary);
  checkImports(module);
  const imported = WebAssembly.Module.imports(module).filter(({ kind }) => kind === "function");
  const sections = sectionsOf(binary);
  const types = itemsOf(sections, SECTION.types, (reader) => reader.number());
  const bodies = bodiesOf(sections);
  const exported = exportsOf(sections);
  const indexOf = (name) => {
    if (!exported.has(name)) throw new Error(`Pyodide has changed: it does not export ${name}`);
    return exported.get(name);
  };

  const source = readFileSync(WRAPPERS, "utf8");
  const wrappers = await assemble(source, indexOf, imported.length + bodies.length);
  for (const [, name] of source.matchAll(/\(func \$(\w+)/g)) {
    const place = indexOf(name) - imported.length;
    types.push(types[place]);
    bodies.push(bodies[place]);
    bodies[place] = wrappers.shift();
  }

  const changed = {
    [SECTION.types]: vector(types.map(number)),
    [SECTION.bodies]: vector(bodies.map(sized)),
  };
  const parts = sections.flatMap(({ id, content }) => [number(id), sized(changed[id] ?? content)]);
  const result = Buffer.concat([binary.subarray(0, PREAMBLE_BYTES), ...parts]);
  if (!WebAssembly.validate(result)) throw new Error(`${WRAPPERS} no longer fits Pyodide`);
  return result;
}
