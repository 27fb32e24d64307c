/** The messages between a host (the page, or the command line) and a runner. */

export type Bytes = Uint8Array<ArrayBuffer>;

export interface Limits {
  seconds: number;
  /** Bytes of heap. */
  memory: number;
  /** Bytes of output, and again of files written. */
  output: number;
}

export interface Job {
  program: Bytes;
  stdin: Bytes;
  limits: Limits;
  /** Text files beside `main.py`. */
  files: Record<string, string>;
  /** Passed on to `drillpad.sandbox.guest.start.begin`. */
  options: Record<string, unknown>;
  /** Report output while the program runs. */
  stream: boolean;
  /** Ask the host for more when `stdin` runs out. */
  interactive: boolean;
}

/** `crash`: the program met a limit of the platform, which `Done.limit` names. */
export const ENDINGS = ["exit", "time", "memory", "output", "crash"] as const;
export type Ending = (typeof ENDINGS)[number];

export const CHANNELS = ["stdout", "stderr", "report", "pending"] as const;
export type Channel = (typeof CHANNELS)[number];

/** New bytes on each channel. `pending` is printed but unflushed text, void once `stdout` grows. */
export type Chunks = Record<Channel, Bytes>;

export interface Done {
  ending: Ending;
  exit: number;
  seconds: number;
  /** A platform limit that the program met: a key of the catalogue's `limit` table, or "". */
  limit: string;
  /** The runner's heap grew large, and heaps never shrink: replace it. */
  spent: boolean;
}

export type RunEvent =
  /** The host's timer starts: at first, for a replay, and when the heap has grown. */
  | { type: "started" }
  /** The program's clock stops while a part of the library loads. */
  | { type: "loading" }
  | ({ type: "output" | "waiting" } & Chunks)
  | ({ type: "done" } & Chunks & Done);

export interface MoreInput {
  data: Bytes;
  /** The input ends here. */
  last: boolean;
}

export interface BootOptions {
  hashSeed: number;
  /** Packs to mount over the standard library: an exercise's packages, or the judge. */
  packs: string[];
  /** Unless one is stored, send one with `ready`, which is before any program has run. */
  makeSnapshot?: boolean;
}

export type ToWorker =
  | ({ type: "boot"; role: "runner" | "judge" } & BootOptions)
  | { type: "pack"; name: string; data: Blob }
  | { type: "run"; id: number; job: Job }
  | ({ type: "input" } & MoreInput)
  /** A runner waits for this. It comes apart from `boot`, because checking it takes a while. */
  | { type: "snapshot"; stored?: Blob }
  | { type: "call"; id: number; request: string };

export type FromWorker =
  | { type: "ready"; snapshot?: Blob }
  | { type: "need"; name: string }
  | { type: "fault"; reason: string }
  | { type: "reply"; id: number; reply: string }
  | (RunEvent & { id: number });
