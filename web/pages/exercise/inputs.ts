/** What a run is given: text, arguments and a case's files. All three are kept like the code. */

import { batch, computed, signal } from "@preact/signals";
import type { Given } from "../../client/judge.ts";
import type { Action } from "../../contract/model.ts";
import type { Example, ExerciseData } from "../../contract/page.ts";
import { Draft, type Undo } from "../../store/draft.ts";
import { joinWords, splitWords } from "./words.ts";

export type Files = Given["files"];

/** An input as it is edited, stored and shared. */
export interface Fields {
  input: string;
  args: string;
  /** JSON. */
  files: string;
}

/** Larger inputs stay out of the text box, which they would slow. */
export const LARGE_INPUT = 100_000;

export function textOf(action: Action): string {
  if (action.kind === "script") return action.stdin;
  return action.kind === "calls" ? action.statements : action.nodes.join("\n");
}

export function withText(action: Action, text: string): Action {
  if (action.kind === "script") return { ...action, stdin: text };
  return action.kind === "calls" ? { ...action, statements: text } : { ...action, nodes: [text] };
}

export const argsOf = (action: Action): string =>
  action.kind === "script" ? joinWords(action.args) : "";

export const isSameFields = (one: Fields, other: Fields): boolean =>
  one.input === other.input && one.args === other.args && one.files === other.files;

/** A test brings its files with it, so they need no keeping. */
const fieldsOf = ({ action, files }: Given): Fields => ({
  input: textOf(action),
  args: argsOf(action),
  files: JSON.stringify(action.kind === "tests" ? {} : files),
});

export class Inputs {
  readonly text: Draft;
  readonly args: Draft;
  readonly typesInput = signal(false);
  /** What the latest run that asked for its input was given. */
  readonly typed = signal("");
  private readonly storedFiles: Draft;
  private readonly blank: Action;

  constructor(
    private readonly exercise: ExerciseData,
    id: string,
    shared: Partial<Fields> = {},
  ) {
    this.blank = exercise.job.action as Action;
    const start = fieldsOf(exercise.examples[0] ?? { action: this.blank, files: {} });
    this.text = new Draft("text", id, shared.input ?? start.input);
    this.args = new Draft("text", `${id}/args`, shared.args ?? start.args);
    this.storedFiles = new Draft("text", `${id}/files`, shared.files ?? start.files);
  }

  get kind(): Action["kind"] {
    return this.blank.kind;
  }

  get isEdited(): boolean {
    return this.text.isEdited || this.args.isEdited || this.storedFiles.isEdited;
  }

  /** Large ones take a moment to read from storage. */
  get loading(): Promise<unknown> | undefined {
    const waits = [this.text, this.args, this.storedFiles].flatMap((d) => d.loading.peek() ?? []);
    return waits.length ? Promise.all(waits) : undefined;
  }

  get fields(): Fields {
    const input = this.typesInput.value ? this.typed.value : this.text.text.value;
    return { input, args: this.args.text.value, files: this.storedFiles.text.value };
  }

  /** The sample or the test that the fields hold. A test that is gone gives way to the first. */
  get example(): Example | undefined {
    const { examples } = this.exercise;
    const { fields } = this;
    const found = examples.find((example) => isSameFields(fieldsOf(example), fields));
    return this.kind === "tests" ? (found ?? examples[0]) : found;
  }

  /** A link may hold anything, and a rebuilt site may no longer have a stored file. */
  private readonly ownFiles = computed((): Files => {
    const isUsable = (file: Files[string]) =>
      typeof file === "string" || Object.hasOwn(this.exercise.downloads, file?.name);
    try {
      const files: Files = JSON.parse(this.storedFiles.text.value);
      return Object.fromEntries(Object.entries(files).filter(([, file]) => isUsable(file)));
    } catch {
      return {};
    }
  });

  get files(): Files {
    return this.example?.files ?? this.ownFiles.value;
  }

  /** Undefined if the arguments cannot be read. */
  get given(): Given | undefined {
    const { fields, files, example } = this;
    if (example) return { action: example.action, files };
    const action = withText(this.blank, fields.input);
    const args = splitWords(fields.args);
    return args && { action: action.kind === "script" ? { ...action, args } : action, files };
  }

  /** Gives a way back if that displaced something that the learner wrote. */
  replace(fields: Partial<Fields>): Undo | undefined {
    return batch(() => {
      this.typesInput.value = false;
      const before = this.fields;
      const { input, args, files } = { ...before, ...fields };
      if (this.example && !this.loading) {
        this.text.type(input);
        this.args.type(args);
        this.storedFiles.type(files);
        return undefined;
      }
      const undos = [this.text.replace(input), this.args.replace(args)];
      this.storedFiles.type(files);
      if (!undos.some(Boolean)) return undefined;
      return () => {
        for (const undo of undos) undo?.();
        this.storedFiles.type(before.files);
      };
    });
  }

  use(given: Given): Undo | undefined {
    return this.replace(fieldsOf(given));
  }

  reset(): Undo | undefined {
    const { text, args, storedFiles } = this;
    return this.replace({ input: text.starter, args: args.starter, files: storedFiles.starter });
  }
}
