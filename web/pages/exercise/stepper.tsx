/** Moves forwards and backwards through a recorded run. */

import { useEffect, useState } from "preact/hooks";
import { clip } from "../../client/transcript.ts";
import { FindingView, Traceback } from "../../client/views.tsx";
import type { Frame, Recording } from "../../contract/model.ts";
import { t } from "../../ui/page.ts";
import { Button, Text } from "../../ui/parts.tsx";
import { useReveal } from "./reveal.ts";
import type { Props } from "./session.ts";

/** In a value of several lines, only the lines that are new are marked. */
function Value({ text, before }: { text: string; before: string }) {
  const old = new Set(before.split("\n").map((line) => line.replace(/,$/, "")));
  return (
    <>
      {text.split("\n").map((line, at) => (
        <div key={at}>{old.has(line.replace(/,$/, "")) ? line : <mark>{line}</mark>}</div>
      ))}
    </>
  );
}

function FrameView({ frame, texts }: { frame: Frame; texts: string[] }) {
  const name = frame.name === "<module>" ? t("steps.module") : `${frame.name}()`;
  return (
    <div class="frame">
      <h3 class="caption">{t("steps.frame", { name, line: frame.line })}</h3>
      <dl>
        {frame.variables.map(([variable, value, before]) => (
          <div key={variable} class={value === before ? undefined : "changed"}>
            <dt>
              {variable}
              {value !== before && <span class="unseen"> ({t("steps.changed")})</span>}
            </dt>
            <dd>
              <Value text={texts[value] ?? ""} before={texts[before] ?? ""} />
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

export function Stepper({ session, recording }: Props & { recording: Recording }) {
  const { steps, texts } = recording;
  const [at, setAt] = useState(0);
  const step = steps[at];
  const last = steps.length - 1;
  const ref = useReveal(recording);
  const line = step && step.event !== "end" ? step.line : 0;
  useEffect(() => {
    session.editor?.point(line);
    return () => session.editor?.point(0);
  }, [session, line]);
  useEffect(() => ref.current?.querySelector("input")?.focus({ preventScroll: true }), [ref]);
  const close = () => {
    session.recorded.value = undefined;
  };
  const position = t("steps.position", { number: at + 1, total: steps.length });
  const printed = steps.slice(0, at + 1).map((earlier) => earlier.printed);
  const hidden = step ? step.depth - step.stack.length : 0;
  return (
    <div class="panel stepper" ref={ref}>
      <div class="toolbar">
        <h2 class="unseen">{t("steps.title")}</h2>
        <Button idle={at <= 0} onClick={() => setAt(at - 1)}>
          {t("steps.back")}
        </Button>
        <Button idle={at >= last} onClick={() => setAt(at + 1)}>
          {t("steps.forward")}
        </Button>
        <input
          type="range"
          aria-label={t("steps.slider")}
          aria-valuetext={position}
          max={Math.max(0, last)}
          value={at}
          onInput={({ currentTarget }) => setAt(currentTarget.valueAsNumber)}
        />
        <Button kind="quiet" onClick={close}>
          {t("steps.close")}
        </Button>
      </div>
      <div class="body">
        <p aria-live="polite">
          {step ? `${position}. ${t(`steps.${step.event}`, step)}` : t("steps.none")}
        </p>
        {step && recording.cut && <p class="aside">{t("steps.cut", { total: steps.length })}</p>}
        {at >= last && (
          <>
            {recording.stderr && (
              <Text>
                <Traceback text={recording.stderr} source={session.source} />
              </Text>
            )}
            <FindingView finding={recording.ending} source={session.source} />
          </>
        )}
        <div class="pair">
          <div class="scroll frames" tabIndex={0}>
            {step?.stack.map((frame, height) => (
              <FrameView key={height} frame={frame} texts={texts} />
            ))}
            {hidden > 0 && <p class="aside">{t("steps.hidden", { count: hidden })}</p>}
          </div>
          <div>
            <p class="caption">{t("steps.printed")}</p>
            <Text label={t("steps.printed")}>{clip(printed.join(""))}</Text>
          </div>
        </div>
      </div>
    </div>
  );
}
