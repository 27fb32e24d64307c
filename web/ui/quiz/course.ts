/** The whole course, as the home and review pages are given it. */

import { type PageData, pageAs, type Step } from "../page.ts";
import { type Question, questionId } from "./choices.ts";

interface CourseData extends PageData {
  outline: Step[];
  /** By lesson. */
  quizzes: Record<string, Question[]>;
}

export const course = pageAs<CourseData>();

export const questions = course.outline.flatMap((lesson) =>
  (lesson.isLesson ? (course.quizzes[lesson.id] ?? []) : []).map((question) => ({
    id: questionId(lesson.id, question),
    lesson,
    question,
  })),
);
