/** Browsers need a font with a MATH table to set formulas, and many devices have none. */

import { readFileSync } from "node:fs";
import subsetFont from "subset-font";

// Latin, Greek, the bold, italic, script and blackboard letters, and the common operators and arrows.
const RANGES = [
  [0x20, 0x7e],
  [0x391, 0x3c9],
  [0x1d400, 0x1d467],
  [0x1d49c, 0x1d4b5],
  [0x1d538, 0x1d550],
  [0x1d6fc, 0x1d714],
];
const LETTERS = "ℎℓℂℍℕℙℚℝℤℬℰℱℋℐℒℳℛ𝜕𝜖𝜙";
const SYMBOLS = "∀∃∇¬∧∨⊕∘∗∼≡∝⇔↦‾ˆ˜⏞⏟±×÷·⋅−∑∏∫√∞≈≠≤≥∈∉∩∪⊂⊆∅∣‖→←⇒…⋯′⌊⌋⌈⌉⟨⟩";

export const mathFont = {
  name: "math-font",
  setup(bundler) {
    bundler.onLoad({ filter: /stix.*\.woff2$/ }, async ({ path }) => {
      const codes = RANGES.flatMap(([from, to]) =>
        Array.from({ length: to - from + 1 }, (_, at) => from + at),
      );
      const text = String.fromCodePoint(...codes) + LETTERS + SYMBOLS;
      const options = { targetFormat: "woff2", noLayoutClosure: true };
      return { contents: await subsetFont(readFileSync(path), text, options), loader: "file" };
    });
  },
};
