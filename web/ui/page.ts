/** What the build wrote into the page. `drillpad/site/pages.py` is the other end. */

import type { BootOptions, Limits } from "../sandbox/protocol.ts";

export interface Download {
  url: string;
  size: number;
}

export interface Step {
  id: string;
  url: string;
  title: string;
  isLesson: boolean;
}

export interface PageData {
  /** The way from this page to the site's root. */
  root: string;
  messages: Record<string, string>;
  /** Its title. */
  course: string;
  /** Served by `drillpad serve`. */
  live: boolean;
}

export interface StepData extends PageData {
  step: Step;
  next: Step | null;
  downloads: Record<string, Download>;
  boot: BootOptions;
  limits: Limits;
  forum: { threads: string; ask: string } | null;
}

export const readData = <Data extends PageData>(): Data =>
  JSON.parse(document.getElementById("data")?.textContent ?? "");

export const page = readData();
/** The same data, for code that knows which kind of page it is on. */
export const pageAs = <Data extends PageData>(): Data => page as Data;
export const rootUrl = new URL(page.root, location.href);
export const siteUrl = (path: string): string => new URL(path, rootUrl).href;

export const fill = (text: string, values: Record<string, unknown>): string =>
  text.replace(/{(\w+)}/g, (_, name) => `${values[name] ?? ""}`);

export const t = (key: string, values: Record<string, unknown> = {}): string =>
  fill(page.messages[key] ?? key, values);
