/** The editor with its buttons, and directly below them whatever the last action produced. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { Fault } from "../../client/fault.ts";
import { preload, state } from "../../client/runner.ts";
import { FaultNotice } from "../../client/views.tsx";
import { attach, lint } from "../../ui/editor/attach.ts";
import { HistoryList } from "../../ui/history.tsx";
import { t } from "../../ui/page.ts";
import { Button } from "../../ui/parts.tsx";
import { programName, saveFile } from "../../ui/save.ts";
import { data } from "./data.ts";
import { InputPanel } from "./input.tsx";
import { CheckReport } from "./report.tsx";
import { useResultInView } from "./reveal.ts";
import { RunPanel } from "./run.tsx";
import type { Props, Session } from "./session.ts";
import { LinkNotice, SharedBanner, share } from "./sharing.tsx";
import { Status } from "./status.tsx";
import { Stepping } from "./stepping.tsx";

export const downloadProgram = ({ draft }: Session): void =>
  saveFile(programName(data.step.id), draft.text.peek());

function Notices({ session }: Props) {
  const notice = session.notice.value;
  const activity = session.activity.value;
  const { fault, retry } =
    activity.state === "failed" ? activity : { fault: state.value, retry: preload };
  const dismiss = () => {
    session.notice.value = undefined;
  };
  return (
    <>
      <FaultNotice fault={fault} retry={retry} />
      <div aria-live="polite">
        {notice && (
          <p class="notice">
            {notice.link ? (
              <LinkNotice session={session} text={notice.text} link={notice.link} />
            ) : (
              <span>{notice.text}</span>
            )}
            {notice.undo && <Button onClick={notice.undo}>{t("exercise.undo")}</Button>}
            <Button kind="quiet" onClick={dismiss}>
              {t("site.dismiss")}
            </Button>
          </p>
        )}
      </div>
    </>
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
        const fault = new Fault("exercise.no_editor");
        session.activity.value = { state: "failed", fault, retry: () => location.reload() };
      },
    );
  }, [session]);
  return (
    <div class="panel code-panel">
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
        <Button kind="quiet" onClick={() => session.reset()}>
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
  const activity = session.activity.value;
  const report = <CheckReport key="report" session={session} />;
  const trial = [
    <RunPanel key="run" session={session} />,
    <InputPanel key="input" session={session} />,
  ];
  const ref = useResultInView(session);
  return (
    <>
      {activity.state === "stepping" && <Stepping session={session} activity={activity} />}
      <div class="results" ref={ref} hidden={activity.state === "stepping"}>
        {session.latest.value === "run" ? [...trial, report] : [report, ...trial]}
        <HistoryList of={session.draft} title="attempts.title" />
        <HistoryList of={session.inputs.text} title="history.inputs" />
        <HistoryList of={session.inputs.args} title="input.earlier_arguments" />
      </div>
    </>
  );
}

export function Workbench({ session }: Props) {
  return (
    <>
      {session.shared && <SharedBanner session={session} />}
      <CodePanel session={session} />
      <Notices session={session} />
      <Results session={session} />
    </>
  );
}
