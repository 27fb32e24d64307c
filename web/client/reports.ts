/** What the judge says. These mirror the dataclasses of `drillpad.core`. */

export interface Note {
  key: string;
  values: Record<string, string | number>;
}

export interface Trouble {
  note: Note | null;
  line: number;
  values: Record<string, string>;
}

export interface Side {
  number: number;
  parts: [text: string, marked: boolean][];
}

export interface Row {
  kind: "same" | "changed" | "missing" | "extra" | "fold" | "more";
  expected: Side | null;
  actual: Side | null;
  count: number;
}

export interface Failure {
  case: string;
  input: string;
  expected: string;
  actual: string;
  stderr: string;
  trouble: Trouble | null;
  diff: Row[];
  note: Note | null;
}

export interface Report {
  verdict: string;
  passed: number;
  cases: number;
  failure: Failure | null;
  smallest: Failure | null;
  mistake: string | null;
  overall: Note | null;
}

export type Update =
  { kind: "progress"; value: [done: number, total: number] } | { kind: "report"; value: Report };

export interface Examination {
  trouble: Trouble | null;
  remark: Note | null;
  expected: string | null;
  failure: Failure | null;
}

export interface Frame {
  name: string;
  line: number;
  variables: [name: string, value: number, before: number][];
}

export interface Recording {
  steps: {
    line: number;
    event: string;
    result: string;
    depth: number;
    stack: Frame[];
    printed: string;
  }[];
  texts: string[];
  cut: boolean;
  trouble: Trouble | null;
  stderr: string;
}

export interface Problem {
  line: number;
  start: number;
  end: number;
  severity: "error" | "warning";
  message: string;
}
