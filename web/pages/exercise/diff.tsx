import type { Row, Side } from "../../contract/model.ts";
import { t } from "../../ui/page.ts";

function Cells({ side, absent }: { side: Side | null; absent: string }) {
  return (
    <>
      <td class="number">{side?.number}</td>
      <td>
        {side?.parts.map(([text, marked], at) =>
          marked ? <mark key={at}>{text}</mark> : text,
        ) ?? <em>{absent}</em>}
      </td>
    </>
  );
}

export function Diff({ rows }: { rows: Row[] }) {
  if (!rows.length) return null;
  return (
    <div class="scroll diff" tabIndex={0}>
      <table aria-label={t("diff.label")}>
        <colgroup>
          <col class="number" />
          <col />
          <col class="number" />
          <col />
        </colgroup>
        <thead>
          <tr>
            <th colSpan={2}>{t("diff.expected")}</th>
            <th colSpan={2}>{t("diff.actual")}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row, at) => (
            <tr key={at} class={row.kind}>
              {row.kind === "fold" || row.kind === "more" ? (
                <td colSpan={4}>{t(`diff.${row.kind}`, { count: row.count })}</td>
              ) : (
                <>
                  <Cells side={row.expected} absent={t("diff.extra")} />
                  <Cells side={row.actual} absent={t("diff.missing")} />
                </>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
