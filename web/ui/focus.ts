/** Once the page has been drawn, moves the focus to an element and scrolls it to the top. */
export function bringIntoView(find: () => Element | null | undefined): void {
  // A second Enter may come before the next frame.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  requestAnimationFrame(() => {
    const element = find();
    if (!(element instanceof HTMLElement)) return;
    element.focus({ preventScroll: true });
    element.scrollIntoView({ block: "start" });
  });
}
