/**
 * Keeps the whole course for offline use.
 *
 * Assets are named for their content, so a page of any version gets exactly its own files. Pages
 * come from the network when there is one. Nothing enters or leaves the cache unchecked.
 */

import { hasDigest } from "./digest.ts";

declare const self: ServiceWorkerGlobalScope;
/** The build puts these first: the site's version, and each file's digest by its path. */
declare const VERSION: string;
declare const FILES: Record<string, string>;

const { scope } = self.registration;
const FAMILY = `drillpad ${scope} `;
const SLOW_NETWORK_MS = 2500;
const AT_ONCE = 4;

const addressOf = (path: string) => scope + path.split("/").map(encodeURIComponent).join("/");
const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(FAMILY));

/** Hosts may rewrite HTML, so a page is not held to its digest. */
const isPage = (path: string) => path.endsWith(".html");

/** Blobs stay out of this process's memory, which a cloned response would fill. */
async function intactBody(path: string, response?: Response): Promise<Blob | undefined> {
  const body = response?.ok ? await response.blob() : undefined;
  return body && (isPage(path) || (await hasDigest(path, body, FILES[path]))) ? body : undefined;
}

async function stored(path: string): Promise<Blob | undefined> {
  for (const cacheName of (await ownCaches()).reverse()) {
    const body = await intactBody(path, await caches.match(addressOf(path), { cacheName }));
    if (body) return body;
  }
  return undefined;
}

async function store(path: string, body: Blob): Promise<void> {
  await (await caches.open(FAMILY + VERSION)).put(addressOf(path), new Response(body));
}

async function fetchIntact(path: string): Promise<Blob> {
  for (const cache of [isPage(path) ? "no-cache" : "force-cache", "reload"] as const) {
    const response = await fetch(addressOf(path), { cache });
    const body = await intactBody(path, response);
    if (body) return body;
  }
  throw new Error(`${path} is not this version's`);
}

async function install(): Promise<void> {
  // Pages last, so that no stored page lacks its assets.
  for (const pages of [false, true]) {
    const paths = Object.keys(FILES).filter((path) => isPage(path) === pages);
    const work = async () => {
      for (let path = paths.pop(); path; path = paths.pop()) {
        await store(path, (!pages && (await stored(path))) || (await fetchIntact(path)));
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, work));
  }
  await self.skipWaiting();
}

/** The version before stays, for tabs that are still open on it. */
async function activate(): Promise<void> {
  const older = (await ownCaches()).filter((name) => name !== FAMILY + VERSION);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function asset(path: string, request: Request): Promise<Response> {
  const cached = await stored(path).catch(() => undefined);
  if (cached) return new Response(cached);
  const response = await fetch(request);
  if (FILES[path]) {
    intactBody(path, response.clone())
      .then((body) => body && store(path, body))
      .catch(() => {});
  }
  return response;
}

async function page(path: string, request: Request): Promise<Response> {
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  const slow = new Promise<undefined>((resolve) => setTimeout(resolve, SLOW_NETWORK_MS));
  const answer = await Promise.race([fresh, slow]).catch(() => undefined);
  if (answer && answer.status < 500) return answer;
  const cached = await stored(path).catch(() => undefined);
  return cached ? new Response(cached) : fresh;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address = ""] = request.url.split(/[?#]/);
  if (request.method !== "GET" || !address.startsWith(scope)) return;
  const path = decodeURIComponent(address.slice(scope.length)).replace(/(^|\/)$/, "$1index.html");
  if (path.startsWith("drillpad-assets/")) event.respondWith(asset(path, request));
  else if (FILES[path] && request.mode === "navigate") event.respondWith(page(path, request));
});
