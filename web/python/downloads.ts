/** Fetches the runtime's files for the sandbox, which has no network. */

import { signal } from "@preact/signals";
import { type Download, readData, type StepData, siteUrl } from "../shared/page.ts";
import { Fault, shared } from "./fault.ts";

const STALL_MS = 30_000;
const { downloads, boot } = readData<StepData>();
const FIRST = ["worker", "wasm", "boot", ...boot.packs].flatMap((name) => downloads[name] ?? []);
const received = new Map<string, number>();
const fetchers = new Map<string, () => Promise<Blob>>();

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

export function download(file: Download): Promise<Blob> {
  const fetcher = fetchers.get(file.url) ?? shared(() => fetchWhole(file));
  fetchers.set(file.url, fetcher);
  return fetcher();
}

export function runtimeFile(name: string): Promise<Blob> {
  const file = Object.hasOwn(downloads, name) ? downloads[name] : undefined;
  return file ? download(file) : Promise.reject(new Fault("python.fault", name));
}

/** For when files of the right size would not start. */
export const forgetDownloads = (): void => fetchers.clear();
