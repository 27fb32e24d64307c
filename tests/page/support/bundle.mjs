/** `node tests/page/support/bundle.mjs FOLDER` makes each `*.test.ts` a script for `node --test`. */

import { build } from "esbuild";

await build({
  entryPoints: ["tests/page/*.test.ts"],
  inject: ["tests/page/support/document.ts"],
  outdir: process.argv[2],
  outExtension: { ".js": ".mjs" },
  bundle: true,
  platform: "node",
  format: "esm",
  sourcemap: "inline",
  logLevel: "error",
});
