/** What a runner starts from: the lean module, and Python as it is once it has started. */

import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { leanWasm } from "./lean.mjs";
import { importRuntime } from "./scripts.mjs";

/** As in `drillpad/sandbox/host/assets.py`. */
const HASH_SEEDS = [1, 2, 3];

export async function buildStart(assets, out) {
  const whole = readFileSync(`${assets}/python/whole.wasm`);
  const script = readFileSync(`${assets}/runtime/worker.js`, "utf8");
  writeFileSync(`${out}/lean.wasm`, leanWasm(whole, script));

  const { takeSnapshot } = await importRuntime("web/build/snapshot.ts");
  const module = await WebAssembly.compile(whole);
  const fetchPack = async (name) => new Blob([readFileSync(`${assets}/python/${name}.pack`)]);
  // The file system stamps its files with this, and Python remembers some of the stamps.
  const { now } = Date;
  Date.now = () => 0;
  for (const seed of HASH_SEEDS) {
    const snapshot = await takeSnapshot(module, fetchPack, seed);
    writeFileSync(`${out}/snapshot${seed}.pack`, gzipSync(snapshot, { level: 9 }));
  }
  Date.now = now;
}
