/**
 * The page's half of giscus's protocol, which its `client.ts` and `pages/widget.tsx` define.
 *
 * Only its frame is used. Its script would run in this origin, where the learner's work is stored.
 */

import type { Giscus, Step } from "../contract/page.ts";

/** The `giscus` field of a message from the frame. */
export interface FromGiscus {
  resizeHeight?: number;
  signOut?: boolean;
  error?: string;
}

/** Where signing in returns to. */
export const ANCHOR = "questions";

const keyOf = ({ host }: Giscus) => `drillpad-giscus ${host}`;

export function storedSession(giscus: Giscus): string {
  try {
    return localStorage.getItem(keyOf(giscus)) ?? "";
  } catch {
    return "";
  }
}

export function storeSession(giscus: Giscus, session: string): void {
  try {
    if (session) localStorage.setItem(keyOf(giscus), session);
    else localStorage.removeItem(keyOf(giscus));
  } catch {
    // The learner stays signed in for this page only.
  }
}

/** Signing in returns with the session in the address, which must not be bookmarked or shared. */
export function takeNewSession(giscus: Giscus): string {
  const address = new URL(location.href);
  const session = address.searchParams.get("giscus");
  if (!session) return "";
  address.searchParams.delete("giscus");
  history.replaceState(history.state, "", address);
  storeSession(giscus, session);
  return session;
}

export const endsSession = ({ signOut, error }: FromGiscus): boolean =>
  !!signOut || /Bad credentials|Invalid state value|State has expired/.test(error ?? "");

export function widgetAddress(giscus: Giscus, step: Step, session: string): string {
  // Without the fragment, which in a share link holds the learner's code.
  const backLink = location.origin + location.pathname;
  const query = new URLSearchParams({
    origin: `${backLink}#${ANCHOR}`,
    backLink,
    session,
    repo: giscus.repo,
    repoId: giscus.repo_id,
    category: giscus.category,
    categoryId: giscus.category_id,
    // The id outlives a new title. Unless strict, "sum" would also find "sum-of-squares".
    term: step.id,
    strict: "1",
    description: step.title,
    theme: "preferred_color_scheme",
    reactionsEnabled: "0",
    emitMetadata: "0",
    inputPosition: "bottom",
  });
  return `${giscus.host}/widget?${query}`;
}

/** giscus ignores a language that it lacks in a message, but in an address that is a 404. */
export function sendLanguage(giscus: Giscus, frame: Window): void {
  const tag = document.documentElement.lang;
  for (const lang of new Set([tag.split("-")[0], tag])) {
    if (lang !== "en") frame.postMessage({ giscus: { setConfig: { lang } } }, giscus.host);
  }
}
