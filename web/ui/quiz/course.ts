/** The whole course, as the home and review pages are given it. */

import type { CourseData } from "../../contract/page.ts";
import { pageAs } from "../page.ts";
import { questionId } from "./choices.ts";

export const course = pageAs<CourseData>();

export const questions = course.outline.flatMap((lesson) =>
  (lesson.isLesson ? (course.quizzes[lesson.id] ?? []) : []).map((question) => ({
    id: questionId(lesson.id, question),
    lesson,
    question,
  })),
);
