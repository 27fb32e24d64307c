import type { ComponentChildren } from "preact";
import type { Question } from "../../contract/page.ts";
import { t } from "../page.ts";
import { Built } from "../parts.tsx";

interface Props {
  question: Question;
  choice: number | undefined;
  revealed: boolean;
  onChoose(choice: number): void;
  /** A line above the question. */
  children?: ComponentChildren;
}

export function QuestionView({ question, choice, revealed, onChoose, children }: Props) {
  return (
    <fieldset class="question" tabIndex={-1}>
      <legend>
        {children}
        <Built html={question.text} />
      </legend>
      {question.options.map(({ text, why, correct }, at) => {
        const verdict = revealed && (correct ? "right" : at === choice && "wrong");
        return (
          <div key={text} class={`option ${verdict || ""}`}>
            <label>
              <input
                type="radio"
                name={question.id}
                checked={at === choice}
                disabled={revealed}
                onChange={() => onChoose(at)}
              />
              <Built as="span" html={text} />
            </label>
            {revealed && (
              <p>
                {verdict && <strong>{t(`quiz.${verdict}`)}. </strong>}
                <Built as="span" html={why} />
              </p>
            )}
          </div>
        );
      })}
    </fieldset>
  );
}
