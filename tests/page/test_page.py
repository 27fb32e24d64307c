"""The pages' state logic, without a browser: runs every `*.test.ts` of this folder under Node."""

import subprocess

from support.paths import ROOT


def test_the_logic_of_the_pages(tmp_path):
    subprocess.run(["node", "tests/page/support/bundle.mjs", tmp_path], cwd=ROOT, check=True)
    scripts = sorted(tmp_path.glob("*.mjs"))
    command = ["node", "--enable-source-maps", "--test", "--test-reporter=spec", *scripts]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", timeout=120)
    assert scripts and done.returncode == 0, done.stdout + done.stderr
