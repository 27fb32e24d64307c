import type { Download, ExerciseData } from "../../contract/page.ts";
import { pageAs, readData } from "../../ui/page.ts";

export const data = pageAs<ExerciseData>();

/** Read each time, because `drillpad serve` swaps it when its slow checks are done. */
export const currentTask = (): Download => readData<ExerciseData>().task;
