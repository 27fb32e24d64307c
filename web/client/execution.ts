/** One job on one runner. The runner is not trusted: its messages are checked, and the page keeps time. */

import {
  CHANNELS,
  type Chunks,
  type Done,
  ENDINGS,
  type Ending,
  type FromWorker,
  type Job,
  type MoreInput,
} from "../sandbox/protocol.ts";
import { Crash } from "./fault.ts";
import { PATIENCE_MS, type Remote } from "./remote.ts";

/** `drillpad.model.jobs.Outcome`. */
export interface Outcome {
  stdout: string;
  stderr: string;
  report: string;
  ending: Ending;
  exit: number;
  seconds: number;
  limit: string;
}

export interface Watcher {
  signal: AbortSignal;
  /** New stdout, new stderr, and all the text that is printed but not yet flushed. */
  onOutput?(stdout: string, stderr: string, pending: string): void;
  onInput?(): Promise<MoreInput>;
}

/** The runner keeps its own time, except in a loop inside C code. */
const GRACE_MS = 1000;
const ACKNOWLEDGE_MS = 3000;
/** A cancelled job this young may finish, which spares the runner. */
const YOUNG_MS = 100;
let lastId = 0;

const hasChunks = (message: object): message is Chunks =>
  CHANNELS.every((channel) => (message as Chunks)[channel] instanceof Uint8Array);

class Collector {
  readonly text = { stdout: "", stderr: "", report: "", pending: "" };
  private readonly decoders = CHANNELS.map(() => new TextDecoder("utf-8", { ignoreBOM: true }));

  constructor(private readonly watcher: Watcher) {}

  add(chunks: Chunks, last: boolean): void {
    if (chunks.stdout.length) this.text.pending = "";
    const [stdout = "", stderr = ""] = CHANNELS.map((channel, at) => {
      const text = this.decoders[at]?.decode(chunks[channel], { stream: !last }) ?? "";
      this.text[channel] += text;
      return text;
    });
    this.show(stdout, stderr);
  }

  private show(stdout: string, stderr: string): void {
    if (!this.watcher.signal.aborted) this.watcher.onOutput?.(stdout, stderr, this.text.pending);
  }

  finish({ ending, exit, seconds, limit }: Omit<Done, "spent">): Outcome {
    const { stdout, stderr, report, pending } = this.text;
    const kept = ending === "exit" ? "" : pending;
    this.text.pending = "";
    this.show(kept, "");
    const numbers = { exit: Number(exit) || 0, seconds: Number(seconds) || 0 };
    return { stdout: stdout + kept, stderr, report, ending, limit: String(limit), ...numbers };
  }
}

/** `killed`: the runner stopped answering, because of the program or not. */
export function execute(
  remote: Remote,
  job: Job,
  watcher: Watcher,
): Promise<{ outcome: Outcome; killed: boolean }> {
  const id = ++lastId;
  const output = new Collector(watcher);
  const sent = performance.now();
  let stopper = 0;
  const stop = () => {
    stopper = setTimeout(() => remote.kill(), sent + YOUNG_MS - performance.now());
  };
  return new Promise<{ outcome: Outcome; killed: boolean }>((resolve, reject) => {
    const timeOut = () => {
      const done = { ending: "time", exit: 1, seconds: job.limits.seconds, limit: "" } as const;
      resolve({ outcome: output.finish(done), killed: true });
      remote.kill();
    };
    remote.onDeath = reject;
    remote.onMessage = (message: FromWorker) => {
      if (!("id" in message) || message.id !== id) return;
      if (hasChunks(message)) output.add(message, message.type === "done");
      if (output.text.stdout.length + output.text.stderr.length > job.limits.output) {
        remote.kill(new Crash("too much output"));
      } else if (message.type === "loading") remote.expect(PATIENCE_MS);
      else if (message.type === "started") {
        remote.expect(job.limits.seconds * 1000 + GRACE_MS, timeOut);
      } else if (message.type === "waiting" && watcher.onInput && !watcher.signal.aborted) {
        remote.expect(0);
        watcher.onInput().then((more) => {
          remote.expect(PATIENCE_MS);
          remote.send({ type: "input", ...more });
        });
      } else if (message.type === "done" && ENDINGS.includes(message.ending)) {
        remote.expect(0);
        resolve({ outcome: output.finish(message), killed: false });
        if (message.spent) remote.kill();
      }
    };
    watcher.signal.addEventListener("abort", stop);
    remote.expect(ACKNOWLEDGE_MS);
    remote.send({ type: "run", id, job });
  }).finally(() => {
    clearTimeout(stopper);
    watcher.signal.removeEventListener("abort", stop);
  });
}
