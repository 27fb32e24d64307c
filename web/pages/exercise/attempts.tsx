import { useState } from "preact/hooks";
import { clip } from "../../client/transcript.ts";
import { type Attempt, attemptsOf, countAttempts } from "../../store/draft.ts";
import { remove } from "../../store/records.ts";
import { t } from "../../ui/page.ts";
import { Button, Text } from "../../ui/parts.tsx";
import { data } from "./data.ts";
import type { Props } from "./session.ts";

const when = (at: number) =>
  new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

function AttemptView({
  session,
  attempt: [id, { at, code, verdict }],
}: Props & { attempt: Attempt }) {
  return (
    <li>
      <details>
        <summary>
          {t(verdict ? `verdict.${verdict}` : "attempts.saved")} · {when(at)}
        </summary>
        <Text>{clip(code)}</Text>
        <Button kind="quiet" onClick={() => remove("attempt", id)}>
          {t("attempts.delete")}
        </Button>
      </details>
      <Button kind="quiet" onClick={() => session.replaceCode(code, t("attempts.restored"))}>
        {t("attempts.restore")}
      </Button>
    </li>
  );
}

/** Reads the attempts only while it is open, because every keystroke touches the store. */
export function Attempts({ session }: Props) {
  const [open, setOpen] = useState(false);
  const count = countAttempts(data.step.id);
  if (!count) return null;
  return (
    <details class="attempts" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t("attempts.title", { count })}</summary>
      <ol>
        {open &&
          attemptsOf(data.step.id).map((attempt) => (
            <AttemptView key={attempt[0]} session={session} attempt={attempt} />
          ))}
      </ol>
    </details>
  );
}
