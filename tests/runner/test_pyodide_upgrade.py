"""The build against a Pyodide in which one name has changed."""

import subprocess

import pytest

from support.paths import ROOT

STEPS = {
    "wasm": "(await import('./web/build/wasm.mjs')).buildWasm(Buffer.from(text, 'latin1'))",
    "mjs": "(await import('./web/build/emscripten.mjs')).trimmed(text)",
}


@pytest.mark.parametrize(
    ("file", "before", "after", "said"),
    [
        ("wasm", "_tzset_js", "_tzset_v2", "_tzset_v2 is new, _tzset_js is gone"),
        ("wasm", "PyNumber_Index", "PyNumber_Indey", "does not export PyNumber_Index"),
        ("mjs", "updateGOT(", "updateTable(", "updateGOT(origExports); 0 times"),
        ("mjs", ".sig=", ".signature=", "nothing like"),
        ("mjs", "TTF_", "Font_", "has no TTF_"),
    ],
)
def test_the_build_says_what_has_changed(file, before, after, said):
    script = f"""
        const stock = fs.readFileSync('node_modules/pyodide/pyodide.asm.{file}', 'latin1');
        const text = stock.replaceAll('{before}', '{after}');
        (async () => {STEPS[file]})().catch((error) => console.log(error.message));
    """
    assert said in subprocess.check_output(["node", "-e", script], cwd=ROOT, text=True)
