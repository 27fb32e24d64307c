/** Runs each line of stdin, a program and its input as JSON, in stock Pyodide. */

import { createInterface } from "node:readline";
import { loadPyodide } from "../../../node_modules/pyodide/pyodide.mjs";

const pyodide = await loadPyodide();
for await (const line of createInterface({ input: process.stdin })) {
  const { program, stdin } = JSON.parse(line);
  let unread = Buffer.from(stdin);
  const written = [];
  pyodide.setStdin({
    read(into) {
      const count = unread.copy(into);
      unread = unread.subarray(count);
      return count;
    },
  });
  pyodide.setStdout({ write: (bytes) => written.push(Buffer.from(bytes)) && bytes.length });
  pyodide.runPython("import sys; sys.stdout.reconfigure(line_buffering=False)");
  const globals = pyodide.toPy({ __name__: "__main__" });
  const started = performance.now();
  pyodide.runPython(`${program}\nprint(end="", flush=True)`, { globals });
  const seconds = (performance.now() - started) / 1000;
  globals.destroy();
  pyodide.runPython("import gc; gc.collect()");
  console.log(JSON.stringify({ seconds, stdout: Buffer.concat(written).toString() }));
}
