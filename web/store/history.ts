/** The earlier versions of something that a learner types. */

import { ids, read, remove, wholeBody, write } from "./records.ts";
import { bodyOf, fingerprint, haveSameBody, type Records, withBody } from "./schema.ts";

/** Where the current and the earlier versions are stored. `text` is all that is not code. */
export const STORED_AS = {
  code: { current: "draft", earlier: "attempt" },
  text: { current: "input", earlier: "earlier" },
} as const;

export type Content = keyof typeof STORED_AS;
export type Typed = Records["draft" | "input"];
export type Kept = Records["attempt" | "earlier"];

export interface Version {
  id: string;
  record: Kept;
}

export const typed = (content: Content, body: string, at = Date.now()): Typed =>
  content === "code" ? { at, code: body } : { at, text: body };

export const verdictOf = (record: Typed | Kept): string =>
  "verdict" in record ? record.verdict : "";

/** The id of what a version is a version of. */
export const ownerOf = (versionId: string): string => versionId.replace(/\/[^/]*$/, "");

export class History {
  private readonly kind;

  constructor(
    readonly content: Content,
    readonly owner: string,
  ) {
    this.kind = STORED_AS[content].earlier;
  }

  private get ids(): string[] {
    return ids(this.kind, `${this.owner}/`).filter((id) => ownerOf(id) === this.owner);
  }

  /** Reads no version, so it is cheap enough for every keystroke. */
  get count(): number {
    return this.ids.length;
  }

  /** Newest first. */
  get versions(): Version[] {
    const versions = this.ids.flatMap((id) => {
      const record = read(this.kind, id);
      return record ? [{ id, record }] : [];
    });
    return versions.sort((one, other) => other.record.at - one.record.at);
  }

  twinOf(source: Typed): Version | undefined {
    const print = source.shelved ? "" : fingerprint(source);
    return this.versions.find(({ record }) =>
      record.shelved && print ? fingerprint(record) === print : haveSameBody(record, source),
    );
  }

  /** The version that a record becomes. */
  versionOf(source: Typed, verdict = ""): Version {
    const { at, shelved } = source;
    const body = bodyOf(source);
    const record = "code" in source ? { at, code: body, verdict } : { at, text: body };
    return { id: `${this.owner}/${at}-${fingerprint(source)}`, record: { ...record, shelved } };
  }

  /** Each text is kept once. Without a verdict, this only makes sure that it can be restored. */
  keep(source: string | Typed, verdict = ""): void {
    const current = typeof source === "string" ? typed(this.content, source) : source;
    const twin = this.twinOf(current);
    if (twin && verdictOf(twin.record) && !verdict) return;
    const at = Math.max(Date.now(), (this.versions[0]?.record.at ?? 0) + 1);
    const { id, record } = this.versionOf({ ...current, at }, verdict);
    write(this.kind, twin?.id ?? id, record);
  }

  /** Gives a function that undoes it. */
  async delete({ id, record }: Version): Promise<() => void> {
    // The shelf clears away a text that no record points at, so the undo holds all of it.
    const body = await wholeBody(record);
    remove(this.kind, id);
    return () => write(this.kind, id, body === undefined ? record : withBody(record, body));
  }

  /** Hands every version over to another owner. */
  moveTo(owner: string): void {
    for (const { id, record } of this.versions) {
      write(this.kind, owner + id.slice(this.owner.length), record);
      remove(this.kind, id);
    }
  }
}
