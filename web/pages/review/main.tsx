import { useRef, useState } from "preact/hooks";
import { dueDay, isDue, review } from "../../store/progress.ts";
import { mount, warnOfStorageTrouble } from "../../ui/mount.tsx";
import { keepOffline } from "../../ui/offline.tsx";
import { t } from "../../ui/page.ts";
import { Button } from "../../ui/parts.tsx";
import { questions } from "../../ui/quiz/course.ts";
import { isRight, QuestionView } from "../../ui/quiz/question.tsx";

function NothingDue() {
  const [next] = questions
    .map(({ id }) => dueDay(id))
    .filter(Boolean)
    .sort();
  const date =
    next && new Date(`${next}T12:00`).toLocaleDateString(undefined, { dateStyle: "long" });
  return (
    <p>
      {t("review.empty")} {date && t("review.next_due", { date })}
    </p>
  );
}

function Review() {
  const due = questions.filter(({ id }) => isDue(id));
  const [choice, setChoice] = useState<number>();
  // An answered question is no longer due, but stays until its explanations have been read.
  const [answered, setAnswered] = useState<(typeof questions)[number]>();
  const top = useRef<HTMLDivElement>(null);
  const current = answered ?? due[0];
  const right = !!current && isRight(current.question, choice);
  const advance = () => {
    if (current && !answered) review(current.id, right);
    else {
      setChoice(undefined);
      top.current?.focus();
    }
    setAnswered(answered ? undefined : current);
  };
  return (
    <div ref={top} tabIndex={-1}>
      {current ? (
        <>
          <p class="aside">
            {t("review.from", { title: current.lesson.title, count: due.length })}
          </p>
          <QuestionView
            key={current.id}
            question={current.question}
            choice={choice}
            revealed={!!answered}
            onChoose={setChoice}
          />
          <p class="row">
            <Button kind="primary" idle={choice === undefined} onClick={advance}>
              {t(answered ? "review.next" : "review.submit")}
            </Button>
            <strong role="status">{answered && t(right ? "review.right" : "review.wrong")}</strong>
          </p>
        </>
      ) : (
        <NothingDue />
      )}
    </div>
  );
}

warnOfStorageTrouble();
mount("review", <Review />);
keepOffline();
