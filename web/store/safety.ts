/** A browser may delete a site's data: Safari does after seven days without a visit. */

import { signal } from "@preact/signals";
import { ids, list, read, write } from "./records.ts";

const DAY_MS = 86_400_000;
/** Unknown until the browser has answered. */
const persisted = signal<boolean | undefined>(undefined);

const lastTime = (event: string) => read("device", event)?.at ?? 0;
const note = (event: string) => write("device", event, { at: Date.now() });

/** Some browsers ask the learner about persistence, so a first keystroke is too early. */
export const hasWork = (): boolean =>
  (["attempt", "done", "review"] as const).some((kind) => ids(kind).length > 0);

/** Asks at most once a day: a browser's answer can change as the site is used more. */
export async function askToPersist(manager: StorageManager | undefined): Promise<void> {
  try {
    persisted.value = !!(await manager?.persisted());
    if (persisted.peek() || Date.now() - lastTime("asked") < DAY_MS) return;
    note("asked");
    persisted.value = !!(await manager?.persist());
  } catch {
    persisted.value = false;
  }
}

/** After an export, or the learner's "not now". */
export const postponeExport = (): void => note("exported");

export function shouldExport(): boolean {
  const last = lastTime("exported");
  if (persisted.value !== false || Date.now() - last < DAY_MS) return false;
  const kinds = ["done", "review", "draft"] as const;
  return kinds.some((kind) => list(kind).some(([, { at }]) => at > last));
}
