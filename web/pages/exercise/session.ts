/** The workbench's state, and the actions that change it. One action runs at a time. */

import { batch, signal } from "@preact/signals";
import { asFault, type Fault } from "../../client/fault.ts";
import * as judge from "../../client/judge.ts";
import * as runner from "../../client/runner.ts";
import { Transcript } from "../../client/transcript.ts";
import type { Capture, Comparison, Recording, Report } from "../../contract/model.ts";
import type { MoreInput } from "../../sandbox/protocol.ts";
import { Draft, sharedId } from "../../store/draft.ts";
import { complete } from "../../store/progress.ts";
import type { Editor } from "../../ui/editor/editor.ts";
import { t } from "../../ui/page.ts";
import { currentTask, data, sample, sampleText, withText } from "./data.ts";
import { tellHost } from "./embed.ts";
import type { Shared } from "./share.ts";

export type Action = "run" | "check" | "step";

export interface Run {
  transcript: Transcript;
  capture?: Capture;
  /** Known at once for the sample. */
  expected?: string;
  comparison?: Comparison;
}

export interface Notice {
  text: string;
  undo?: () => void;
  link?: string;
}

/** Larger inputs stay out of the text box, which they would slow. */
export const LARGE_INPUT = 100_000;

export class Session {
  readonly draft: Draft;
  readonly input: Draft;
  readonly typesInput = signal(false);
  readonly busy = signal<Action | undefined>(undefined);
  readonly latest = signal<Action>("run");
  readonly stopped = signal(false);
  readonly fault = signal<Fault | undefined>(undefined);
  readonly notice = signal<Notice | undefined>(undefined);
  readonly ran = signal<Run | undefined>(undefined);
  /** Set while the program waits for a typed line. Null ends the input. */
  readonly answer = signal<((line: string | null) => void) | undefined>(undefined);
  readonly progress = signal<[done: number, total: number] | undefined>(undefined);
  readonly report = signal<Report | undefined>(undefined);
  readonly recorded = signal<{ recording: Recording; program: string } | undefined>(undefined);
  editor: Editor | undefined;
  retry: () => void = runner.preload;
  private controller = new AbortController();

  constructor(readonly shared?: Shared) {
    const { id } = data.step;
    const key = shared ? sharedId(id, shared.code) : id;
    this.draft = new Draft("code", key, shared?.code ?? data.starter);
    this.input = new Draft("text", key, shared?.input ?? sampleText);
  }

  readonly source = { file: data.job.entry, goTo: (line: number) => this.editor?.goTo(line) };

  private given(text: string): judge.Given {
    const action = sample?.action ?? (data.job.action as judge.Given["action"]);
    return { action: withText(action, text), files: sample?.files ?? {} };
  }

  setInput(text: string): void {
    const wasOwn = this.input.isEdited;
    const undo = this.input.replace(text);
    if (wasOwn) this.offerUndo(undo, t("history.input_replaced"));
  }

  replaceCode(code: string, text: string): void {
    this.offerUndo(this.draft.replace(code), text);
  }

  private offerUndo(revert: (() => void) | undefined, text: string): void {
    const undo = () => {
      revert?.();
      this.notice.value = undefined;
    };
    if (revert) this.notice.value = { text, undo };
  }

  stop(): void {
    if (!this.busy.peek()) return;
    this.controller.abort();
    this.ran.peek()?.transcript.flush();
    batch(() => {
      this.stopped.value = !(this.busy.peek() === "check" && this.report.peek());
      this.busy.value = this.answer.value = this.progress.value = undefined;
    });
  }

  private async perform(
    action: Action,
    work: (program: string, context: judge.Context) => Promise<void>,
  ): Promise<void> {
    this.stop();
    this.controller = new AbortController();
    const { signal } = this.controller;
    this.retry = () => this.perform(action, work);
    batch(() => {
      this.busy.value = this.latest.value = action;
      this.fault.value = this.recorded.value = undefined;
      this.stopped.value = false;
    });
    try {
      await work(this.draft.text.peek(), { task: currentTask(), signal });
    } catch (error) {
      if (!signal.aborted) this.fault.value = asFault(error);
    }
    if (signal.aborted) return;
    this.busy.value = this.answer.value = this.progress.value = undefined;
  }

  run(): Promise<void> {
    return this.perform("run", async (program, context) => {
      if (this.input.loading.peek()) await this.input.loading.peek();
      const transcript = new Transcript();
      const typed = this.typesInput.peek();
      let stdin = typed ? "" : this.input.text.peek();
      const expected = !typed && stdin === sampleText ? (sample?.expected ?? undefined) : undefined;
      this.ran.value = { transcript, expected };
      const ask = () =>
        new Promise<MoreInput>((resolve) => {
          transcript.flush();
          this.answer.value = (line) => {
            const text = line === null ? "" : `${line}\n`;
            this.answer.value = undefined;
            stdin += text;
            transcript.echo(text);
            resolve({ data: new TextEncoder().encode(text), last: line === null });
          };
        });
      const { action, files } = this.given(stdin);
      const capture = await runner.run(
        { ...data.job, action, files: { ...data.job.files, ...files, [data.job.entry]: program } },
        { signal: context.signal, onOutput: transcript.add, onInput: typed ? ask : undefined },
      );
      transcript.flush();
      this.ran.value = { transcript, expected, capture };
      const comparison = await judge.compare(program, this.given(stdin), capture, context);
      this.ran.value = { transcript, expected, capture, comparison };
    });
  }

  check(): Promise<void> {
    return this.perform("check", async (program, context) => {
      this.report.value = this.ran.value = undefined;
      runner.preload();
      const show = (report: Report) => {
        if (!this.report.peek()) this.conclude(program, report.verdict);
        this.report.value = report;
        this.progress.value = undefined;
      };
      const onUpdate: judge.Context["onUpdate"] = (update) => {
        if (update.kind === "report") show(update.report);
        else this.progress.value = [update.done, update.total];
      };
      show(await judge.check(program, { ...context, onUpdate }));
    });
  }

  private conclude(program: string, verdict: string): void {
    if (program !== this.shared?.code) this.draft.history.keep(program, verdict);
    // Someone else's program is not the learner's progress.
    if (this.shared) return;
    if (verdict === "accepted") complete(data.step.id);
    tellHost("verdict", verdict);
  }

  stepThrough(given = this.given(this.input.text.peek())): Promise<void> {
    return this.perform("step", async (program, context) => {
      this.recorded.value = { program, recording: await judge.record(program, given, context) };
    });
  }

  warn(key: string, values?: Record<string, unknown>): void {
    this.notice.value = { text: t(key, values) };
  }
}

export interface Props {
  session: Session;
}
