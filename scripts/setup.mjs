/** Installs what is missing or out of date. Uses only what comes with Node. */

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";

const WINDOWS = process.platform === "win32";
export const PYTHON = resolve(WINDOWS ? ".venv/Scripts/python.exe" : ".venv/bin/python");

/** Ends this process if the command fails. */
export function run(command, args, options = {}) {
  const { status, error } = spawnSync(command, args, { stdio: "inherit", ...options });
  if (error) console.error(`Cannot run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** Runs `install` unless `stamp` shows that it has run for this version of `source`. */
function whenChanged(source, stamp, install) {
  const wanted = readFileSync(source, "utf8");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return;
  install();
  writeFileSync(stamp, wanted);
}

function findPython() {
  const versions = ["3", "", "3.14", "3.13", "3.12", "3.11"];
  const isUsable = (name) => /Python 3\.(1[1-9]|[2-9]\d)/.test(spawnSync(name, ["-V"]).stdout);
  const found = versions.map((version) => `python${version}`).find(isUsable);
  if (found) return found;
  console.error("Drillpad needs Python 3.11 or later on PATH.");
  process.exit(2);
}

export function buildAssets(python) {
  whenChanged("package-lock.json", "node_modules/.drillpad-stamp", () =>
    run("npm", ["ci", "--include=dev", "--ignore-scripts"], { shell: WINDOWS }),
  );
  run(process.execPath, ["web/build/assets.mjs", python]);
}

/** `extras` is a list of pyproject.toml's optional dependencies. */
export function setUp(extras) {
  if (!existsSync(PYTHON)) run(findPython(), ["-m", "venv", ".venv"]);
  whenChanged("pyproject.toml", `.venv/.drillpad-${extras.join("-")}`, () => {
    console.error("Installing Drillpad's dependencies…");
    run(PYTHON, ["-m", "pip", "install", "--quiet", "--editable", `.[${extras}]`]);
  });
  buildAssets(PYTHON);
  // As pip does for a wheel. Where Python may not write bytecode, every command would compile it.
  run(PYTHON, ["-m", "compileall", "-q", "-x", "templates", "checker"]);
}
