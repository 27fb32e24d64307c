/** A draft of several named values, such as a widget's controls or the choices in a quiz. */

import { computed } from "@preact/signals";
import { Draft } from "./draft.ts";
import { isTable } from "./schema.ts";

export function parseFields(text: string): Record<string, unknown> {
  try {
    const values: unknown = JSON.parse(text);
    return isTable(values) ? values : {};
  } catch {
    return {};
  }
}

export class Fields extends Draft {
  /** Only those that were set. The course may have changed since, so check each before use. */
  readonly values = computed(() => parseFields(this.text.value));

  constructor(id: string) {
    super("text", id, "{}");
  }

  /** The text with one value changed, or taken out by `undefined`. */
  with(name: string, value: string | number | undefined): string {
    return JSON.stringify({ ...this.values.peek(), [name]: value });
  }
}
