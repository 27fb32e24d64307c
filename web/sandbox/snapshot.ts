/** A started interpreter as a file: a line of JSON, then its checkpoint. It spares a later start-up. */

import type { Checkpoint } from "./engine.ts";

export interface Snapshot {
  base: Checkpoint;
  /** What `drillpad.sandbox.guest.start.boot` returns. */
  modules: string[];
  someClass: number;
}

export function pack({ base: { data, heap }, ...facts }: Snapshot): Blob {
  return new Blob([`${JSON.stringify({ ...facts, split: data.length })}\n`, data, heap]);
}

export async function unpack(file: Blob): Promise<Snapshot> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const start = bytes.indexOf(10) + 1;
  const { split, ...facts } = JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)));
  const base = { data: bytes.subarray(start, start + split), heap: bytes.subarray(start + split) };
  return { ...facts, base };
}
