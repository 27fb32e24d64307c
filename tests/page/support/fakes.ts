/** A browser's storage and a runner, without a browser. */

import { connect } from "../../../web/store/records.ts";

/** As in localStorage, the keys are its only own properties. `room` is in characters. */
function fakeStorage(room) {
  const methods = {
    getItem: (key) => storage[key] ?? null,
    removeItem(key) {
      if (key in storage) used -= key.length + storage[key].length;
      delete storage[key];
    },
    setItem(key, text) {
      const growth = key in storage ? text.length - storage[key].length : key.length + text.length;
      if (used + growth > room) throw new DOMException("full", "QuotaExceededError");
      used += growth;
      storage[key] = text;
    },
  };
  const storage = Object.create(methods);
  let used = 0;
  return storage;
}

/** Connects the store to an empty browser. `reload()` forgets whatever was only in memory. */
export function newBrowser({ room = 5_000_000, hasShelf = true } = {}) {
  const storage = fakeStorage(room);
  const texts = new Map();
  const shelf = {
    get: async (key) => texts.get(key),
    keys: async () => [...texts.keys()],
    async update(added, removed) {
      if (!hasShelf) throw new Error("denied");
      for (const key of removed) texts.delete(key);
      for (const [key, text] of added) texts.set(key, text);
    },
  };
  const reload = () => connect("/course/", storage, shelf);
  reload();
  return { storage, texts, reload };
}

/** An async function whose `calls` wait until the test settles them. */
export function fakeRunner() {
  const calls = [];
  const run = (...args) => new Promise((resolve, reject) => calls.push({ args, resolve, reject }));
  return Object.assign(run, { calls });
}

/** Lets every promise that can go on do so. */
export const settle = () => new Promise((resolve) => setImmediate(resolve));

/** Whole numbers below `limit`, the same for the same seed. */
export function seeded(seed) {
  let state = seed;
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (state >>> 8) % limit;
  };
}
