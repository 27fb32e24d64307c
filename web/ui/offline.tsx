import { page, rootUrl, siteUrl } from "./page.ts";

/** Call it when the page has what it needs, because it downloads the whole course. */
export function keepOffline(): void {
  if (page.live) return;
  try {
    navigator.serviceWorker.register(siteUrl("sw.js"), { scope: rootUrl.href }).catch(() => {});
  } catch {
    // No service worker here: the site works, but only online.
  }
}

export const OfflineOffer = () => null;
