/**
 * Runs programs, each in an interpreter rewound to just after start-up.
 *
 * A worker cannot wait in the middle of a program without special headers. So when a program needs
 * typed input, a part of the library or a leaner stack, it is left and then replayed.
 */

import { joined } from "./bytes.ts";
import { type Checkpoint, Engine, idle } from "./engine.ts";
import { Exit, Halt, isStackOverflow, NeedInput, NeedPack } from "./interrupts.ts";
import { type FetchPack, Library } from "./library.ts";
import type { BootOptions, Done, Job, MoreInput, RunEvent } from "./protocol.ts";
import type { Snapshot } from "./snapshot.ts";
import { Supervisor } from "./supervisor.ts";

const GUEST = "drillpad.sandbox.guest.start";
const SPENT_HEAP = 96 << 20;
/** A check alternates between the submission, the reference and the validator. */
const KEPT_CHECKPOINTS = 3;
const IMPORT = /^(?:from +([\w.]+) +import|import +([\w., ]+))/gm;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

export interface Link {
  emit(event: RunEvent): void;
  input(): Promise<MoreInput>;
}

type Result = Pick<Done, "ending" | "exit" | "limit">;

export class Runner {
  private readonly checkpoints = new Map<string, Checkpoint>();
  /** The interpreter has not been touched since the snapshot. */
  private isPristine = true;

  private readonly preloaded: Set<string>;

  private constructor(
    private readonly engine: Engine,
    private readonly library: Library,
    readonly snapshot: Snapshot,
  ) {
    this.preloaded = new Set(snapshot.modules);
    engine.guardDeallocation(snapshot.someClass);
  }

  static async start(
    wasm: Promise<WebAssembly.Module>,
    fetchPack: FetchPack,
    { packs, hashSeed }: BootOptions,
    snapshot?: Promise<Snapshot | undefined>,
  ): Promise<Runner> {
    const library = Library.open(fetchPack, packs);
    const [engine, stored] = await Promise.all([Engine.load(wasm, library, hashSeed), snapshot]);
    if (stored) engine.rewind(stored.base);
    else engine.startPython();
    const started = stored ?? {
      ...JSON.parse(engine.call(GUEST, "boot")),
      base: engine.checkpoint(),
    };
    return new Runner(engine, await library, started);
  }

  async run(job: Job, link: Link): Promise<void> {
    const supervisor = new Supervisor(this.engine, job, link.emit);
    let current = job;
    for (;;) {
      try {
        const result = this.attempt(current, supervisor);
        const spent = this.engine.module.HEAPU8.length > SPENT_HEAP;
        const { outbox, seconds } = supervisor;
        return link.emit({ type: "done", ...outbox.take(), ...result, seconds, spent });
      } catch (reason) {
        if (reason instanceof NeedPack) {
          link.emit({ type: "loading" });
          await this.library.load(reason.pack);
        } else if (reason instanceof NeedInput) {
          this.lastWords(supervisor, "pause");
          link.emit({ type: "waiting", ...supervisor.outbox.take() });
          const { data, last } = await link.input();
          current = { ...current, stdin: joined([current.stdin, data]), interactive: !last };
        } else if (isStackOverflow(reason)) {
          current = { ...current, options: { ...current.options, deep: true } };
        } else {
          throw reason;
        }
      }
    }
  }

  private attempt(job: Job, supervisor: Supervisor): Result {
    const { engine } = this;
    engine.host = idle;
    engine.files.onWrite = () => {};
    this.rewindFor(job);
    const home = Object.entries(job.files).map(([name, text]) => [name, encoder.encode(text)]);
    const files = { ...Object.fromEntries(home), "main.py": job.program };
    engine.files.reset(files, job.stdin, job.interactive);
    supervisor.begin();
    try {
      engine.call(GUEST, "begin", JSON.stringify({ ...job.options, stream: job.stream }));
      throw new Exit(engine.c("Py_RunMain"));
    } catch (reason) {
      if (reason instanceof Exit) {
        // An earlier run may have grown the heap, so that this one never had to ask.
        const ending = engine.heapEnd > job.limits.memory ? "memory" : "exit";
        return { ending, exit: reason.status, limit: reason.status ? supervisor.limit : "" };
      }
      const overflow = isStackOverflow(reason);
      if (reason instanceof NeedInput || reason instanceof NeedPack) throw reason;
      if (overflow && !job.options.deep) throw reason;
      const { ending, limit } =
        reason instanceof Halt ? reason : new Halt("crash", overflow ? "stack" : "native");
      this.lastWords(supervisor, "halt");
      return { ending, exit: 1, limit };
    }
  }

  /** The interpreter was left mid-step, but can usually still flush and say where it was. */
  private lastWords(supervisor: Supervisor, guestFunction: string): void {
    const { engine } = this;
    supervisor.closing = true;
    engine.files.room = Infinity;
    try {
      if (engine.c("Py_IsFinalizing")) return;
      engine.c("PyGILState_Ensure");
      engine.call(GUEST, guestFunction);
    } catch {
      // It could not: the outcome stands without them.
    }
  }

  /** Imports are the slow part of a short program, so each set of them gets its own checkpoint. */
  private rewindFor(job: Job): void {
    const { engine, checkpoints } = this;
    const modules = Object.entries(job.files).filter(([name]) => name.endsWith(".py"));
    const source = [decoder.decode(job.program), ...modules.map(([, text]) => text)].join("\n");
    const key = this.importsOf(source).join(" ");
    let checkpoint = key ? checkpoints.get(key) : this.snapshot.base;
    if (!this.isPristine) engine.rewind(checkpoint ?? this.snapshot.base);
    this.isPristine = false;
    if (!key) return;
    if (!checkpoint) {
      engine.files.reset();
      try {
        engine.call(GUEST, "preload", key);
      } catch (reason) {
        if (reason instanceof NeedPack) throw reason;
        // The program will meet the same trouble when it imports, and that can be reported.
        engine.rewind(this.snapshot.base);
      }
      checkpoint = engine.checkpoint();
    }
    checkpoints.delete(key);
    checkpoints.set(key, checkpoint);
    for (const old of [...checkpoints.keys()].slice(0, -KEPT_CHECKPOINTS)) checkpoints.delete(old);
  }

  private importsOf(source: string): string[] {
    const names = [...source.matchAll(IMPORT)].flatMap(([, from, plain]) =>
      (from ?? plain ?? "").split(",").map((clause) => clause.trim().split(" ")[0] ?? ""),
    );
    return [...new Set(names)].filter((name) => name && !this.preloaded.has(name)).sort();
  }
}
