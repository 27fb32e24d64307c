/** Keeps a learner's edits with their cells when the author has changed the lesson. */

import { History, ownerOf } from "../../store/history.ts";
import { ids, list, read, remove, write } from "../../store/records.ts";
import { bodyOf } from "../../store/schema.ts";

interface Authored {
  id: string;
  code: string;
}

/** An edit whose cell is not in the lesson. */
export interface Stray extends Authored {
  /** The lesson's cells when it was made. Format 1 has none, and `code` is then the edit itself. */
  cells?: string[];
}

/** Below this, two cells are different cells. */
const LEAST_LIKENESS = 0.5;

function tokenPairs(code: string): Set<string> {
  const tokens = code.match(/[\p{L}\p{N}_]+|\S/gu) ?? [];
  return new Set(tokens.map((token, at) => `${tokens[at - 1] ?? ""} ${token}`));
}

/** From 0 to 1: Dice's coefficient of the pairs of neighbouring tokens. */
function likeness(one: string, other: string): number {
  const [ours, theirs] = [tokenPairs(one), tokenPairs(other)];
  const shared = [...ours].filter((pair) => theirs.has(pair)).length;
  return (2 * shared) / (ours.size + theirs.size || 1);
}

/** Which gap between the cells that both versions have a cell is in, and its place there. */
function placeOf(id: string, version: string[], other: string[]): string {
  const at = version.indexOf(id);
  const from = version.findLastIndex((cell, n) => n < at && other.includes(cell));
  const next = version.findIndex((cell, n) => n > at && other.includes(cell));
  const to = next < 0 ? version.length : next;
  return JSON.stringify([version[from], version[to], at - from, to - from]);
}

/** Gives each stray the new cell that is most like its own, or else the one that took its place. */
export function successors(strays: Stray[], cells: Authored[]): Map<string, string> {
  const now = cells.map(({ id }) => id);
  const pairs = strays.flatMap(({ id, code, cells: then }) =>
    cells.flatMap((cell) => {
      if (then?.includes(cell.id)) return [];
      const score = likeness(code, cell.code);
      const tookPlace = then && placeOf(id, then, now) === placeOf(cell.id, now, then);
      const rank = (score >= LEAST_LIKENESS ? 1 + score : 0) + (tookPlace ? 0.1 : 0);
      return rank ? { from: id, to: cell.id, rank } : [];
    }),
  );
  const found = new Map<string, string>();
  for (const { from, to } of pairs.sort((one, other) => other.rank - one.rank)) {
    if (!found.has(from) && ![...found.values()].includes(to)) found.set(from, to);
  }
  return found;
}

/** The cells, no longer in the lesson, of which an edit or an earlier version is kept. */
export function strayIds(lesson: string, cells: Authored[]): string[] {
  const edited = list("draft", `${lesson}/`).flatMap(([id, draft]) => (draft.isStarter ? [] : id));
  const kept = ids("attempt", `${lesson}/`).map(ownerOf);
  return [...new Set([...edited, ...kept])].filter((id) => !cells.some((cell) => cell.id === id));
}

/** Of two edits for one cell, the newer is shown and the other is kept. */
export function moveEdit(from: string, to: string): void {
  const [draft, origin, present] = [read("draft", from), read("origin", from), read("draft", to)];
  const history = new History("code", to);
  new History("code", from).moveTo(to);
  if (draft && !draft.isStarter) {
    if (present && present.at > draft.at) history.keep(draft);
    else {
      if (present && !present.isStarter) history.keep(present);
      write("draft", to, draft);
      // With no origin, all that is known is that the author's code was not this cell's.
      write("origin", to, origin ?? { at: draft.at, starter: "", cells: "" });
    }
  }
  remove("draft", from);
  remove("origin", from);
}

export function rehomeEdits(lesson: string, cells: Authored[]): void {
  const strays = strayIds(lesson, cells).map((id): Stray => {
    const origin = read("origin", id);
    const draft = read("draft", id) ?? new History("code", id).versions[0]?.record;
    const code = origin?.starter || (draft ? bodyOf(draft) : "");
    return { id, code, cells: origin?.cells ? origin.cells.split("\n") : undefined };
  });
  for (const [from, to] of successors(strays, cells)) moveEdit(from, to);
}
