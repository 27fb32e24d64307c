/** How Python's state, a run's output and its errors look, on any page. */

import { t } from "../ui/page.ts";
import { Button, Text } from "../ui/parts.tsx";
import { percent } from "./downloads.ts";
import { Fault } from "./fault.ts";
import type { Note, Trouble } from "./reports.ts";
import { state } from "./runner.ts";
import type { Shown } from "./transcript.ts";

export type GoTo = (line: number) => void;

export const say = (note: Note): string => t(note.key, note.values);

/** "" once there is nothing to wait for. */
export function loadingText(): string {
  if (state.value !== "loading") return "";
  return percent.value < 100
    ? t("python.loading", { percent: percent.value })
    : t("python.starting");
}

export function FaultNotice({ fault, retry }: { fault: unknown; retry: () => void }) {
  if (!(fault instanceof Fault)) return null;
  const outdated = fault.key === "python.outdated";
  return (
    <p class="notice bad" role="alert">
      <span>{fault.message}</span>
      {fault.key !== "site.unsupported" && (
        <Button onClick={outdated ? () => location.reload() : retry}>
          {t(outdated ? "python.reload" : "python.retry")}
        </Button>
      )}
    </p>
  );
}

const MOST_LINKS = 100;

export function Traceback({ text, goTo }: { text: string; goTo: GoTo }) {
  const pieces = text.split(/(?<=File "main\.py", )(line \d+)/);
  return (
    <span class="stderr">
      {pieces.map((piece, at) =>
        at % 2 && at < 2 * MOST_LINKS ? (
          <button key={at} type="button" class="link" onClick={() => goTo(Number(piece.slice(5)))}>
            {piece}
          </button>
        ) : (
          piece
        ),
      )}
    </span>
  );
}

export function Output({ label, shown, goTo }: { label: string; shown: Shown; goTo: GoTo }) {
  return (
    <Text label={label}>
      {shown.pieces.map((piece, at) => (at % 2 ? <kbd key={at}>{piece}</kbd> : piece))}
      {shown.stderr && <Traceback text={shown.stderr} goTo={goTo} />}
    </Text>
  );
}

export function Explanation({ trouble, goTo }: { trouble: Trouble | null; goTo: GoTo }) {
  if (!trouble) return null;
  const values = Object.entries(trouble.values);
  return (
    <div class="explanation">
      <p>
        {trouble.note && `${say(trouble.note)} `}
        {trouble.line > 0 && (
          <button type="button" class="link" onClick={() => goTo(trouble.line)}>
            {t("run.line", { line: trouble.line })}
          </button>
        )}
      </p>
      {values.length > 0 && (
        <>
          <p class="caption">{t("run.values")}</p>
          <Text>{values.map(([name, value]) => `${name} = ${value}`).join("\n")}</Text>
        </>
      )}
    </div>
  );
}
