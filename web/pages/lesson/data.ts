import { pageAs, type StepData } from "../../ui/page.ts";
import type { Question } from "../../ui/quiz/choices.ts";
import type { WidgetJob } from "./jobs.ts";
import type { View } from "./views.tsx";

export interface Control {
  name: string;
  label: string;
  type: "slider" | "text" | "lines";
  value: number | string;
  help: string;
  min: number;
  max: number;
  step: number;
  suggestions: string[];
}

export interface WidgetData {
  id: string;
  title: string;
  control: Control[];
  job: WidgetJob;
  views: View[];
}

export interface CellData {
  id: string;
  code: string;
  /** What the author's code printed when the site was built. */
  output: string;
  /** Its id is not that of its code, so a format 1 edit under that id was made to other code. */
  wasRevised: boolean;
}

interface LessonData extends StepData {
  files: Record<string, string>;
  cells: CellData[];
  widgets: WidgetData[];
  questions: Question[];
}

export const data = pageAs<LessonData>();
