/** Fetches the runtime's files for the sandbox, which has no network. */

import { signal } from "@preact/signals";
import { hasDigest } from "../offline/digest.ts";
import { type Download, pageAs, type StepData, siteUrl } from "../ui/page.ts";
import { Fault, shared } from "./fault.ts";

const STALL_MS = 30_000;
const { downloads, boot } = pageAs<StepData>();
const FIRST = ["worker", "wasm", "boot", ...boot.packs].flatMap((name) => downloads[name] ?? []);
const received = new Map<string, number>();
const fetchers = new Map<string, () => Promise<Blob>>();
const unchecked = new Map<string, Blob>();
let trustsOfflineCopy = true;

/** Of what a runner needs to start. */
export const percent = signal(0);

function count(url: string, bytes: number): void {
  received.set(url, bytes);
  const sum = (size: (file: Download) => number) => FIRST.reduce((n, file) => n + size(file), 0);
  const share = sum((file) => received.get(file.url) ?? 0) / sum((file) => file.size);
  percent.value = Math.floor(100 * share);
}

async function fetchWhole({ url, size }: Download): Promise<Blob> {
  const stall = new AbortController();
  let timer = setTimeout(() => stall.abort(), STALL_MS);
  // After a failure, the browser's cache may hold the bad copy.
  const cache = received.has(url) ? "reload" : "default";
  let bytes = 0;
  count(url, bytes);
  try {
    const response = await fetch(siteUrl(url), { signal: stall.signal, cache });
    if (response.status === 404) throw new Fault("python.outdated");
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    const meter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, next) {
        clearTimeout(timer);
        timer = setTimeout(() => stall.abort(), STALL_MS);
        bytes += chunk.length;
        count(url, bytes);
        next.enqueue(chunk);
      },
    });
    const blob = await new Response(response.body.pipeThrough(meter)).blob();
    if (blob.size !== size) throw new Error(`${blob.size} / ${size} B`);
    return blob;
  } catch (error) {
    throw error instanceof Fault ? error : new Fault("python.offline", (error as Error).message);
  } finally {
    clearTimeout(timer);
  }
}

/** Start-up files come straight from the offline copy, far sooner than through the service worker. */
async function fromOfflineCopy(file: Download): Promise<Blob | undefined> {
  if (!trustsOfflineCopy || !FIRST.includes(file)) return undefined;
  const blob = await (await caches.match(siteUrl(file.url)))?.blob();
  if (blob?.size !== file.size) return undefined;
  unchecked.set(file.url, blob);
  count(file.url, file.size);
  return blob;
}

/** Checks what `fromOfflineCopy` let through, which takes too long to do before start-up. */
export async function offlineCopyIsIntact(): Promise<boolean> {
  await Promise.all(FIRST.map(download));
  const checks = [...unchecked].map(([url, blob]) => hasDigest(url, blob).catch(() => false));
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
