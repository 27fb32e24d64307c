/** The end of a lesson: its quiz or, without one, a button. */

import { useRef, useState } from "preact/hooks";
import { complete, isDone, miss, QUIZ_XP } from "../../store/progress.ts";
import { t } from "../../ui/page.ts";
import { Button } from "../../ui/parts.tsx";
import { isRight, QuestionView, questionId } from "../../ui/quiz/question.tsx";
import { data } from "./data.ts";

const { questions, step } = data;
const total = questions.length;
const needed = Math.ceil((4 * total) / 5);

/** Records the result, and returns it in words. */
function grade(choices: Record<number, number>): string {
  const missed = questions.filter((question, at) => !isRight(question, choices[at]));
  const right = total - missed.length;
  for (const question of missed) miss(questionId(step.id, question));
  const xp = right >= needed ? complete(step.id, Math.round((QUIZ_XP * right) / total)) : 0;
  const sentences = [
    t(right >= needed ? "quiz.passed" : "quiz.failed", { right, total, needed }),
    xp && t("quiz.earned", { xp }),
    missed.length && t("quiz.will_review"),
  ];
  return sentences.filter(Boolean).join(" ");
}

function Quiz() {
  const [choices, setChoices] = useState<Record<number, number>>({});
  const [result, setResult] = useState({ text: "", revealed: false });
  const heading = useRef<HTMLHeadingElement>(null);
  const submit = () => {
    const revealed = Object.keys(choices).length === total;
    setResult({ text: revealed ? grade(choices) : t("quiz.unanswered"), revealed });
  };
  const again = () => {
    setChoices({});
    setResult({ text: "", revealed: false });
    heading.current?.focus();
  };
  return (
    <>
      <h2 ref={heading} tabIndex={-1}>
        {t("quiz.title")}
      </h2>
      <p>{t("quiz.rule", { needed, total, xp: QUIZ_XP })}</p>
      {questions.map((question, at) => (
        <QuestionView
          key={question.id}
          question={question}
          choice={choices[at]}
          revealed={result.revealed}
          onChoose={(choice) => setChoices({ ...choices, [at]: choice })}
        />
      ))}
      <p class="row">
        <Button
          kind={result.revealed ? undefined : "primary"}
          onClick={result.revealed ? again : submit}
        >
          {t(result.revealed ? "quiz.again" : "quiz.submit")}
        </Button>
        <strong role="status">{result.text}</strong>
      </p>
    </>
  );
}

export function Completion() {
  const done = isDone(step.id);
  return (
    <>
      {total > 0 && <Quiz />}
      {!total && (
        <Button kind="primary" idle={done} onClick={() => complete(step.id)}>
          {t("lesson.done")}
        </Button>
      )}
      {done && (
        <p>
          <span class="badge">{t("lesson.completed")}</span>
        </p>
      )}
    </>
  );
}
