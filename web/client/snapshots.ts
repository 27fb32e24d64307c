/** Keeps a started interpreter between visits. Any trouble here only means a normal start. */

import type { StepData } from "../contract/page.ts";
import { isIntact, sealed } from "../offline/digest.ts";
import { pageAs, rootUrl, siteUrl } from "../ui/page.ts";
import { shared } from "./fault.ts";

const { downloads, boot } = pageAs<StepData>();
const CACHE = `drillpad-snapshot ${rootUrl.href}`;
/** A snapshot fits one runtime in one browser. */
const FIT = encodeURIComponent(
  [downloads.worker?.url, downloads.wasm?.url, downloads.boot?.url, navigator.userAgent].join(" "),
);
const ADDRESS = siteUrl(`snapshot?${FIT}`);

/** A snapshot does not hold the loader's state, which packages need. */
export const isPossible = boot.packs.length === 0;

async function read(): Promise<Blob | undefined> {
  const response = isPossible ? await caches.match(ADDRESS, { cacheName: CACHE }) : undefined;
  const file = await response?.blob();
  return response && file && (await isIntact(response, file)) ? file : undefined;
}

export const load = shared(() => read().catch(() => undefined));

export async function save(file: Blob): Promise<void> {
  try {
    const entry = await sealed(file);
    await caches.delete(CACHE);
    await (await caches.open(CACHE)).put(ADDRESS, entry);
    load.forget();
  } catch {
    // No room, or no storage.
  }
}
