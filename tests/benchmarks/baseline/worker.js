import { loadPyodide } from "/pyodide/pyodide.mjs";

const loading = loadPyodide();

self.onmessage = async ({ data: { program, input } }) => {
  const pyodide = await loading;
  const lines = [];
  const unread = [input];
  pyodide.setStdin({ stdin: () => unread.pop() ?? null });
  pyodide.setStdout({ batched: (line) => lines.push(line) });
  pyodide.runPython(program, { globals: pyodide.toPy({ __name__: "__main__" }) });
  postMessage(lines.join("\n"));
};
