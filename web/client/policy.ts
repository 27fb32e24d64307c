/** Copes with a host's Content-Security-Policy, which the sandbox's frame inherits. */

export function allowsWebAssembly(): boolean {
  const emptyModule = new TextEncoder().encode("\0asm\x01\0\0\0");
  try {
    return !!new WebAssembly.Module(emptyModule);
  } catch {
    return false;
  }
}

export function allowsInlineScripts(): boolean {
  const probe = document.createElement("script");
  probe.append("document.currentScript.id = 'ran'");
  document.head.append(probe);
  probe.remove();
  return probe.id === "ran";
}

/** The editor styles itself with a `<style>`. Rules that a script inserts need no permission. */
export function applyBlockedStyles(): void {
  let applied = 0;
  const apply = () => {
    const blocked = [...document.querySelectorAll("style")].filter(({ sheet }) => !sheet);
    const own = document.querySelector<HTMLLinkElement>("link[rel=stylesheet]")?.sheet;
    if (!blocked.length || !own) return;
    const parsed = new CSSStyleSheet();
    parsed.replaceSync(blocked.map(({ textContent }) => textContent).join("\n"));
    // They go first, as the element does, so that the page's own rules win.
    for (; applied; applied--) own.deleteRule(0);
    for (const { cssText } of parsed.cssRules) own.insertRule(cssText, applied++);
  };
  new MutationObserver(apply).observe(document.head, { childList: true, subtree: true });
}
