import { useEffect, useRef } from "preact/hooks";
import { isEmbedded } from "./embed.ts";

const WANTED_PIXELS = 260;

/** Scrolls just enough to show the start of a new result, keeping the editor in view if it can. */
export function useReveal(result: unknown) {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!result || !ref.current || isEmbedded) return;
    const { top, height } = ref.current.getBoundingClientRect();
    const hidden = top + Math.min(height, WANTED_PIXELS) - innerHeight;
    if (hidden > 0) scrollBy({ top: hidden + 12 });
  }, [result]);
  return ref;
}
