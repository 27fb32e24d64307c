/**
 * The learner's records, one storage key each, so that two tabs write past each other.
 *
 * localStorage is used because it is synchronous: a keystroke is saved before the tab can close.
 * What cannot be stored is kept in memory, and `trouble` says so.
 */

import { signal } from "@preact/signals";
import { rootUrl } from "../ui/page.ts";
import { FORMAT, isRecord, type Kind, type Records } from "./schema.ts";

/** Two courses on one origin differ in their path. */
const PREFIX = `drillpad:${FORMAT}:${rootUrl.pathname}:`;
const unsaved = new Map<string, string>();
const revision = signal(0);
export const trouble = signal<"" | "denied" | "full">("");

function attempt<T>(action: (storage: Storage) => T): T | undefined {
  try {
    return action(localStorage);
  } catch (error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    trouble.value = full ? "full" : "denied";
    return undefined;
  }
}

function stored(key: string): string | null {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

export function read<K extends Kind>(kind: K, id: string): Records[K] | undefined {
  revision.value;
  try {
    const value: unknown = JSON.parse(stored(`${kind}/${id}`) ?? "");
    return isRecord(kind, value) ? value : undefined;
  } catch {
    return undefined;
  }
}

function keys(): string[] {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return [...new Set([...ours.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()])];
  } catch {
    return [...unsaved.keys()];
  }
}

/** The ids of a kind that start with `start`. */
export function ids(kind: Kind, start = ""): string[] {
  revision.value;
  const ours = keys().filter((key) => key.startsWith(`${kind}/${start}`));
  return ours.map((key) => key.slice(kind.length + 1));
}

export function list<K extends Kind>(kind: K, start = ""): [id: string, record: Records[K]][] {
  return ids(kind, start).flatMap((id): [string, Records[K]][] => {
    const record = read(kind, id);
    return record ? [[id, record]] : [];
  });
}

function flush(): void {
  attempt((storage) => {
    // The newest first, so that an old record which does not fit holds nothing up.
    for (const [key, text] of [...unsaved].reverse()) {
      storage.setItem(PREFIX + key, text);
      unsaved.delete(key);
    }
    trouble.value = "";
  });
  revision.value++;
}

export function write<K extends Kind>(kind: K, id: string, record: Records[K]): void {
  unsaved.delete(`${kind}/${id}`);
  unsaved.set(`${kind}/${id}`, JSON.stringify(record));
  flush();
}

export function remove(kind: Kind, id: string): void {
  unsaved.delete(`${kind}/${id}`);
  attempt((storage) => storage.removeItem(`${PREFIX}${kind}/${id}`));
  flush();
}

/** Writes all of the records, by their keys, or none. Says which. */
export function writeAll(records: Map<string, unknown>): boolean {
  const before = new Map<string, string | null>();
  try {
    for (const [key, record] of records) {
      if (trouble.peek() === "denied") unsaved.set(key, JSON.stringify(record));
      else {
        before.set(key, localStorage.getItem(PREFIX + key));
        localStorage.setItem(PREFIX + key, JSON.stringify(record));
      }
    }
  } catch {
    for (const [key, text] of [...before].reverse()) {
      if (text === null) localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, text);
    }
    return false;
  }
  revision.value++;
  return true;
}

attempt((storage) => {
  storage.setItem(`${PREFIX}probe`, "x".repeat(1000));
  storage.removeItem(`${PREFIX}probe`);
});
addEventListener("storage", () => revision.value++);
addEventListener("pageshow", () => revision.value++);
addEventListener("beforeunload", (event) => {
  if ([...unsaved.keys()].some((key) => /^(draft|attempt)\//.test(key))) event.preventDefault();
});
