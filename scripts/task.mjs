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

/** Programs in right/ and wrong/ stand in for learners' work, and are data. */
const courseSources = () =>
  readdirSync("exercises", { recursive: true })
    .filter((path) => path.endsWith(".py") && !/[\\/](right|wrong)[\\/]/.test(path))
    .map((path) => `exercises/${path}`);

function lint() {
  python("ruff", "check");
  python("ruff", "format", "--check");
  python("mypy", "checker", "web/build");
  // Every exercise has a solution.py, so each needs a module name of its own.
  python("mypy", "--explicit-package-bases", ...courseSources());
  tool("@biomejs/biome/bin/biome", "check", "--error-on-warnings");
  for (const project of [".", "web/offline"]) tool("typescript/bin/tsc", "--project", project);
}

const TASKS = {
  assets: () => buildAssets(args[0]),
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
