/** One failing input, with what was expected of it and what happened. */

import { clip } from "../../client/transcript.ts";
import { Findings, Traceback } from "../../client/views.tsx";
import type { Comparison } from "../../contract/model.ts";
import { t } from "../../ui/page.ts";
import { Button, Text } from "../../ui/parts.tsx";
import { data } from "./data.ts";
import { GivenFiles } from "./files.tsx";
import { argsOf, textOf } from "./inputs.ts";
import { PaneView } from "./panes.tsx";
import type { Props } from "./session.ts";

interface FailureProps extends Props {
  failure: Comparison;
  title: string;
  /** The input's last line break is part of the failure, so it is drawn. */
  showsBreak: boolean;
}

function Input({ failure: { action, panes, verdict }, title, showsBreak }: FailureProps) {
  const text = clip(textOf(action));
  // A transcript holds the calls already, unless the program never got to them.
  const isInTranscript = panes[0]?.title.key === "pane.calls" && verdict === "wrong-answer";
  if (action.kind === "tests" || isInTranscript) return null;
  const args = argsOf(action);
  const hasCommand = action.kind === "script" && (args || data.takesArguments);
  const isMarked = showsBreak && text.endsWith("\n");
  return (
    <>
      {hasCommand && (
        <Text label={t("exercise.sample_command")}>{`python3 ${data.job.entry} ${args}`}</Text>
      )}
      {(text || !hasCommand) && (
        <Text label={title}>
          {isMarked ? text.slice(0, -1) : text || <em>{t("run.nothing")}</em>}
          {isMarked && <mark>{"↵\n"}</mark>}
        </Text>
      )}
    </>
  );
}

export function FailureView(props: FailureProps) {
  const { session, failure, title } = props;
  const { source } = session;
  const isTest = failure.action.kind === "tests";
  const use = () => {
    session.use(failure);
    requestAnimationFrame(() => document.getElementById("input")?.focus());
  };
  return (
    <div class="failure">
      <div class="toolbar">
        <h3 class="caption">{title}</h3>
        {!isTest && (
          <Button kind="quiet" onClick={use}>
            {t("check.use")}
          </Button>
        )}
        <Button kind="quiet" onClick={() => session.stepThrough(failure)}>
          {t("check.step")}
        </Button>
      </div>
      <Input {...props} />
      <Findings findings={failure.findings} source={source} />
      {!isTest && <GivenFiles title={t("files.of_case")} files={failure.files} />}
      {failure.stderr && (
        <Text follow>
          <Traceback text={failure.stderr} source={source} />
        </Text>
      )}
      {failure.panes.map((pane, at) => (
        <PaneView key={at} pane={pane} source={source} />
      ))}
    </div>
  );
}
