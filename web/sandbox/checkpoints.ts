/** Imports are the slow part of a short program, so each set of them gets its own checkpoint. */

import type { Job } from "../contract/model.ts";
import { type Checkpoint, type Engine, GUEST } from "./engine.ts";
import { NeedPack } from "./interrupts.ts";
import type { Snapshot } from "./snapshot.ts";

/** A check alternates between the submission, the reference and the validator. */
const KEPT_CHECKPOINTS = 3;
const IMPORT = /^(?:from +([\w.]+) +import|import +([\w., ]+))/gm;
const decoder = new TextDecoder();

function importsOf(source: string): string[] {
  return [...source.matchAll(IMPORT)].flatMap(([, from, plain]) =>
    (from ?? plain ?? "").split(",").map((clause) => clause.trim().split(" ")[0] ?? ""),
  );
}

/** The guest's own modules that the job will need. */
function driversOf({ action, probes }: Job): string[] {
  const probed = Object.entries(probes).filter(([, value]) => value?.constructor === Object);
  const names = [`guest.actions.${action.kind}`, ...probed.map(([name]) => `guest.probes.${name}`)];
  if (action.kind === "invoke") names.push(action.function.replace(/\.\w+$/, ""));
  return names.map((name) => `drillpad.sandbox.${name}`);
}

export class Checkpoints {
  private readonly kept = new Map<string, Checkpoint>();
  private readonly preloaded: Set<string>;
  /** The interpreter has not been touched since the snapshot. */
  private isPristine = true;

  constructor(
    private readonly engine: Engine,
    private readonly snapshot: Snapshot,
  ) {
    this.preloaded = new Set(snapshot.modules);
  }

  private modulesFor(job: Job, files: Map<string, Uint8Array>): string[] {
    const sources = [...files].filter(([path]) => path.endsWith(".py"));
    // The job's own modules are imported in the run, and so is any library module that they hide.
    const own = new Set(sources.map(([path]) => path.split(/[/.]/)[0]));
    const imported = sources.flatMap(([, bytes]) => importsOf(decoder.decode(bytes)));
    const names = [...driversOf(job), ...imported.filter((name) => !own.has(name.split(".")[0]))];
    return [...new Set(names)].filter((name) => name && !this.preloaded.has(name)).sort();
  }

  rewindFor(job: Job, files: Map<string, Uint8Array>): void {
    const { engine, kept, snapshot } = this;
    const key = this.modulesFor(job, files).join(" ");
    let checkpoint = key ? kept.get(key) : snapshot.base;
    if (!this.isPristine) engine.rewind(checkpoint ?? snapshot.base);
    this.isPristine = false;
    if (!key) return;
    if (!checkpoint) {
      engine.files.reset();
      try {
        engine.call(GUEST, "preload", key);
      } catch (reason) {
        if (reason instanceof NeedPack) throw reason;
        // The program will meet the same trouble when it imports, and that can be reported.
        engine.rewind(snapshot.base);
      }
      checkpoint = engine.checkpoint();
    }
    kept.delete(key);
    kept.set(key, checkpoint);
    for (const old of [...kept.keys()].slice(0, -KEPT_CHECKPOINTS)) kept.delete(old);
  }
}
