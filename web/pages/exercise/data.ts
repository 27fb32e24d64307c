import { type Download, pageAs, readData, type StepData } from "../../ui/page.ts";

export interface ExerciseData extends StepData {
  task: Download;
  starter: string;
  sample: { input: string; expected: string } | null;
  /** HTML. */
  hints: string[];
  solution: string | null;
}

export const data = pageAs<ExerciseData>();

/** Read each time, because `drillpad serve` swaps it when its slow checks are done. */
export const currentTask = (): Download => readData<ExerciseData>().task;
