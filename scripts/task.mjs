/** The npm scripts: `node scripts/task.mjs TASK [ARGUMENTS]`. */

import { readdirSync } from "node:fs";
import { buildAssets, PYTHON, run, setUp } from "./setup.mjs";

const [task, ...args] = process.argv.slice(2);
const python = (module, ...rest) => run(PYTHON, ["-m", module, ...rest]);
const tool = (path, ...rest) => run(process.execPath, [`node_modules/${path}`, ...rest]);

function setUpForTests() {
  setUp(["bundle", "dev"]);
  process.env.PYTHONPATH = "tests";
  python("support.chromium");
}

const writeContract = () => run(PYTHON, ["web/build/contract.py"]);

function lint() {
  writeContract();
  python("ruff", "check");
  python("ruff", "format", "--check");
  python("mypy", "checker", "web/build");
  // File names repeat from folder to folder, and mypy wants each name once.
  for (const folder of readdirSync("exercises").filter((name) => !name.includes("."))) {
    python("mypy", "--no-error-summary", `exercises/${folder}`, "--exclude=/(right|wrong)/");
  }
  tool("@biomejs/biome/bin/biome", "check", "--error-on-warnings");
  for (const project of [".", "web/offline"]) tool("typescript/bin/tsc", "--project", project);
}

const TASKS = {
  assets: () => buildAssets(args[0]),
  contract: writeContract,
  start() {
    setUp(["bundle"]);
    python("drillpad", "serve", ...args);
  },
  lint() {
    setUp(["bundle", "dev"]);
    lint();
  },
  test() {
    setUpForTests();
    lint();
    // Also fills the cache, so that the test processes do not each check the course.
    python("drillpad", "check");
    python("pytest", "--numprocesses=2", "--dist=worksteal", ...args);
  },
  browsers() {
    setUpForTests();
    python("pytest", "tests/other_browsers", ...args);
  },
  bench() {
    setUpForTests();
    python("benchmarks", ...args);
  },
};

TASKS[task]();
