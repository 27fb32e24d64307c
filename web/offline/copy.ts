/**
 * The offline copy of one version of the site.
 *
 * Assets are named for their content, so all versions share one cache of them. Pages keep their
 * names, so each version has its own cache, and reads no other.
 */

import { isIntact, sealed } from "./digest.ts";
import { ALTERED, type FromWorker, isHtml, type Listed } from "./protocol.ts";

declare const self: ServiceWorkerGlobalScope;
/** The build puts these first: the site's version, and its files by their paths. */
declare const VERSION: string;
declare const FILES: Record<string, Listed>;

export const { scope } = self.registration;
export const files = new Map(Object.entries(FILES));

const FAMILY = `drillpad ${scope} `;
const ASSETS = `${FAMILY}assets`;
const PAGES = `${FAMILY}pages ${VERSION}`;
/** Stored among the assets: those of the version that was last activated. */
const LAST_LISTING = `${scope}last-listing`;
/** A host may minify a script or re-encode a picture, but any change to these is damage. */
const EXACT = /\.(wasm|pack|bin)$/;
const arriving = new Map<string, Promise<unknown>>();

export const isAsset = (path: string) => path.startsWith("drillpad-assets/");
const addressOf = (path: string) => scope + path.split("/").map(encodeURIComponent).join("/");
const cacheOf = (path: string) => caches.open(isAsset(path) ? ASSETS : PAGES);

export const isTheFile = (path: string, response: Response): boolean =>
  response.status === 200 && (!isHtml(response) || /\.html?$/.test(path));

/** Blobs stay out of this process's memory, which a cloned response would fill. */
export async function read(path: string): Promise<{ body: Blob; isAltered: boolean } | undefined> {
  const cache = await cacheOf(path);
  const stored = await cache.match(addressOf(path));
  if (!stored) return undefined;
  const body = await stored.blob();
  if (await isIntact(stored, body)) return { body, isAltered: stored.headers.has(ALTERED) };
  await cache.delete(addressOf(path));
  return undefined;
}

async function admit(path: string, response: Response): Promise<boolean> {
  const listed = files.get(path);
  if (!listed || !isTheFile(path, response)) return false;
  const entry = await sealed(await response.blob());
  if (!entry.headers.get("Digest")?.startsWith(listed.digest)) {
    if (EXACT.test(path)) return false;
    entry.headers.set(ALTERED, "1");
  }
  await (await cacheOf(path)).put(addressOf(path), entry);
  return true;
}

/** Never fails: `missing` tells what did not arrive. */
function awaitArrival(path: string, work: Promise<unknown>): Promise<unknown> {
  const arrival = work.catch(() => {}).finally(() => arriving.delete(path));
  arriving.set(path, arrival);
  return arrival;
}

/** Keeps a file that is on its way to a page. */
export const keepPassing = (path: string, response: Response): Promise<unknown> =>
  awaitArrival(path, admit(path, response));

async function fetchUnlessKept(path: string): Promise<void> {
  if (await (await cacheOf(path)).match(addressOf(path))) return;
  for (const cache of [isAsset(path) ? "force-cache" : "no-cache", "reload"] as const) {
    if (await admit(path, await fetch(addressOf(path), { cache }))) return;
  }
}

export const keep = (path: string): Promise<unknown> =>
  arriving.get(path) ?? awaitArrival(path, fetchUnlessKept(path));

export async function missing(): Promise<(FromWorker[number] & { path: string })[]> {
  const keys = await Promise.all([ASSETS, PAGES].map(async (n) => (await caches.open(n)).keys()));
  const kept = new Set(keys.flat().map(({ url }) => url));
  return [...files]
    .map(([path, listed]) => ({ ...listed, path, address: addressOf(path) }))
    .filter(({ address }) => !kept.has(address));
}

/** The assets of the version before stay, for tabs that are still open on it. */
export async function dropOtherVersions(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(FAMILY) && name !== ASSETS && name !== PAGES) await caches.delete(name);
  }
  // Sites of 0.1.0 left several megabytes there.
  await caches.delete(`drillpad-snapshot ${scope}`);
  const cache = await caches.open(ASSETS);
  const own = [...files.keys()].filter(isAsset).map(addressOf);
  const last: string[] = (await (await cache.match(LAST_LISTING))?.json().catch(() => [])) ?? [];
  const wanted = new Set([...own, ...last]);
  const unwanted = (await cache.keys()).filter(({ url }) => !wanted.has(url));
  await Promise.all(unwanted.map((request) => cache.delete(request)));
  await cache.put(LAST_LISTING, new Response(JSON.stringify(own)));
}
