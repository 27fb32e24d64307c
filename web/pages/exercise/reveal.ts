import { useEffect, useRef } from "preact/hooks";
import { isEmbedded } from "./embed.ts";

const MOST_OF_THE_SCREEN = 0.55;

/**
 * Scrolls just enough to show a new result, keeping the editor in view if it can.
 * A result that `grows` is given its room at once, so that the page moves only once.
 */
export function useReveal(result: unknown, grows = false) {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!result || !ref.current || isEmbedded) return;
    const { top, height } = ref.current.getBoundingClientRect();
    const wanted = Math.min(grows ? Infinity : height + 12, innerHeight * MOST_OF_THE_SCREEN);
    const below = top + wanted - innerHeight;
    if (below > 0 || top < 0) scrollBy({ top: below });
  }, [result, grows]);
  return ref;
}
