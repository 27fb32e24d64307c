import type { TextJob } from "../../client/runner.ts";
import { pageAs, type StepData } from "../../ui/page.ts";
import type { Question } from "../../ui/quiz/question.tsx";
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
  title: string;
  control: Control[];
  job: TextJob;
  views: View[];
}

interface LessonData extends StepData {
  files: Record<string, string>;
  cells: { id: string; code: string; output: string }[];
  widgets: WidgetData[];
  questions: Question[];
}

export const data = pageAs<LessonData>();
