/**
 * Everything the interpreter can ask of JavaScript. An import that is not listed here ends the
 * run, so a program holds no JavaScript object and cannot leave one behind. The build holds the
 * imports to `web/build/imports.txt`, so that none can come or go unnoticed.
 */

import type { Module } from "pyodide/pyodide.asm.mjs";
import { Exit, Halt } from "./interrupts.ts";
import tickShim from "./tick.wat";

/** What the current run decides. */
export interface Host {
  /** Called regularly from the evaluation loop. Returns a signal to deliver, or 0. */
  tick(): number;
  /** Milliseconds, for the busy loop that sleeping is. */
  sleepClock(): number;
  /** Milliseconds, as the program reads them. */
  clock(wall: boolean): number;
  random(into: Uint8Array<ArrayBuffer>): void;
  grow(bytes: number): void;
  /** The program was refused something; said only if it then fails. */
  note(limit: string): void;
  /** No program has run yet. Shared libraries load only now: the loader outlives a rewind. */
  booting: boolean;
}

export interface Gate {
  /** ctypes has been imported, so a program may have written anywhere in the heap. */
  hasRawMemoryAccess: boolean;
  /** How many checks for signals go by before the next `tick`. */
  skips: WebAssembly.Global<"i32">;
}

type Import = ((...args: never[]) => unknown) & { sig?: string };
export type Imports = Record<string, Import>;

const KEPT = new RegExp(
  "^(fd_|environ_|__syscall_|_m(map|unmap|sync)_js|_(gmtime|timegm)_js" +
    "|emscripten_get_heap_max|emscripten_runtime_keepalive_push|_emscripten_get_progname" +
    "|_PyEM_TrampolineCall_JS|ffi_call_js|_try_|_maybe_)",
);
const EACCES = 2;
const EAI_FAIL = -4;

export function guard(
  imports: Imports,
  wasm: WebAssembly.Module,
  module: () => Module,
  host: () => Host,
): Gate {
  const env = { tick: () => host().tick() };
  const { tick, skips } = new WebAssembly.Instance(new WebAssembly.Module(tickShim), { env })
    .exports;
  const gate = { hasRawMemoryAccess: false, skips: skips as Gate["skips"] };
  const stock = { ...imports } as Record<string, (...args: unknown[]) => number>;
  const call = (name: string, ...args: unknown[]) => stock[name]?.(...args);
  const refuse = (limit: string) => (): never => {
    throw new Halt("crash", limit);
  };
  const offline = (result: number) => () => {
    host().note("network");
    return result;
  };
  const exit = (status: number): never => {
    throw new Exit(status & 0xff);
  };
  const own: Imports = {
    exit,
    proc_exit: exit,
    _Py_CheckEmscriptenSignals_Helper: tick as Import,
    _Py_emscripten_runtime: () => module().stringToNewUTF8("Drillpad"),
    emscripten_get_now: () => host().sleepClock(),
    emscripten_date_now: () => host().clock(true),
    clock_time_get(id: number, _precision: bigint, result: number) {
      module().HEAP64[result >>> 3] = BigInt(Math.round(host().clock(id === 0) * 1e6));
      return 0;
    },
    clock_res_get(_id: number, result: number) {
      module().HEAP64[result >>> 3] = 1000n;
      return 0;
    },
    random_get(start: number, size: number) {
      host().random(module().HEAPU8.subarray(start >>> 0, (start >>> 0) + size));
      return 0;
    },
    emscripten_resize_heap(bytes: number) {
      host().grow(bytes >>> 0);
      return call("emscripten_resize_heap", bytes);
    },
    // Local time is UTC on every device, so that verdicts do not depend on where the learner is.
    _tzset_js(_offset: number, _daylight: number, standard: number, summer: number) {
      for (const name of [standard, summer]) module().HEAPU8.set([85, 84, 67, 0], name);
    },
    _localtime_js(time: bigint, result: number) {
      module().HEAPU8.fill(0, result + 32, result + 40);
      return call("_gmtime_js", time, result);
    },
    _mktime_js: (time: number) => call("_timegm_js", time),
    __syscall_socket: offline(-EACCES),
    getaddrinfo: offline(EAI_FAIL),
    _emscripten_system: refuse("processes"),
    // Importing ctypes allocates one. The stock version would take a table slot on every run.
    ffi_closure_alloc_js(size: number) {
      gate.hasRawMemoryAccess = true;
      return module()._malloc(size);
    },
    ffi_closure_free_js: () => {},
    _dlsym_js: (handle: number, symbol: number, index: number) =>
      module().UTF8ToString(symbol).startsWith("PyInit_")
        ? call("_dlsym_js", handle, symbol, index)
        : refuse("native")(),
  };
  for (const { name } of WebAssembly.Module.imports(wasm)) {
    if (KEPT.test(name) && !own[name]) continue;
    const bootOnly = (...args: unknown[]) =>
      host().booting ? call(name, ...args) : refuse("native")();
    const replacement = own[name] ?? bootOnly;
    imports[name] = Object.assign(replacement, { sig: imports[name]?.sig });
  }
  return gate;
}
