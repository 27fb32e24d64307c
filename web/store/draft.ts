/** Code that is saved as it is typed, and follows other tabs. */

import { effect, signal } from "@preact/signals";
import { ids, list, read, remove, write } from "./records.ts";
import { attemptId, type Records } from "./schema.ts";

export type Attempt = [id: string, record: Records["attempt"]];

export const countAttempts = (id: string): number => ids("attempt", `${id}/`).length;

/** Newest first. */
export const attemptsOf = (id: string): Attempt[] =>
  list("attempt", `${id}/`).sort(([, one], [, other]) => other.at - one.at);

/** Without a verdict, this only makes sure that the code can be restored. */
export function keepAttempt(id: string, code: string, verdict = ""): void {
  const twin = attemptsOf(id).find(([, attempt]) => attempt.code === code);
  if (twin && !verdict) return;
  const record = { at: Date.now(), code, verdict };
  if (twin) remove("attempt", twin[0]);
  write("attempt", attemptId(id, record), record);
}

export class Draft {
  readonly code = signal("");

  constructor(
    readonly id: string,
    readonly starter: string,
    /** Where replaced code is kept. */
    private readonly owner = id,
  ) {
    effect(() => {
      const stored = read("draft", id);
      if (stored || !this.code.peek()) this.code.value = stored?.code ?? starter;
    });
  }

  type(code: string): void {
    if (code === this.code.peek()) return;
    // Another tab wrote, and its event has not arrived yet.
    const stored = read("draft", this.id);
    if (stored && stored.code !== this.code.peek()) keepAttempt(this.owner, stored.code);
    write("draft", this.id, { at: Math.max(Date.now(), (stored?.at ?? 0) + 1), code });
  }

  /** Returns what it replaced, which is also kept among the attempts. */
  replace(code: string): string {
    const before = this.code.peek();
    if (before !== this.starter && before !== code) keepAttempt(this.owner, before);
    this.type(code);
    return before;
  }
}
