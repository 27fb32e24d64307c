/** The editor with its buttons, and below it whatever the last action produced. */

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Fault } from "../../client/fault.ts";
import { state } from "../../client/runner.ts";
import { FaultNotice, loadingText } from "../../client/views.tsx";
import { Draft } from "../../store/draft.ts";
import { saved } from "../../store/records.ts";
import { attach, lint } from "../../ui/editor/attach.ts";
import { t } from "../../ui/page.ts";
import { Button } from "../../ui/parts.tsx";
import { programName, saveFile } from "../../ui/save.ts";
import { Attempts } from "./attempts.tsx";
import { data, sampleText } from "./data.ts";
import { InputPanel } from "./input.tsx";
import { CheckReport, summarise } from "./report.tsx";
import { RunPanel, runStatus } from "./run.tsx";
import type { Props, Session } from "./session.ts";
import { makeLink } from "./share.ts";
import { Stepper } from "./stepper.tsx";

export const downloadProgram = ({ draft }: Session): void =>
  saveFile(programName(data.step.id), draft.text.peek());

async function share(session: Session): Promise<void> {
  const link = await makeLink({
    code: session.draft.text.peek(),
    input: session.input.text.peek(),
  });
  if (!link) return session.warn("share.too_large");
  session.notice.value = { text: t("share.made"), link };
  try {
    await navigator.clipboard.writeText(link);
    session.notice.value = { text: t("share.copied"), link };
  } catch {
    // The link is on the page, to be copied by hand.
  }
}

function SharedBanner({ session }: Props) {
  const leave = () => location.assign(location.pathname + location.search);
  const adopt = () => {
    new Draft("code", data.step.id, data.starter).replace(session.draft.text.peek());
    new Draft("text", data.step.id, sampleText).replace(session.input.text.peek());
    saved().then(leave);
  };
  return (
    <p class="notice">
      <span>{t("share.viewing")}</span>
      <Button onClick={adopt}>{t("share.keep")}</Button>
      <Button onClick={leave}>{t("share.leave")}</Button>
    </p>
  );
}

function NoticeBar({ session }: Props) {
  const notice = session.notice.value;
  const dismiss = () => {
    session.notice.value = undefined;
  };
  return (
    <div aria-live="polite">
      {notice && (
        <p class="notice">
          <span>{notice.text}</span>
          {notice.link && (
            <input
              readOnly
              aria-label={t("share.link")}
              value={notice.link}
              onFocus={({ currentTarget }) => currentTarget.select()}
            />
          )}
          {notice.undo && <Button onClick={notice.undo}>{t("exercise.undo")}</Button>}
          <Button kind="quiet" onClick={dismiss}>
            {t("site.dismiss")}
          </Button>
        </p>
      )}
    </div>
  );
}

function statusOf(session: Session): string {
  const { busy, latest, report } = session;
  if (session.fault.value || typeof state.value !== "string") return "";
  if (session.stopped.value) return t("run.stopped");
  if (latest.value === "check" && report.value) return summarise(report.value);
  if (busy.value === "check") return t("check.waiting");
  if (busy.value === "step") return t("steps.recording");
  if (latest.value === "run" && session.ran.value) return runStatus(session);
  return state.value === "ready" ? t("python.ready") : "";
}

/** Counts change too fast to announce, so they stand beside the live region, not in it. */
function Status({ session }: Props) {
  const [done, total] = session.progress.value ?? [];
  const counting =
    loadingText() || (total && t("check.progress", { number: (done ?? 0) + 1, total }));
  return (
    <span class="status">
      <span role="status" class={counting ? "unseen" : undefined}>
        {statusOf(session) || (loadingText() && t("python.starting"))}
      </span>
      {counting && <span class="working">{counting}</span>}
    </span>
  );
}

function Actions({ session }: Props) {
  return (
    <div class="toolbar actions">
      <Button keys="Control+Enter" onClick={() => session.run()}>
        {t("exercise.run")}
      </Button>
      <Button kind="primary" keys="Control+Shift+Enter" onClick={() => session.check()}>
        {t("exercise.check")}
      </Button>
      <Button keys="Control+." idle={!session.busy.value} onClick={() => session.stop()}>
        {t("exercise.stop")}
      </Button>
      <Button onClick={() => session.stepThrough()}>{t("exercise.step")}</Button>
      <Status session={session} />
    </div>
  );
}

function CodePanel({ session }: Props) {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const onTooLong = () => session.warn("exercise.too_long");
    const options = { label: t("exercise.code"), lint, onTooLong };
    if (!holder.current) return;
    attach(holder.current, session.draft, options).then(
      (editor) => {
        session.editor = editor;
      },
      () => {
        session.fault.value = new Fault("exercise.no_editor");
        session.retry = () => location.reload();
      },
    );
  }, [session]);
  const reset = () => session.replaceCode(session.draft.starter, t("exercise.was_reset"));
  return (
    <div class="panel">
      <div class="toolbar tools">
        <span class="caption file-name">{data.job.entry}</span>
        <span class="touch-only">
          <Button kind="quiet" onClick={() => session.editor?.indent(true)}>
            {t("exercise.indent")}
          </Button>
          <Button kind="quiet" onClick={() => session.editor?.indent(false)}>
            {t("exercise.outdent")}
          </Button>
        </span>
        <Button kind="quiet" onClick={reset}>
          {t("exercise.reset")}
        </Button>
        <Button kind="quiet" onClick={() => downloadProgram(session)}>
          {t("exercise.download")}
        </Button>
        <Button kind="quiet" onClick={() => share(session)}>
          {t("exercise.share")}
        </Button>
      </div>
      <div class="editor" ref={holder} />
      <Actions session={session} />
    </div>
  );
}

function Results({ session }: Props) {
  const latest = session.latest.value;
  const report = <CheckReport key="report" session={session} />;
  const trial = [
    <InputPanel key="input" session={session} />,
    <RunPanel key="run" session={session} />,
  ];
  const recorded = session.recorded.value;
  const code = session.draft.text.value;
  // A recording of other code would point at the wrong lines.
  useEffect(() => {
    if (recorded && recorded.program !== code) session.recorded.value = undefined;
  }, [session, recorded, code]);
  return (
    <>
      {recorded && <Stepper session={session} recording={recorded.recording} />}
      {latest === "run" ? [...trial, report] : [report, ...trial]}
    </>
  );
}

export function Workbench({ session }: Props) {
  return (
    <>
      {session.shared && <SharedBanner session={session} />}
      <CodePanel session={session} />
      <FaultNotice fault={session.fault.value ?? state.value} retry={() => session.retry()} />
      <NoticeBar session={session} />
      <Results session={session} />
      <Attempts session={session} />
    </>
  );
}
