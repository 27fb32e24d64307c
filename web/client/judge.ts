/** The judge, in a worker of its own that no program can reach. See `drillpad/bridge.py`. */

import type { Limits } from "../sandbox/protocol.ts";
import { type Download, t } from "../ui/page.ts";
import { download } from "./downloads.ts";
import type { Outcome } from "./execution.ts";
import { Crash, Fault, unlessAborted } from "./fault.ts";
import { PATIENCE_MS, Remote } from "./remote.ts";
import type { Examination, Note, Problem, Recording, Report, Trouble, Update } from "./reports.ts";
import { audit, run, type TextJob } from "./runner.ts";

interface Reply<Result> {
  updates: Update[];
  job?: TextJob;
  fault?: string;
  result: Result;
}

/** The judge shows only the ends of stderr, and of output that met its limit. */
const KEPT_CHARACTERS = 50_000;
const QUICK_MS = 8000;

class Connection {
  readonly remote = new Remote("judge", { packs: ["common", "judge"], hashSeed: 0 });
  taskUrl = "";
  private readonly waiting = new Map<
    number,
    { resolve(reply: string): void; reject(fault: Fault): void }
  >();
  private lastId = 0;

  async call<Result>(request: object): Promise<Result> {
    const { remote, waiting } = this;
    await remote.ready;
    if (remote.isDead) throw new Crash();
    const id = ++this.lastId;
    const text = JSON.stringify(request);
    const reply = new Promise<string>((resolve, reject) => {
      waiting.set(id, { resolve, reject });
    });
    remote.onDeath = (fault) => {
      for (const { reject } of waiting.values()) reject(fault);
    };
    remote.onMessage = (message) => {
      if (message.type !== "reply") return;
      waiting.get(message.id)?.resolve(message.reply);
      waiting.delete(message.id);
      remote.expect(waiting.size && PATIENCE_MS);
    };
    const isLarge = text.length > KEPT_CHARACTERS;
    if (isLarge || waiting.size === 1) remote.expect(isLarge ? 4 * PATIENCE_MS : QUICK_MS);
    remote.send({ type: "call", id, request: text });
    return JSON.parse(await reply);
  }
}

let connection: Connection | undefined;

function connect(): Connection {
  if (!connection || connection.remote.isDead) connection = new Connection();
  return connection;
}

/** Starts the judge if need be, and gives it the task. */
export async function prepare(task: Download): Promise<Connection> {
  // It starts while the audit runs, and is replaced if that fails.
  connect();
  await audit();
  const judge = connect();
  if (judge.taskUrl !== task.url) {
    await judge.call({ type: "load", task: await (await download(task)).text() });
    judge.taskUrl = task.url;
  }
  return judge;
}

function trimmed(outcome: Outcome): Outcome {
  const ends = (text: string) =>
    text.length > 2 * KEPT_CHARACTERS
      ? text.slice(0, KEPT_CHARACTERS) + text.slice(-KEPT_CHARACTERS)
      : text;
  const stdout = outcome.ending === "output" ? ends(outcome.stdout) : outcome.stdout;
  return { ...outcome, stdout, stderr: ends(outcome.stderr) };
}

export interface Context {
  task: Download;
  signal: AbortSignal;
  onUpdate?(update: Update): void;
}

async function converse<Result>(request: object, context: Context): Promise<Result> {
  const { signal } = context;
  const judge = await unlessAborted(prepare(context.task), signal);
  for (let next = request; ; ) {
    signal.throwIfAborted();
    const reply = await unlessAborted(judge.call<Reply<Result>>(next), signal);
    for (const update of reply.updates) context.onUpdate?.(update);
    if (reply.fault) throw new Fault("python.exercise_fault", reply.fault);
    if (!reply.job) return reply.result;
    next = { type: "resume", outcome: trimmed(await run(reply.job, { signal })) };
  }
}

/** If the judge or the runner dies, new ones start the work again. */
const work = <Result>(request: object, context: Context): Promise<Result> =>
  converse<Result>(request, context).catch((error) => {
    if (!(error instanceof Crash)) throw error;
    return converse<Result>(request, context);
  });

export const check = (program: string, context: Context) =>
  work<Report>({ type: "check", program }, context);

export const examine = (program: string, input: string, outcome: Outcome, context: Context) =>
  work<Examination>({ type: "examine", program, input, outcome: trimmed(outcome) }, context);

export const record = (program: string, input: string, context: Context) =>
  work<Recording>({ type: "record", program, input }, context);

export const explain = (outcome: Outcome, limits: Limits) =>
  connect().call<Trouble | null>({ type: "explain", outcome: trimmed(outcome), limits });

export async function lint(program: string): Promise<Problem[]> {
  type Found = Omit<Problem, "message"> & { note: Note };
  const found = await connect().call<Found[]>({ type: "lint", program });
  return found.map(({ note, ...place }) => ({ ...place, message: t(note.key, note.values) }));
}

export const complete = (before: string, after: string) =>
  connect().call<string[]>({ type: "complete", before, after });
