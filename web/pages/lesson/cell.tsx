/** A lesson's code cells. Each runs in a fresh interpreter, after the cells above it. */

import { signal } from "@preact/signals";
import { asFault, type Fault } from "../../client/fault.ts";
import { explain } from "../../client/judge.ts";
import type { Trouble } from "../../client/reports.ts";
import { run } from "../../client/runner.ts";
import { clip, Transcript } from "../../client/transcript.ts";
import { Explanation, FaultNotice, loadingText, Output } from "../../client/views.tsx";
import { attemptsOf, Draft } from "../../store/draft.ts";
import { attach } from "../../ui/editor/attach.ts";
import type { Editor } from "../../ui/editor/editor.ts";
import { mount } from "../../ui/mount.tsx";
import { t } from "../../ui/page.ts";
import { Button } from "../../ui/parts.tsx";
import { data } from "./data.ts";

class Cell {
  readonly transcript = signal<Transcript | undefined>(undefined);
  readonly running = signal<AbortController | undefined>(undefined);
  readonly status = signal("");
  readonly trouble = signal<Trouble | null>(null);
  readonly fault = signal<Fault | undefined>(undefined);
  /** The code before the last Reset. */
  readonly replaced = signal<string | undefined>(undefined);
  editor: Editor | undefined;

  constructor(
    readonly number: number,
    readonly draft: Draft,
    readonly builtOutput: string,
  ) {
    this.replaced.value = attemptsOf(draft.id)[0]?.[1].code;
  }

  stop(): void {
    if (!this.running.peek()) return;
    this.running.peek()?.abort();
    this.running.value = undefined;
    this.status.value = t("run.stopped");
  }

  async run(): Promise<void> {
    for (const cell of cells) cell.stop();
    const controller = new AbortController();
    const transcript = new Transcript();
    const above = cells.slice(0, this.number - 1);
    const earlier = Object.fromEntries(
      above.map((c) => [`cell-${c.number}.py`, c.draft.code.peek()]),
    );
    const job = {
      program: this.draft.code.peek(),
      stdin: "",
      limits: data.limits,
      files: { ...data.files, ...earlier },
      options: { after: Object.keys(earlier) },
    };
    this.running.value = controller;
    this.transcript.value = transcript;
    this.trouble.value = null;
    this.fault.value = undefined;
    this.status.value = t("run.running");
    try {
      const outcome = await run(job, { signal: controller.signal, onOutput: transcript.add });
      transcript.flush();
      const seconds = outcome.seconds.toFixed(2);
      this.status.value = t(outcome.exit ? "run.failed" : "run.finished", { seconds });
      const trouble = outcome.exit ? await explain(outcome, data.limits) : null;
      if (!controller.signal.aborted) this.trouble.value = trouble;
    } catch (error) {
      if (controller.signal.aborted) return;
      this.fault.value = asFault(error);
      this.status.value = "";
    }
    if (!controller.signal.aborted) this.running.value = undefined;
  }

  /** Resets edited code, or undoes that. */
  toggleReset(): void {
    const edited = this.draft.code.peek() !== this.draft.starter;
    const before = this.draft.replace(edited ? this.draft.starter : (this.replaced.peek() ?? ""));
    this.replaced.value = edited ? before : undefined;
    this.transcript.value = undefined;
    this.trouble.value = null;
    this.status.value = "";
  }
}

const cells = data.cells.map(
  ({ id, code, output }, at) => new Cell(at + 1, new Draft(id, code.replace(/\n$/, "")), output),
);

function CellRun({ cell }: { cell: Cell }) {
  const goTo = (line: number) => cell.editor?.goTo(line);
  const shown = cell.transcript.value?.shown.value ?? {
    pieces: [clip(cell.builtOutput)],
    stderr: "",
  };
  const edited = cell.draft.code.value !== cell.draft.starter;
  const running = !!cell.running.value;
  return (
    <>
      <div class="toolbar">
        <Button keys="Control+Enter" onClick={() => (running ? cell.stop() : cell.run())}>
          {t(running ? "exercise.stop" : "exercise.run")}
        </Button>
        {(edited || cell.replaced.value !== undefined) && (
          <Button kind="quiet" onClick={() => cell.toggleReset()}>
            {t(edited ? "exercise.reset" : "exercise.undo")}
          </Button>
        )}
        <span class="status">
          <span role="status">{cell.status.value}</span> {running && loadingText()}
        </span>
      </div>
      <Output label={t("lesson.cell_output", { number: cell.number })} shown={shown} goTo={goTo} />
      <Explanation trouble={cell.trouble.value} goTo={goTo} />
      <FaultNotice fault={cell.fault.value} retry={() => cell.run()} />
    </>
  );
}

async function mountCell(cell: Cell, element: HTMLElement): Promise<void> {
  const [holder, below] = element.children;
  if (!holder || !below) return;
  mount(below, <CellRun cell={cell} />);
  const runOnKey = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    cell.run();
  };
  element.addEventListener("keydown", runOnKey, { capture: true });
  cell.editor = await attach(holder, cell.draft, {
    label: t("lesson.cell", { number: cell.number }),
    numbered: false,
    onTooLong: () => {
      cell.status.value = t("exercise.too_long");
    },
  });
}

export function mountCells(): Promise<unknown> {
  const elements = document.querySelectorAll<HTMLElement>(".cell");
  return Promise.all(cells.map((cell, at) => elements[at] && mountCell(cell, elements[at])));
}
