/** What an embedded exercise tells its host page: its height and verdicts, never the learner's code. */

import { data } from "./data.ts";

export const isEmbedded = parent !== window;

export function tellHost(type: "height" | "verdict", value: number | string): void {
  if (!isEmbedded) return;
  parent.postMessage({ type: `drillpad:${type}`, exercise: data.step.id, [type]: value }, "*");
}

export function embed(): void {
  if (!isEmbedded) return;
  document.body.classList.add("embedded");
  const report = () => tellHost("height", Math.ceil(document.body.getBoundingClientRect().height));
  new ResizeObserver(report).observe(document.body);
}
