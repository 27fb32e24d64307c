/** The script of the sandboxed frame, which has no origin and no network. It only keeps workers. */

import { compile } from "./bytes.ts";

export type ToFrame =
  | { type: "ping" }
  | { type: "script" | "wasm"; data: Blob }
  /** Comes with the port on which the worker talks to the page. */
  | { type: "spawn"; id: number }
  | { type: "kill"; id: number };

export type FromFrame =
  | { type: "loaded" }
  /** The host's policy, which this frame inherits, forbids something that Python needs. */
  | { type: "refused" }
  | { type: "error"; id: number; reason: string };

const workers = new Map<number, Worker>();
const tell = (message: FromFrame) => parent.postMessage(message, "*");
let scriptUrl = "";
let onCompiling = (_module: Promise<WebAssembly.Module>) => {};
// Compiled once, so that every worker shares the machine code.
const wasm = new Promise<WebAssembly.Module>((resolve) => {
  onCompiling = resolve;
});

async function spawn(id: number, ports: readonly MessagePort[]): Promise<void> {
  const worker = new Worker(scriptUrl);
  workers.set(id, worker);
  worker.onerror = (event) => {
    event.preventDefault();
    tell({ type: "error", id, reason: event.message ?? "" });
  };
  worker.postMessage(null, [...ports]);
  worker.postMessage(await wasm);
}

function obey({ source, data: message, ports }: MessageEvent<ToFrame>): unknown {
  if (source !== parent) return;
  switch (message.type) {
    case "ping":
      return tell({ type: "loaded" });
    case "script":
      scriptUrl = URL.createObjectURL(message.data.slice(0, undefined, "text/javascript"));
      return;
    case "wasm":
      return onCompiling(compile(message.data));
    case "spawn":
      return spawn(message.id, ports).catch((error) =>
        tell({ type: "error", id: message.id, reason: String(error) }),
      );
    case "kill":
      workers.get(message.id)?.terminate();
      return workers.delete(message.id);
  }
}

addEventListener("securitypolicyviolation", ({ disposition }) => {
  if (disposition === "enforce") tell({ type: "refused" });
});
// Only then is this frame's own policy sure to be in force, and workers inherit it.
addEventListener("DOMContentLoaded", () => {
  self.onmessage = obey;
  tell({ type: "loaded" });
});
