import { t } from "../page.ts";
import { Built } from "../parts.tsx";

/** Its texts are HTML from the build. */
export interface Question {
  id: string;
  text: string;
  options: { text: string; why: string; correct: boolean }[];
}

export const questionId = (lesson: string, question: Question): string =>
  `${lesson}/${question.id}`;
export const isRight = (question: Question, choice?: number): boolean =>
  !!question.options[choice ?? -1]?.correct;

interface Props {
  question: Question;
  choice: number | undefined;
  revealed: boolean;
  onChoose(choice: number): void;
}

export function QuestionView({ question, choice, revealed, onChoose }: Props) {
  return (
    <fieldset class="question">
      <legend>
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
