/** A run's output, beside the reference's. */

import { useEffect, useRef } from "preact/hooks";
import { clip } from "../../client/transcript.ts";
import { FindingView, Output } from "../../client/views.tsx";
import { t } from "../../ui/page.ts";
import { Button, Text } from "../../ui/parts.tsx";
import { Diff } from "./diff.tsx";
import { useReveal } from "./reveal.ts";
import type { Props, Session } from "./session.ts";

export function runStatus({ ran, answer }: Session): string {
  const { capture, comparison } = ran.value ?? {};
  if (!capture) return t(answer.value ? "run.waiting" : "run.running");
  if (capture.ending !== "exit" || capture.exit) return t("run.failed");
  const finished = t("run.finished", { seconds: capture.seconds.toFixed(2) });
  if (!comparison?.verdict) return finished;
  return `${finished} ${t(comparison.verdict === "accepted" ? "run.same" : "run.different")}`;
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
  const { findings = [], panes: [pane] = [] } = run?.comparison ?? {};
  const expected = pane?.expected ?? run?.expected;
  const shown = run?.transcript.shown.value ?? { pieces: [], stderr: "" };
  const typing = session.typesInput.value && session.busy.value === "run" && !run?.capture;
  return (
    <div class="panel" ref={useReveal(run?.capture)}>
      <div class={run?.capture?.exit ? "pair stacked" : "pair"}>
        <div>
          <p class="caption">{t("run.output")}</p>
          <Output label={t("run.output")} shown={shown} source={session.source} />
          {!run && <p class="aside">{t("run.empty")}</p>}
          {typing && <TypedLine session={session} />}
          {findings.map((finding, at) => (
            <FindingView key={at} finding={finding} source={session.source} />
          ))}
        </div>
        <div hidden={!run}>
          <p class="caption">{t("run.expected")}</p>
          <Text label={t("run.expected")}>{clip(expected ?? "")}</Text>
        </div>
      </div>
      {pane?.actual && !pane.agrees && (
        <div class="body">
          <Diff rows={pane.diff} />
        </div>
      )}
    </div>
  );
}
