/** Starts Python, once, so that no device has to. */

import { Engine, GUEST, MAIN } from "../sandbox/engine.ts";
import { HOME } from "../sandbox/files.ts";
import { type FetchPack, Library } from "../sandbox/library.ts";
import type { Bytes } from "../sandbox/protocol.ts";
import { pack } from "../sandbox/snapshot.ts";

/** Pyodide's `main` only starts the interpreter. `Py_RunMain` later runs what the arguments say. */
function main(engine: Engine, ...args: string[]): void {
  const argv = engine.c("calloc", args.length + 1, 4);
  const pointers = args.map((text) => engine.module.stringToNewUTF8(text));
  engine.module.HEAP32.set(pointers, argv >>> 2);
  const said = engine.listen();
  try {
    engine.c("__main_argc_argv", args.length, argv);
  } catch (error) {
    throw said() ? new Error(said()) : error;
  }
}

export async function takeSnapshot(
  wasm: WebAssembly.Module,
  fetchPack: FetchPack,
  hashSeed: number,
): Promise<Bytes> {
  const library = await Library.open(fetchPack, ["started"]);
  const engine = await Engine.load(wasm, library);
  // Without time or chance, every build gives the same file, and browsers keep their copy.
  engine.host = {
    ...engine.host,
    clock: () => 0,
    sleepClock: () => 0,
    random: (into) => into.fill(0),
  };
  const before = engine.module.HEAPU8.slice();
  const PYTHONPATH = library.standard;
  Object.assign(engine.module.ENV, {
    HOME,
    LANG: "C.UTF-8",
    PYTHONPATH,
    PYTHONHASHSEED: `${hashSeed}`,
  });
  engine.c("__wasm_call_ctors");
  main(engine, "python3", MAIN);
  const facts = JSON.parse(engine.call(GUEST, "boot"));
  // This wipes the stack.
  engine.rewind(engine.checkpoint());
  return pack(facts, before, engine.module.HEAPU8);
}
