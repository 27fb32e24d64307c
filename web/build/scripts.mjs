/** Bundles the page, the workers and the styles. */

import { readFileSync } from "node:fs";
import { build } from "esbuild";
import loadWabt from "wabt";

const wat = {
  name: "wat",
  setup(bundler) {
    bundler.onLoad({ filter: /\.wat$/ }, async ({ path }) => {
      const module = (await loadWabt()).parseWat(path, readFileSync(path, "utf8"));
      return { contents: module.toBinary({}).buffer, loader: "binary" };
    });
  },
};

const common = { bundle: true, minify: true, target: "es2022", logLevel: "error" };

/** Emscripten must see a web worker everywhere: as Node, it would hand out files and processes. */
const runtime = {
  ...common,
  plugins: [wat],
  external: ["node:*", "ws"],
  define: {
    "globalThis.process": "undefined",
    "globalThis.WorkerGlobalScope": "true",
    "import.meta.url": '""',
  },
};

export async function buildRuntime(outdir) {
  const entryPoints = ["web/runtime/worker.ts", "web/runtime/deno.ts"];
  await build({ ...runtime, entryPoints, outdir });
}

export async function buildPage(outdir) {}
