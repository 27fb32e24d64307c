/** The page's end of the sandboxed frame (`site/templates/sandbox.html`). */

import type { StepData } from "../contract/page.ts";
import type { FromFrame, ToFrame } from "../sandbox/frame.ts";
import { pageAs, t } from "../ui/page.ts";
import { runtimeFile } from "./downloads.ts";
import { allowsInlineScripts, allowsWebAssembly, applyBlockedStyles } from "./policy.ts";

/** It is in the HTML, so that its process starts before any script has loaded. */
const original = document.getElementById("sandbox") as HTMLIFrameElement;
const HEAD_START_MS = 80;
const PING_MS = 1000;
/** Counted and not timed, so that a busy or sleeping page does not blame the frame. */
const PINGS_TO_LOAD = 20;
const PINGS_TO_ANSWER = 5;

if (original && !allowsInlineScripts()) {
  // Out of the page, it only serves as the pattern for new frames.
  original.remove();
  original.srcdoc = original.dataset.linked ?? "";
}
applyBlockedStyles();

let isRefused = false;

/** What a browser says of a worker that the host's policy stopped does not tell what to change. */
const explain = (reason?: string) =>
  isRefused || !allowsWebAssembly() ? t("python.policy") : reason;

class Sandbox {
  readonly frame = original.isConnected ? original : (original.cloneNode() as HTMLIFrameElement);
  private readonly onError = new Map<number, (reason?: string) => void>();
  private readonly loaded: Promise<void>;
  private readonly hasScript: Promise<void>;
  readonly hasRuntime: Promise<unknown>;
  private readonly pinger = setInterval(() => this.ping(), PING_MS);
  private pingsLeft = PINGS_TO_LOAD;
  private workers = 0;

  constructor() {
    this.loaded = new Promise((resolve) => {
      addEventListener("message", ({ source, data }: MessageEvent<FromFrame>) => {
        if (source !== this.frame.contentWindow) return;
        if (data.type === "error") return this.onError.get(data.id)?.(String(data.reason));
        if (data.type === "refused") {
          isRefused = true;
          return;
        }
        this.pingsLeft = PINGS_TO_ANSWER;
        resolve();
      });
    });
    if (this.frame !== original) document.body.append(this.frame);
    // It says `loaded` by itself too, but that may have been before anyone listened.
    this.ping();
    this.hasScript = this.handIn("script", "worker");
    this.hasRuntime = Promise.all([
      this.hasScript,
      this.handIn("wasm", pageAs<StepData>().boot.wasm),
    ]);
  }

  private tell(message: ToFrame, ports: MessagePort[] = []): void {
    this.frame.contentWindow?.postMessage(message, "*", ports);
  }

  /** No event tells a page that its frame's process has died, as it may when memory is short. */
  private ping(): void {
    if (this.pingsLeft-- > 0) this.tell({ type: "ping" });
    else discardSandbox();
  }

  private async handIn(type: "script" | "wasm", name: string): Promise<void> {
    const [data] = await Promise.all([runtimeFile(name), this.loaded]);
    this.tell({ type, data });
  }

  /** The worker parses its script while the rest downloads. Returns the way to kill it. */
  spawn(port: MessagePort, onError: (reason?: string) => void): () => void {
    const id = ++this.workers;
    const tellWhenAble = (message: ToFrame, ports?: MessagePort[]) =>
      this.hasScript.then(
        () => this.tell(message, ports),
        () => {},
      );
    this.onError.set(id, (reason) => onError(explain(reason)));
    tellWhenAble({ type: "spawn", id }, [port]);
    return () => {
      this.onError.delete(id);
      tellWhenAble({ type: "kill", id });
    };
  }

  /** Removing the frame ends its workers, so their owners are told. */
  destroy(): void {
    clearInterval(this.pinger);
    this.frame.remove();
    for (const onError of [...this.onError.values()]) onError();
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
