/**
 * The learner's records, one storage key each, so that two tabs write past each other.
 *
 * localStorage is used because it is synchronous: a keystroke is saved before the tab can close.
 * It is also small, so large inputs go to the shelf, as do earlier versions when room is short.
 * What can be stored nowhere is kept in memory, and `trouble` says so.
 */

import { computed, signal } from "@preact/signals";
import { type AnyRecord, bodyOf, isRecord, type Kind, type Records } from "./schema.ts";
import { isWorthShelving, type Shelf, shelve } from "./shelf.ts";

/** Characters. A longer input or earlier version goes straight to the shelf. */
const LARGE = 100_000;
/** Characters of earlier versions, beyond which `tidy` shelves them. Courses may share an origin. */
const HISTORY_SHARE = 1_000_000;

let prefix = "";
let storage: Storage | undefined;
let shelf: Shelf;
/** By `kind/id`. */
const unsaved = new Map<string, AnyRecord>();
/** Unsaved records for which the shelf was no help. */
let tried = new WeakSet<AnyRecord>();
let shelving: Promise<void> | undefined;
const revision = signal(0);

/** `crowded`: only earlier versions are unsaved. `unreadable`: a shelved text is missing. */
export const trouble = signal<"" | "denied" | "full" | "crowded" | "unreadable">("");

/** Comes before any other use. Two courses on one origin differ in their `site`. */
export function connect(site: string, quick: Storage | undefined, roomy: Shelf): void {
  // Every format so far has the same keys.
  prefix = `drillpad:1:${site}:`;
  [storage, shelf] = [quick, roomy];
  unsaved.clear();
  trouble.value = storage ? "" : "denied";
  refresh();
}

/** Makes every reader look again, as when another tab has written. */
export function refresh(): void {
  revision.value = revision.peek() + 1;
}

const isHistory = (key: string) => /^(attempt|earlier)\//.test(key);
const isLarge = (key: string, record: AnyRecord) =>
  !key.startsWith("draft/") && bodyOf(record).length > LARGE;

const storedKeys = (): string[] =>
  Object.keys(storage ?? {}).flatMap((key) =>
    key.startsWith(prefix) ? key.slice(prefix.length) : [],
  );

const allKeys = computed(() => {
  revision.value;
  return [...new Set([...storedKeys(), ...unsaved.keys()])];
});

const storedText = (key: string): string => storage?.getItem(prefix + key) ?? "";

function recordAt(key: string): AnyRecord | undefined {
  try {
    const value: unknown = unsaved.get(key) ?? JSON.parse(storedText(key) || "null");
    return isRecord(key.slice(0, key.indexOf("/")) as Kind, value) ? value : undefined;
  } catch {
    return undefined;
  }
}

export function read<K extends Kind>(kind: K, id: string): Records[K] | undefined {
  revision.value;
  return recordAt(`${kind}/${id}`) as Records[K] | undefined;
}

/** The ids of a kind that start with `start`. */
export function ids(kind: Kind, start = ""): string[] {
  const ours = allKeys.value.filter((key) => key.startsWith(`${kind}/${start}`));
  return ours.map((key) => key.slice(kind.length + 1));
}

export function list<K extends Kind>(kind: K, start = ""): [id: string, record: Records[K]][] {
  return ids(kind, start).flatMap((id): [string, Records[K]][] => {
    const record = read(kind, id);
    return record ? [[id, record]] : [];
  });
}

/** All that was typed into a record. Undefined if it cannot be read, which `trouble` then says. */
export async function wholeBody(record: AnyRecord): Promise<string | undefined> {
  if (!record.shelved) return bodyOf(record);
  const text = await shelf.get(record.shelved).catch(() => undefined);
  if (text === undefined) trouble.value = "unreadable";
  return text;
}

function put(key: string, record: AnyRecord): boolean {
  try {
    storage?.setItem(prefix + key, JSON.stringify(record));
    return !!storage;
  } catch {
    return false;
  }
}

/** Takes earlier versions out of storage, the largest first, until the record fits. */
function putFirst(key: string, record: AnyRecord): boolean {
  if (put(key, record)) return true;
  const sized = storedKeys()
    .filter(isHistory)
    .map((other) => ({ other, size: storedText(other).length }));
  for (const { other } of sized.sort((one, next) => next.size - one.size)) {
    const displaced = recordAt(other);
    // One earlier version gives way to another only if it can go to the shelf.
    if (!displaced || (isHistory(key) && !isWorthShelving(displaced))) continue;
    unsaved.set(other, displaced);
    storage?.removeItem(prefix + other);
    if (put(key, record)) return true;
  }
  return false;
}

const toShelf = (records: AnyRecord[]) =>
  shelve(shelf, records, () => {
    const keys = [...storedKeys(), ...unsaved.keys()];
    return new Set(keys.map((key) => recordAt(key)?.shelved));
  });

const awaitingShelf = () =>
  [...unsaved].filter(([, record]) => isWorthShelving(record) && !tried.has(record));

async function shelveUnsaved(): Promise<void> {
  const waiting = awaitingShelf();
  for (const [, record] of waiting) tried.add(record);
  const pointers = await toShelf(waiting.map(([, record]) => record)).catch(() => []);
  for (const [at, [key, record]] of waiting.entries()) {
    const pointer = pointers[at];
    if (unsaved.get(key) !== record) continue;
    // Without the shelf, a large text may yet fit where the others are.
    if (pointer ? putFirst(key, pointer) : put(key, record)) unsaved.delete(key);
  }
  shelving = undefined;
  flush();
}

function flush(): void {
  for (const history of storage ? [false, true] : []) {
    for (const [key, record] of [...unsaved].reverse()) {
      if (isHistory(key) !== history || isLarge(key, record)) continue;
      const mayDisplace = (!history || record.shelved) && !tried.has(record);
      if (mayDisplace ? putFirst(key, record) : put(key, record)) unsaved.delete(key);
    }
  }
  if (storage && awaitingShelf().length) shelving ??= shelveUnsaved();
  if (storage && !shelving) {
    if (unsaved.size) trouble.value = [...unsaved.keys()].every(isHistory) ? "crowded" : "full";
    else if (trouble.peek() !== "unreadable") trouble.value = "";
  }
  refresh();
}

export function write<K extends Kind>(kind: K, id: string, record: Records[K]): void {
  unsaved.delete(`${kind}/${id}`);
  unsaved.set(`${kind}/${id}`, record);
  flush();
}

export function remove(kind: Kind, id: string): void {
  unsaved.delete(`${kind}/${id}`);
  storage?.removeItem(`${prefix}${kind}/${id}`);
  tried = new WeakSet();
  flush();
}

/** Ends when nothing is on its way to the shelf. */
export async function saved(): Promise<void> {
  while (shelving) await shelving;
}

/** Would closing the tab now lose something that was typed? */
export const hasUnsavedWork = (): boolean => [...unsaved.values()].some((r) => bodyOf(r));

/** Shelves the earlier versions, if they take more than `share` characters. */
export async function tidy(share = HISTORY_SHARE): Promise<void> {
  const texts = new Map(
    storedKeys()
      .filter(isHistory)
      .map((key) => [key, storedText(key)]),
  );
  if ([...texts.values()].reduce((sum, text) => sum + text.length, 0) <= share) return;
  const records = [...texts.keys()].flatMap((key): [string, AnyRecord][] => {
    const record = recordAt(key);
    return record ? [[key, record]] : [];
  });
  for (const [key, record] of await shelveAmong(new Map(records), () => true)) {
    if (record.shelved && storedText(key) === texts.get(key)) put(key, record);
  }
  flush();
}

/** The same records, with those that are chosen shelved if that can be done. */
async function shelveAmong(
  records: Map<string, AnyRecord>,
  choose: (key: string, record: AnyRecord) => boolean,
): Promise<Map<string, AnyRecord>> {
  const chosen = [...records].filter(([key, r]) => isWorthShelving(r) && choose(key, r));
  if (!chosen.length || !storage) return records;
  const pointers = await toShelf(chosen.map(([, record]) => record)).catch(() => []);
  const result = new Map(records);
  for (const [at, [key, record]] of chosen.entries()) result.set(key, pointers[at] ?? record);
  return result;
}

function putAll(records: Map<string, AnyRecord>): boolean {
  const before = [...records.keys()].map((key) => [key, storedText(key)] as const);
  const fits = [...records].every(([key, record]) => put(key, record));
  for (const [key] of before) {
    if (fits) unsaved.delete(key);
    else storage?.removeItem(prefix + key);
  }
  for (const [key, text] of fits ? [] : before) if (text) storage?.setItem(prefix + key, text);
  return fits;
}

/** Writes all of the records, by `kind/id`, or none. Says which. */
export async function writeAll(records: Map<string, AnyRecord>): Promise<boolean> {
  let fits = true;
  if (!storage) for (const [key, record] of records) unsaved.set(key, record);
  else if (!putAll(await shelveAmong(records, isLarge))) {
    await tidy(0);
    const compact = await shelveAmong(records, isHistory);
    fits = putAll(compact) || putAll(await shelveAmong(compact, () => true));
  }
  refresh();
  return fits;
}
