/** The page's end of the sandboxed frame (`site/templates/sandbox.html`). */

import type { FromFrame, ToFrame } from "../runtime/frame.ts";
import { runtimeFile } from "./downloads.ts";
import { Crash } from "./fault.ts";

/** It is in the HTML, so that its process starts before any script has loaded. */
const original = document.getElementById("sandbox") as HTMLIFrameElement;
const LOAD_MS = 20_000;
const HEAD_START_MS = 80;

class Sandbox {
  readonly frame = original.isConnected ? original : (original.cloneNode() as HTMLIFrameElement);
  private readonly onError = new Map<number, (reason: string) => void>();
  private readonly loaded: Promise<void>;
  private readonly hasScript: Promise<void>;
  readonly hasRuntime: Promise<unknown>;
  private workers = 0;

  constructor() {
    this.loaded = new Promise((resolve, reject) => {
      setTimeout(() => reject(new Crash()), LOAD_MS);
      addEventListener("message", ({ source, data }: MessageEvent<FromFrame>) => {
        if (source !== this.frame.contentWindow) return;
        if (data.type === "loaded") resolve();
        else this.onError.get(data.id)?.(String(data.reason));
      });
    });
    if (this.frame !== original) document.body.append(this.frame);
    // It says `loaded` by itself too, but that may have been before anyone listened.
    this.tell({ type: "ping" });
    this.hasScript = this.handIn("script", "worker");
    this.hasRuntime = Promise.all([this.hasScript, this.handIn("wasm", "wasm")]);
  }

  private tell(message: ToFrame, ports: MessagePort[] = []): void {
    this.frame.contentWindow?.postMessage(message, "*", ports);
  }

  private async handIn(type: "script" | "wasm", name: string): Promise<void> {
    const [data] = await Promise.all([runtimeFile(name), this.loaded]);
    this.tell({ type, data });
  }

  /** The worker parses its script while the rest downloads. Returns the way to kill it. */
  spawn(port: MessagePort, onError: (reason: string) => void): () => void {
    const id = ++this.workers;
    const tellWhenAble = (message: ToFrame, ports?: MessagePort[]) =>
      this.hasScript.then(
        () => this.tell(message, ports),
        () => {},
      );
    this.onError.set(id, onError);
    tellWhenAble({ type: "spawn", id }, [port]);
    return () => {
      this.onError.delete(id);
      tellWhenAble({ type: "kill", id });
    };
  }

  /** Removing the frame ends its workers, so their owners are told. */
  destroy(): void {
    this.frame.remove();
    for (const onError of [...this.onError.values()]) onError("restarted");
  }
}

let current: Sandbox | undefined;

export function sandbox(): Sandbox {
  if (current && !current.frame.isConnected) discardSandbox();
  current ??= new Sandbox();
  return current;
}

/** Lets Python get going before the page's heavier work, if that takes only a moment. */
export const headStart = (): Promise<unknown> =>
  Promise.race([
    current?.hasRuntime.catch(() => {}),
    new Promise((go) => setTimeout(go, HEAD_START_MS)),
  ]);

export function discardSandbox(): void {
  const old = current;
  current = undefined;
  old?.destroy();
}
