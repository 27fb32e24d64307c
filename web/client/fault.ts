import { t } from "../ui/page.ts";

/** Something went wrong that is not the program's doing. Its message is for the learner. */
export class Fault extends Error {
  constructor(
    readonly key: string,
    reason = "",
  ) {
    super(t(key, { reason }));
  }
}

/** The worker died or hung. Another may do better. */
export class Crash extends Fault {
  constructor(reason = t("python.silent")) {
    super("python.fault", reason);
  }
}

export const asFault = (error: unknown): Fault =>
  error instanceof Fault ? error : new Crash(String(error));

/** Stops waiting, without stopping the work. */
export function unlessAborted<T>(work: Promise<T>, signal?: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason);
    if (signal?.aborted) abort();
    signal?.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
  });
}

/** Shares one attempt among its callers, and forgets it if it fails. */
export function shared<T>(make: () => Promise<T>): (() => Promise<T>) & { forget(): void } {
  let current: Promise<T> | undefined;
  const forget = () => {
    current = undefined;
  };
  const get = () => {
    current ??= make().catch((error) => {
      forget();
      throw error;
    });
    return current;
  };
  return Object.assign(get, { forget });
}
