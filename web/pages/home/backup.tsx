import { useState } from "preact/hooks";
import { type ImportError, importFile } from "../../store/backup.ts";
import { list } from "../../store/records.ts";
import { saveExport } from "../../ui/mount.tsx";
import { t } from "../../ui/page.ts";
import { Button, FileButton } from "../../ui/parts.tsx";
import { course } from "../../ui/quiz/course.ts";
import { programName, saveFile } from "../../ui/save.ts";

const known = new Set([...course.outline.map(({ id }) => id), ...course.cells]);

/** Drafts whose exercise or cell the author has since removed or rewritten. */
function Orphans() {
  const orphans = list("draft").filter(([id]) => !known.has(id.replace(/\/shared-\w+$/, "")));
  if (!orphans.length) return null;
  return (
    <>
      <h3 class="caption">{t("home.orphans")}</h3>
      <p class="row">
        {orphans.map(([id, { code }]) => (
          <Button key={id} onClick={() => saveFile(programName(id), code)}>
            {programName(id)}
          </Button>
        ))}
      </p>
    </>
  );
}

export function Backup() {
  const [status, setStatus] = useState("");
  const load = (file: File) =>
    importFile(file).then(
      (count) => setStatus(t("home.imported", { count })),
      (error: ImportError) => setStatus(t(error.message)),
    );
  return (
    <section class="backup">
      <h2>{t("home.your_work")}</h2>
      <p>{t("home.kept_here")}</p>
      <p class="row">
        <Button onClick={saveExport}>{t("home.export")}</Button>
        <FileButton label={t("home.import")} onFile={load} />
        <span role="status">{status}</span>
      </p>
      <Orphans />
    </section>
  );
}
