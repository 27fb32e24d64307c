import { type ComponentChild, render } from "preact";

/** Replaces what the build prerendered. */
export function mount(target: string | Element, view: ComponentChild): void {
  const element = typeof target === "string" ? document.getElementById(target) : target;
  if (!element) return;
  element.replaceChildren();
  render(view, element);
}
