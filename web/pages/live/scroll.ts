/** A browser restores the window's scroll position on a reload, but not that of a box inside it. */

const KEY = "drillpad-live-scroll";

const boxes = () => [...document.querySelectorAll("html, article, #workbench")];

function restore(tops: number[]): void {
  for (const [at, box] of boxes().entries()) box.scrollTo({ top: tops[at], behavior: "instant" });
}

export function keepScroll(): void {
  try {
    const [navigation] = performance.getEntriesByType("navigation");
    const isReload = (navigation as PerformanceNavigationTiming | undefined)?.type === "reload";
    const tops: number[] = isReload ? JSON.parse(sessionStorage.getItem(KEY) ?? "[]") : [];
    restore(tops);
    // Pictures make the page longer.
    addEventListener("load", () => restore(tops));
    addEventListener("pagehide", () => {
      sessionStorage.setItem(KEY, JSON.stringify(boxes().map((box) => box.scrollTop)));
    });
  } catch {
    // Storage is denied. Reloading matters more.
  }
}
