import { HistoryList } from "../../ui/history.tsx";
import type { Props } from "./session.ts";

export function Attempts({ session }: Props) {
  return (
    <>
      <HistoryList of={session.draft} title="attempts.title" />
      <HistoryList of={session.input} title="history.inputs" />
    </>
  );
}
