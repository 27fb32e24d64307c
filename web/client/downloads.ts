/** Fetches the runtime's and the exercise's files for the sandbox, which has no network. */

import { signal } from "@preact/signals";
import type { Download, StepData } from "../contract/page.ts";
import { isIntact } from "../offline/digest.ts";
import { ALTERED, isHtml } from "../offline/protocol.ts";
import { drain } from "../sandbox/bytes.ts";
import { pageAs, siteUrl } from "../ui/page.ts";
import { Fault, shared } from "./fault.ts";

const STALL_MS = 30_000;
/** A host may minify these or add a line to them, which leaves their meaning as it was. */
const REWRITABLE = /\.(js|json)$/;
const { downloads, boot } = pageAs<StepData>();
const FIRST = ["worker", boot.wasm, "boot", boot.snapshot, ...boot.packs].flatMap(
  (name) => downloads[name] ?? [],
);
const received = new Map<string, number>();
const fetchers = new Map<string, () => Promise<Blob>>();
const unchecked = new Map<Response, Blob>();
let trustsOfflineCopy = true;

/** Of what a runner needs to start. */
export const percent = signal(0);

function count(url: string, bytes: number): void {
  received.set(url, bytes);
  const sum = (size: (file: Download) => number) => FIRST.reduce((n, file) => n + size(file), 0);
  const share = sum((file) => received.get(file.url) ?? 0) / sum((file) => file.size);
  percent.value = Math.floor(100 * share);
}

/** Gives whatever the host answered. Fails if that did not arrive whole. */
async function transfer(file: Download, cache: RequestCache): Promise<[Response, Blob]> {
  const stall = new AbortController();
  let timer = setTimeout(() => stall.abort(), STALL_MS);
  let bytes = 0;
  count(file.url, bytes);
  try {
    const response = await fetch(siteUrl(file.url), { signal: stall.signal, cache });
    if (!response.ok && response.status !== 404) throw new Error(`HTTP ${response.status}`);
    const onChunk = (size: number) => {
      clearTimeout(timer);
      timer = setTimeout(() => stall.abort(), STALL_MS);
      bytes += size;
      count(file.url, Math.min(bytes, file.size));
    };
    const { body } = response;
    return [response, body ? await drain(body, (parts) => new Blob(parts), onChunk) : new Blob()];
  } catch (error) {
    const isPython = Object.values(downloads).some(({ url }) => url === file.url);
    throw new Fault(isPython ? "python.offline" : "python.offline_file", (error as Error).message);
  } finally {
    clearTimeout(timer);
  }
}

async function isUsable(file: Download, response: Response, body: Blob): Promise<boolean> {
  if (!response.ok) return false;
  if (body.size === file.size) return true;
  if (isHtml(response) || !REWRITABLE.test(file.url)) return false;
  if (file.url.endsWith(".js")) return true;
  return new Response(body).json().then(
    () => true,
    () => false,
  );
}

/** A file is gone either because this page is of an older version, or because the host lost it. */
async function isPageCurrent(): Promise<boolean> {
  const signal = AbortSignal.timeout(STALL_MS);
  const html = await (await fetch(location.href, { cache: "no-cache", signal })).text();
  const dataOf = (page: Document) => page.getElementById("data")?.textContent;
  return dataOf(new DOMParser().parseFromString(html, "text/html")) === dataOf(document);
}

/** After a failure, the browser's cache may hold the bad copy, so it is passed over. */
async function fetchWhole(file: Download, hasFailed = received.has(file.url)): Promise<Blob> {
  const [response, body] = await transfer(file, hasFailed ? "reload" : "default");
  if (await isUsable(file, response, body)) {
    count(file.url, file.size);
    return body;
  }
  if (!hasFailed) return fetchWhole(file, true);
  if (response.ok && !isHtml(response)) throw new Fault("python.altered", file.url);
  const isLost = await isPageCurrent().catch(() => false);
  throw new Fault(isLost ? "python.missing" : "python.outdated", file.url);
}

/** Start-up files come straight from the offline copy, far sooner than through the service worker. */
async function fromOfflineCopy(file: Download): Promise<Blob | undefined> {
  if (!trustsOfflineCopy || !FIRST.includes(file)) return undefined;
  const stored = await caches.match(siteUrl(file.url));
  if (!stored?.headers.has("Digest") || stored.headers.has(ALTERED)) return undefined;
  const blob = await stored.blob();
  if (blob.size !== file.size) return undefined;
  unchecked.set(stored, blob);
  count(file.url, file.size);
  return blob;
}

/** Checks what `fromOfflineCopy` let through, which takes too long to do before start-up. */
export async function offlineCopyIsIntact(): Promise<boolean> {
  await Promise.all(FIRST.map(download));
  const checks = [...unchecked].map(([stored, blob]) => isIntact(stored, blob).catch(() => false));
  unchecked.clear();
  return (await Promise.all(checks)).every(Boolean);
}

export function download(file: Download): Promise<Blob> {
  const fetcher =
    fetchers.get(file.url) ??
    shared(async () => (await fromOfflineCopy(file).catch(() => {})) ?? fetchWhole(file));
  fetchers.set(file.url, fetcher);
  return fetcher();
}

export function runtimeFile(name: string): Promise<Blob> {
  const file = Object.hasOwn(downloads, name) ? downloads[name] : undefined;
  return file ? download(file) : Promise.reject(new Fault("python.fault", name));
}

/** For when files of the right size would not start. */
export function forgetDownloads(): void {
  trustsOfflineCopy = false;
  unchecked.clear();
  fetchers.clear();
}
