/** Browsers need a font with a MATH table to set formulas, and many devices have none. */

import { readFileSync } from "node:fs";
import subsetFont from "subset-font";

// Latin, Greek, the italic letters of variables, and the common operators and arrows.
const RANGES = [
  [0x20, 0x7e],
  [0x391, 0x3c9],
  [0x1d434, 0x1d467],
  [0x1d6fc, 0x1d714],
];
const SYMBOLS = "ℎ±×÷·⋅−∑∏∫√∞≈≠≤≥∈∉∩∪⊂⊆∅∣‖→←⇒…⋯′⌊⌋⌈⌉⟨⟩";

export const mathFont = {
  name: "math-font",
  setup(bundler) {
    bundler.onLoad({ filter: /\.woff2$/ }, async ({ path }) => {
      const codes = RANGES.flatMap(([from, to]) =>
        Array.from({ length: to - from + 1 }, (_, at) => from + at),
      );
      const text = String.fromCodePoint(...codes) + SYMBOLS;
      const options = { targetFormat: "woff2", noLayoutClosure: true };
      return { contents: await subsetFont(readFileSync(path), text, options), loader: "file" };
    });
  },
};
