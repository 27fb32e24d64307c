import type { Action } from "../../contract/model.ts";
import type { Download, ExerciseData } from "../../contract/page.ts";
import { pageAs, readData } from "../../ui/page.ts";

export const data = pageAs<ExerciseData>();

/** Read each time, because `drillpad serve` swaps it when its slow checks are done. */
export const currentTask = (): Download => readData<ExerciseData>().task;

export const textOf = (action: Action): string =>
  action.kind === "script"
    ? action.stdin
    : action.kind === "calls"
      ? action.statements
      : action.nodes.join("\n");

export function withText(action: Action, text: string): Action {
  if (action.kind === "script") return { ...action, stdin: text };
  return action.kind === "calls" ? { ...action, statements: text } : { ...action, nodes: [text] };
}

export const [sample] = data.examples;
export const sampleText = sample ? textOf(sample.action) : "";
