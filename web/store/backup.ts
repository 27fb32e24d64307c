/** Everything in one file, and merging such a file without losing anything. */

import { list, read, writeAll } from "./records.ts";
import { attemptId, FORMAT, isRecord, KINDS, type Kind, type Records } from "./schema.ts";

/** Several times what a browser will store. */
const MOST_BYTES = 32 << 20;

/** Its message is a key of the catalogue. */
export class ImportError extends Error {}

export function exportFile(): string {
  const records = Object.fromEntries(KINDS.map((kind) => [kind, Object.fromEntries(list(kind))]));
  return JSON.stringify({ drillpad: FORMAT, records }, null, 1);
}

type Entry = { [K in Kind]: [kind: K, id: string, record: Records[K]] }[Kind];

const isTable = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function parse(text: string): Entry[] {
  const { drillpad, records } = JSON.parse(text);
  if (drillpad > FORMAT) throw new ImportError("home.too_new");
  if (drillpad !== FORMAT || Object.keys(records).length !== KINDS.length) throw new TypeError();
  return KINDS.flatMap((kind) => {
    if (!isTable(records[kind])) throw new TypeError();
    return Object.entries(records[kind]).map(([id, record]) => {
      if (!isRecord(kind, record)) throw new TypeError();
      return [kind, id, record] as Entry;
    });
  });
}

/** The newer record wins, except that XP only rises and a draft that loses becomes an attempt. */
function merge(entries: Entry[]): Map<string, unknown> {
  const changes = new Map<string, unknown>();
  for (const [kind, id, theirs] of entries) {
    const ours = read(kind, id);
    const wins =
      kind === "done" ? theirs.xp > (read(kind, id)?.xp ?? -1) : theirs.at > (ours?.at ?? -1);
    if (wins) changes.set(`${kind}/${id}`, theirs);
    const draft = kind === "draft" && read(kind, id);
    if (draft && draft.code !== theirs.code) {
      const loser = wins ? draft : theirs;
      const copy = attemptId(id, loser);
      if (!read("attempt", copy)) changes.set(`attempt/${copy}`, { ...loser, verdict: "" });
    }
  }
  return changes;
}

/** Returns how many records changed. If it throws, none did. */
export async function importFile(file: File): Promise<number> {
  let entries: Entry[];
  try {
    if (file.size > MOST_BYTES) throw new RangeError();
    entries = parse(await file.text());
  } catch (error) {
    throw error instanceof ImportError ? error : new ImportError("home.damaged");
  }
  const changes = merge(entries);
  if (!writeAll(changes)) throw new ImportError("home.no_room");
  return changes.size;
}
