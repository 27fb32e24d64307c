/** Room for texts that localStorage cannot hold. A text on the shelf never changes. */

import { type AnyRecord, bodyOf, fingerprint, withBody } from "./schema.ts";

export interface Shelf {
  get(key: string): Promise<string | undefined>;
  keys(): Promise<string[]>;
  /** Does all of it, or none. */
  update(added: Map<string, string>, removed: string[]): Promise<void>;
}

const START_CHARACTERS = 80;
/** Another tab may be about to write the record of a text this young. */
const YOUNG_MS = 60_000;

/** A shorter text takes no more room than the record that would point at it. */
export const isWorthShelving = (record: AnyRecord): boolean => bodyOf(record).length > 300;

/** Gives the records that point at the shelved texts. Clears away texts that are not `inUse`. */
export async function shelve(
  shelf: Shelf,
  records: AnyRecord[],
  inUse: () => Set<string | undefined>,
): Promise<AnyRecord[]> {
  const added = new Map<string, string>();
  const pointers = records.map((record) => {
    const key = `${Date.now()} ${fingerprint(record)}`;
    added.set(key, bodyOf(record));
    return withBody(record, bodyOf(record).slice(0, START_CHARACTERS), key);
  });
  const old = (await shelf.keys()).filter((key) => Date.now() - parseInt(key, 10) > YOUNG_MS);
  const used = inUse();
  await shelf.update(
    added,
    old.filter((key) => !used.has(key)),
  );
  return pointers;
}

/** The shelf in IndexedDB. Most pages never need it, so it is opened for each use. */
export function browserShelf(name: string): Shelf {
  const transact = <T>(mode: IDBTransactionMode, work: (texts: IDBObjectStore) => { result: T }) =>
    new Promise<T>((resolve, reject) => {
      const opening = indexedDB.open(name);
      opening.onupgradeneeded = () => opening.result.createObjectStore("texts");
      opening.onerror = () => reject(opening.error);
      opening.onsuccess = () => {
        try {
          const transaction = opening.result.transaction("texts", mode);
          const request = work(transaction.objectStore("texts"));
          transaction.oncomplete = () => resolve(request.result);
          transaction.onabort = () => reject(transaction.error);
        } catch (error) {
          reject(error);
        }
        opening.result.close();
      };
    });
  return {
    get: (key) => transact("readonly", (texts) => texts.get(key)),
    keys: async () => (await transact("readonly", (texts) => texts.getAllKeys())).map(String),
    update: (added, removed) =>
      transact("readwrite", (texts) => {
        for (const key of removed) texts.delete(key);
        for (const [key, text] of added) texts.put(text, key);
        return { result: undefined };
      }),
  };
}
