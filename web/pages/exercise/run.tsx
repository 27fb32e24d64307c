/** A run's output, beside the reference's. */

import { useEffect, useRef } from "preact/hooks";
import { clip } from "../../client/transcript.ts";
import { Explanation, Output, say } from "../../client/views.tsx";
import { t } from "../../ui/page.ts";
import { Button, Text } from "../../ui/parts.tsx";
import { Diff } from "./diff.tsx";
import { useReveal } from "./reveal.ts";
import type { Props, Session } from "./session.ts";

export function runStatus({ ran, answer }: Session): string {
  const { outcome, examination } = ran.value ?? {};
  if (!outcome) return t(answer.value ? "run.waiting" : "run.running");
  if (outcome.ending !== "exit" || outcome.exit) return t("run.failed");
  const finished = t("run.finished", { seconds: outcome.seconds.toFixed(2) });
  if (!examination || examination.remark) return finished;
  return `${finished} ${t(examination.failure ? "run.different" : "run.same")}`;
}

/** It stays while the program runs, so that a phone's keyboard does not come and go. */
function TypedLine({ session }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const answer = session.answer.value;
  useEffect(() => {
    if (answer) field.current?.focus();
  }, [answer]);
  const send = (event: Event) => {
    event.preventDefault();
    if (!answer || !field.current) return;
    answer(field.current.value);
    field.current.value = "";
  };
  const endOnControlD = (event: KeyboardEvent) => {
    if (!(event.ctrlKey && event.key === "d")) return;
    event.preventDefault();
    answer?.(null);
  };
  return (
    <form class="toolbar typed" onSubmit={send}>
      <input
        ref={field}
        aria-label={t("input.line")}
        placeholder={t("input.line")}
        autocapitalize="off"
        autocomplete="off"
        spellcheck={false}
        onKeyDown={endOnControlD}
      />
      <button type="submit" aria-disabled={!answer}>
        {t("input.send")}
      </button>
      <Button keys="Control+D" idle={!answer} onClick={() => answer?.(null)}>
        {t("input.end")}
      </Button>
    </form>
  );
}

export function RunPanel({ session }: Props) {
  const run = session.ran.value;
  const { trouble = null, remark, failure } = run?.examination ?? {};
  const expected = run?.examination?.expected ?? run?.expected;
  const shown = run?.transcript.shown.value ?? { pieces: [], stderr: "" };
  const typing = session.typesInput.value && session.busy.value === "run" && !run?.outcome;
  return (
    <div class="panel" ref={useReveal(run?.outcome)}>
      <div class={trouble ? "pair stacked" : "pair"}>
        <div>
          <p class="caption">{t("run.output")}</p>
          <Output label={t("run.output")} shown={shown} goTo={session.goTo} />
          {!run && <p class="aside">{t("run.empty")}</p>}
          {typing && <TypedLine session={session} />}
          <Explanation trouble={trouble} goTo={session.goTo} />
        </div>
        <div hidden={!run}>
          <p class="caption">{t("run.expected")}</p>
          {remark ? (
            <p class="aside">{say(remark)}</p>
          ) : (
            <Text label={t("run.expected")}>{clip(expected ?? "")}</Text>
          )}
        </div>
      </div>
      {failure && (
        <div class="body">
          {failure.note && <p>{say(failure.note)}</p>}
          {failure.actual && <Diff rows={failure.diff} />}
        </div>
      )}
    </div>
  );
}
