/** A check's verdict, and what went wrong. */

import { clip } from "../../client/transcript.ts";
import { FindingView, Traceback } from "../../client/views.tsx";
import type { Comparison, Pane, Report } from "../../contract/model.ts";
import { say, siteUrl, t } from "../../ui/page.ts";
import { Button, Text } from "../../ui/parts.tsx";
import { data, textOf } from "./data.ts";
import { Diff } from "./diff.tsx";
import { isEmbedded } from "./embed.ts";
import { useReveal } from "./reveal.ts";
import type { Props } from "./session.ts";

const isSample = (failure: Comparison | null) => !!failure?.is_sample;

function detail({ failure, marks }: Report): string {
  const total = marks.length;
  const passed = marks.findIndex(({ verdict }) => verdict !== "accepted");
  if (!failure) return t("check.passed", { total });
  return t(isSample(failure) ? "check.failed_sample" : "check.failed", {
    number: passed + 1,
    total,
  });
}

export const summarise = (report: Report): string =>
  `${t(`verdict.${report.verdict}`)}. ${detail(report)}`;

function PaneView({ pane }: { pane: Pane }) {
  if (pane.diff.length) return <Diff rows={pane.diff} />;
  return (
    <div class="pair">
      {(["expected", "actual"] as const).map((side) => (
        <div key={side}>
          <p class="caption">{t(`diff.${side}`)}</p>
          <Text>{clip(pane[side] ?? "") || <em>{t("run.nothing")}</em>}</Text>
        </div>
      ))}
    </div>
  );
}

function FailureView({ session, failure, title }: Props & { failure: Comparison; title: string }) {
  const use = () => {
    session.setInput(textOf(failure.action));
    session.typesInput.value = false;
    requestAnimationFrame(() => document.getElementById("input")?.focus());
  };
  return (
    <div class="failure">
      <div class="toolbar">
        <h3 class="caption">{title}</h3>
        <Button kind="quiet" onClick={use}>
          {t("check.use")}
        </Button>
        <Button kind="quiet" onClick={() => session.stepThrough(failure)}>
          {t("check.step")}
        </Button>
      </div>
      <Text label={title}>{clip(textOf(failure.action))}</Text>
      {failure.stderr && (
        <Text>
          <Traceback text={failure.stderr} source={session.source} />
        </Text>
      )}
      {failure.findings.map((finding, at) => (
        <FindingView key={at} finding={finding} source={session.source} />
      ))}
      {failure.panes.map((pane, at) => (
        <PaneView key={at} pane={pane} />
      ))}
    </div>
  );
}

function Causes({ session, report }: Props & { report: Report }) {
  const cause = report.findings.map(({ note }) => say(note)).join(" ");
  return (
    <div aria-live="polite">
      {cause && (
        <p class="cause">
          <strong>{t("check.mistake")}</strong> {cause}
        </p>
      )}
      {session.busy.value === "check" && (
        <p class="row">
          <span class="working">{t("check.shrinking")}</span>
          <Button kind="quiet" onClick={() => session.stop()}>
            {t("site.cancel")}
          </Button>
        </p>
      )}
    </div>
  );
}

export function CheckReport({ session }: Props) {
  const report = session.report.value;
  const ref = useReveal(report?.verdict, !!report?.failure);
  if (!report) return null;
  const { failure, smallest } = report;
  return (
    <div ref={ref} class={`panel report ${failure ? "bad" : "good"}`} data-verdict={report.verdict}>
      <div class="toolbar verdict">
        <h2>{t(`verdict.${report.verdict}`)}</h2>
        <span>{detail(report)}</span>
        {!failure && data.next && !isEmbedded && (
          <a href={siteUrl(data.next.url)}>{t("check.next", { title: data.next.title })}</a>
        )}
      </div>
      {failure && (
        <div class="body">
          <Causes session={session} report={report} />
          {smallest && (
            <FailureView session={session} failure={smallest} title={t("check.smallest")} />
          )}
          {(!smallest || isSample(failure)) && (
            <FailureView
              session={session}
              failure={failure}
              title={t(isSample(failure) ? "check.sample" : "check.input")}
            />
          )}
        </div>
      )}
    </div>
  );
}
