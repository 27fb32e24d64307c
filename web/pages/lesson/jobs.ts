/** The jobs of cells and widgets, and what their outcomes mean. Nothing else here knows a job. */

import { Fault } from "../../client/fault.ts";
import { explain } from "../../client/judge.ts";
import type { Trouble } from "../../client/reports.ts";
import { run, type TextJob } from "../../client/runner.ts";
import type { Transcript } from "../../client/transcript.ts";
import { data } from "./data.ts";
import type { View } from "./views.tsx";

export type WidgetJob = TextJob;

export interface CellEnding {
  seconds: number;
  failed: boolean;
  /** Where it failed, if that was in a cell above. */
  above?: { cell: number; line: number };
  /** Slow the first time, so the ending does not wait for it. */
  explain(): Promise<Trouble | null>;
}

const WIDGET_SECONDS = 10;

/** Runs the last of `codes`, after the others. */
export async function runCell(
  codes: string[],
  transcript: Transcript,
  signal: AbortSignal,
): Promise<CellEnding> {
  const above = codes.slice(0, -1).map((code, at) => [`cell-${at + 1}.py`, code] as const);
  const job = {
    program: codes.at(-1) ?? "",
    stdin: "",
    limits: data.limits,
    files: { ...data.files, ...Object.fromEntries(above) },
    options: { after: above.map(([name]) => name) },
  };
  const outcome = await run(job, { signal, onOutput: transcript.add });
  const frames = outcome.stderr.matchAll(/File "(?:[^"]*\/)?(?:cell-(\d+)|main)\.py", line (\d+)/g);
  const [, cell, line] = [...frames].at(-1) ?? [];
  const failed = outcome.exit !== 0;
  return {
    seconds: outcome.seconds,
    failed,
    above: failed && cell ? { cell: Number(cell), line: Number(line) } : undefined,
    explain: () => explain(outcome, data.limits),
  };
}

export async function runWidget(job: WidgetJob, controls: object): Promise<View[]> {
  const [tool, parameters] = JSON.parse(job.stdin);
  const stdin = JSON.stringify([tool, { ...parameters, controls }]);
  const limits = { ...job.limits, seconds: WIDGET_SECONDS };
  const outcome = await run({ ...job, stdin, limits }, { signal: new AbortController().signal });
  const { result, error } = JSON.parse(outcome.report.split("\n")[0] || "{}");
  if (Array.isArray(result)) return result;
  const reason = error ? `${error.type}: ${error.message}` : outcome.ending;
  throw new Fault("python.exercise_fault", reason);
}
