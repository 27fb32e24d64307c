import { useMemo } from "preact/hooks";
import { History } from "../../store/history.ts";
import { read } from "../../store/records.ts";
import { HistoryList, Preview, saveVersion } from "../../ui/history.tsx";
import { t } from "../../ui/page.ts";
import { Button } from "../../ui/parts.tsx";
import { data } from "./data.ts";
import { strayIds } from "./edits.ts";

function Stray({ id }: { id: string }) {
  const draft = read("draft", id);
  return (
    <div>
      {draft && !draft.isStarter && (
        <>
          <Preview record={draft} open />
          <Button kind="quiet" onClick={() => saveVersion(id, draft)}>
            {t("history.download")}
          </Button>
        </>
      )}
      <HistoryList of={new History("code", id)} title="history.edits" />
    </div>
  );
}

/** Edits of cells that the author has removed. */
export function StrayEdits() {
  const strays = useMemo(() => strayIds(data.step.id, data.cells), []);
  if (!strays.length) return null;
  return (
    <section class="points strays">
      <h2>{t("lesson.strays")}</h2>
      {strays.map((id) => (
        <Stray key={id} id={id} />
      ))}
    </section>
  );
}
