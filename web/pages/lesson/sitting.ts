/** One sitting of a lesson's quiz. */

import { signal } from "@preact/signals";
import type { Question } from "../../contract/page.ts";
import { complete, miss, QUIZ_XP } from "../../store/progress.ts";
import { Choices, isRight, questionId } from "../../ui/quiz/choices.ts";

export interface Marked {
  choices: (number | undefined)[];
  missed: Question[];
  passed: boolean;
  /** What this sitting added. */
  xp: number;
}

export class Sitting {
  readonly choices: Choices;
  readonly needed: number;
  readonly marked = signal<Marked | undefined>(undefined);
  private readonly wasRefused = signal(false);

  constructor(
    private readonly lesson: string,
    readonly questions: Question[],
  ) {
    this.choices = new Choices(`${lesson}/quiz`);
    this.needed = Math.ceil((4 * questions.length) / 5);
  }

  /** The questions that stand in the way, once the learner has tried to submit. */
  get unanswered(): Question[] {
    if (!this.wasRefused.value) return [];
    return this.questions.filter((question) => this.choices.of(question) === undefined);
  }

  submit(): void {
    const { lesson, questions } = this;
    if (this.marked.peek()) return;
    const choices = questions.map((question) => this.choices.of(question));
    this.wasRefused.value = choices.includes(undefined);
    if (this.wasRefused.peek()) return;
    const missed = questions.filter((question, at) => !isRight(question, choices[at]));
    for (const question of missed) miss(questionId(lesson, question));
    const right = questions.length - missed.length;
    const passed = right >= this.needed;
    const xp = passed ? complete(lesson, Math.round((QUIZ_XP * right) / questions.length)) : 0;
    this.marked.value = { choices, missed, passed, xp };
    this.choices.type(this.choices.starter);
  }

  again(): void {
    this.marked.value = undefined;
  }
}
