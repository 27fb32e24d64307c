/** Reads and writes WebAssembly: https://webassembly.github.io/spec/core/binary/ */

const PREAMBLE_BYTES = 8;
export const SECTION = { custom: 0, types: 3, exports: 7, bodies: 10, data: 11, dataCount: 12 };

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

export const digits = (value) =>
  value < 128 ? [value] : [(value & 127) | 128, ...digits(value >>> 7)];
export const number = (value) => Buffer.from(digits(value));
export const sized = (bytes) => Buffer.concat([number(bytes.length), bytes]);
export const vector = (items) => Buffer.concat([number(items.length), ...items]);

export function sectionsOf(binary) {
  const reader = new Reader(binary.subarray(PREAMBLE_BYTES));
  const sections = [];
  while (reader.at < reader.bytes.length) {
    sections.push({ id: reader.number(), content: reader.sized() });
  }
  return sections;
}

export function itemsOf(sections, wanted, read) {
  const reader = new Reader(sections.find(({ id }) => id === wanted).content);
  return Array.from({ length: reader.number() }, () => read(reader));
}

export const bodiesOf = (sections) => itemsOf(sections, SECTION.bodies, (reader) => reader.sized());

export const exportsOf = (sections) =>
  itemsOf(sections, SECTION.exports, (reader) => ({
    name: reader.sized().toString(),
    kind: reader.number(),
    index: reader.number(),
  }));

/** Imported functions come first in the numbering. */
export const importedFunctions = (module) =>
  WebAssembly.Module.imports(module).filter(({ kind }) => kind === "function").length;

/** Gives a function from an export's name to its index. */
export function indexer(sections) {
  const indices = new Map(exportsOf(sections).map(({ name, index }) => [name, index]));
  return (name) => {
    if (!indices.has(name)) throw new Error(`Pyodide has changed: it does not export ${name}`);
    return indices.get(name);
  };
}

/** `changed` holds new content by section id. */
export function rewritten(binary, changed) {
  const parts = sectionsOf(binary).flatMap(({ id, content }) => [
    number(id),
    sized(changed[id] ?? content),
  ]);
  return Buffer.concat([binary.subarray(0, PREAMBLE_BYTES), ...parts]);
}
