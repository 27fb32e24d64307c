/** An author's widget: the controls are declared, Python computes, and `views.tsx` draws. */

import { signal } from "@preact/signals";
import { useId, useMemo } from "preact/hooks";
import { asFault, Fault } from "../../client/fault.ts";
import { run } from "../../client/runner.ts";
import { FaultNotice, loadingText } from "../../client/views.tsx";
import { Button } from "../../ui/parts.tsx";
import type { Control, WidgetData } from "./data.ts";
import { ViewOf } from "./views.tsx";

type Value = Control["value"];
const SECONDS = 10;

class Model {
  readonly values;
  readonly views;
  readonly busy = signal(false);
  readonly fault = signal<Fault | undefined>(undefined);

  constructor(private readonly widget: WidgetData) {
    this.values = signal(
      Object.fromEntries(widget.control.map(({ name, value }) => [name, value])),
    );
    this.views = signal(widget.views);
  }

  set(name: string, value: Value): void {
    this.values.value = { ...this.values.peek(), [name]: value };
    this.refresh();
  }

  /** One run at a time, always on the latest values, so that a dragged slider builds no queue. */
  async refresh(): Promise<void> {
    if (this.busy.peek()) return;
    this.busy.value = true;
    try {
      for (let computed: object | undefined; computed !== this.values.peek(); ) {
        computed = this.values.peek();
        await this.compute(computed);
      }
    } catch (error) {
      this.fault.value = asFault(error);
    }
    this.busy.value = false;
  }

  private async compute(controls: object): Promise<void> {
    const { job } = this.widget;
    const [tool, parameters] = JSON.parse(job.stdin);
    const stdin = JSON.stringify([tool, { ...parameters, controls }]);
    const limits = { ...job.limits, seconds: SECONDS };
    const outcome = await run({ ...job, stdin, limits }, { signal: new AbortController().signal });
    const { result, error } = JSON.parse(outcome.report.split("\n")[0] || "{}");
    const reason = error ? `${error.type}: ${error.message}` : outcome.ending;
    const drawable = Array.isArray(result);
    if (drawable) this.views.value = result;
    this.fault.value = drawable ? undefined : new Fault("python.exercise_fault", reason);
  }
}

function ControlView({ control, model }: { control: Control; model: Model }) {
  const id = useId();
  const { name, type, min, max, step } = control;
  const value = model.values.value[name];
  const onInput = ({ currentTarget }: { currentTarget: { value: string } }) =>
    model.set(name, type === "slider" ? Number(currentTarget.value) : currentTarget.value);
  const shared = {
    id,
    value,
    onInput,
    "aria-describedby": control.help ? `${id}-help` : undefined,
  };
  return (
    <div class={`control ${type}-control`}>
      <div class="row">
        <label for={id}>{control.label}</label>
        {type === "slider" && <span class="reading">{value}</span>}
      </div>
      {type === "slider" && <input type="range" min={min} max={max} step={step} {...shared} />}
      {type === "text" && <input type="text" autocapitalize="off" {...shared} />}
      {type === "lines" && <textarea rows={7} wrap="off" spellcheck={false} {...shared} />}
      {control.suggestions.length > 0 && (
        <div class="row suggestions">
          {control.suggestions.map((text) => (
            <Button key={text} onClick={() => model.set(name, text)}>
              {text}
            </Button>
          ))}
        </div>
      )}
      {control.help && (
        <p class="aside" id={`${id}-help`}>
          {control.help}
        </p>
      )}
    </div>
  );
}

export function Widget({ widget }: { widget: WidgetData }) {
  const model = useMemo(() => new Model(widget), [widget]);
  return (
    <section aria-label={widget.title} aria-busy={model.busy.value}>
      <div class="toolbar">
        <strong>{widget.title}</strong>
        <span class="status">{model.busy.value && loadingText()}</span>
      </div>
      <div class="controls">
        {widget.control.map((control) => (
          <ControlView key={control.name} control={control} model={model} />
        ))}
      </div>
      <FaultNotice fault={model.fault.value} retry={() => model.refresh()} />
      <div class="views">
        {model.views.value.map((view, at) => (
          <ViewOf key={at} view={view} />
        ))}
      </div>
    </section>
  );
}
