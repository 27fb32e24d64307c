/** What is stored and exported. docs/learners.md describes it; changing it needs a migration. */

export const FORMAT = 1;
const LAST_DATE = 8.64e15;

/** `at` is in milliseconds since 1970. */
const FIELDS = {
  /** By exercise, lesson cell or share link. */
  draft: { at: "number", code: "string" },
  input: { at: "number", text: "string" },
  /** By `exercise/time-digest`. The verdict is "" for a copy that was kept without a check. */
  attempt: { at: "number", code: "string", verdict: "string" },
  hints: { at: "number", shown: "number" },
  /** By step. Only the best XP is kept, so none is earned twice. */
  done: { at: "number", xp: "number" },
  /** By `lesson/question`. `due` is a day, or "" once it has been learnt. */
  review: { at: "number", box: "number", due: "string" },
  /** By the learner's own date, such as 2030-01-31. */
  day: { at: "number" },
  visit: { at: "number" },
} as const;

export type Kind = keyof typeof FIELDS;
export const KINDS = Object.keys(FIELDS) as Kind[];

export type Records = {
  [K in Kind]: {
    -readonly [F in keyof (typeof FIELDS)[K]]: (typeof FIELDS)[K][F] extends "number"
      ? number
      : string;
  };
};

export function isRecord<K extends Kind>(kind: K, value: unknown): value is Records[K] {
  if (typeof value !== "object" || value === null) return false;
  return Object.entries(FIELDS[kind]).every(([name, type]) => {
    const field = (value as Record<string, unknown>)[name];
    if (type === "string") return typeof field === "string";
    return typeof field === "number" && field >= 0 && field < LAST_DATE;
  });
}

/** Short and stable. Not for security. */
export function digest(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}

export const attemptId = (draftId: string, { at, code }: Records["draft"]): string =>
  `${draftId}/${at}-${digest(code)}`;
