/** Keeps a started interpreter between visits. Any trouble here only means a normal start. */

import type { StepData } from "../contract/page.ts";
import { isIntact, sealed } from "../offline/digest.ts";
import { pageAs, rootUrl, siteUrl } from "../ui/page.ts";
import { shared } from "./fault.ts";

const { downloads, boot } = pageAs<StepData>();
const CACHE = `drillpad-snapshot ${rootUrl.href}`;
/** A snapshot fits one runtime in one browser, with one set of packages. */
const FIT = encodeURIComponent(
  [downloads.worker?.url, downloads.wasm?.url, downloads.boot?.url, navigator.userAgent].join(" "),
);
const FAMILY = siteUrl(`snapshot?${FIT}&`);
const ADDRESS = FAMILY + boot.packs.join("+");
const MOST_KEPT = 4;

async function read(): Promise<Blob | undefined> {
  const response = await caches.match(ADDRESS, { cacheName: CACHE });
  const file = await response?.blob();
  return response && file && (await isIntact(response, file)) ? file : undefined;
}

export const load = shared(() => read().catch(() => undefined));

export async function save(file: Blob): Promise<void> {
  try {
    const cache = await caches.open(CACHE);
    await cache.put(ADDRESS, await sealed(file));
    const oldestFirst = await cache.keys();
    const kept = oldestFirst.filter(({ url }) => url.startsWith(FAMILY)).slice(-MOST_KEPT);
    for (const request of oldestFirst) if (!kept.includes(request)) await cache.delete(request);
  } catch {
    // No room, or no storage.
  }
}
