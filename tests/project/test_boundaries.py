"""A file's path says what it may import."""

import ast
import re
import sys

import pytest

from drillpad.catalogue import built_in
from support.paths import COURSE, ROOT

PACKAGE = ROOT / "checker/drillpad"
SHARED = {"errors", "storage", "catalogue"}
JUDGE = {"model", "judge", "diagnose", "assist"}
PYTHON = {
    "judge": JUDGE,
    "sandbox/guest": {"sandbox.guest"},
    "sandbox/host": {"sandbox.host", "model", *SHARED},
    "course": {"course", "model", "judge", *SHARED},
}
BEYOND_THE_LIBRARY = {"judge": set(), "sandbox/guest": set()}
WEB = {"sandbox": set(), "offline": set(), "store": {"ui"}}


def imports_in(path):
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("layer", PYTHON)
def test_python_layers(layer):
    names = {name for path in (PACKAGE / layer).rglob("*.py") for name in imports_in(path)}
    ours = {name for name in names if name.startswith("drillpad.")}
    allowed = tuple(f"drillpad.{part}." for part in PYTHON[layer])
    assert ours and [name for name in ours if not f"{name}.".startswith(allowed)] == []
    if layer in BEYOND_THE_LIBRARY:
        others = {name.partition(".")[0] for name in names - ours} - sys.stdlib_module_names
        assert others <= BEYOND_THE_LIBRARY[layer]


@pytest.mark.parametrize("layer", WEB)
def test_web_layers(layer):
    source = "".join(path.read_text() for path in (ROOT / "web" / layer).glob("*.ts*"))
    targets = re.findall(r'from "\.\./([\w/]+)', source)
    assert source and [t for t in targets if not {t, t.partition("/")[0]} & WEB[layer]] == []


def platform_source():
    patterns = ("checker/drillpad/**/*.py", "checker/**/*.html", "web/**/*.ts", "web/**/*.tsx")
    return "".join(path.read_text() for pattern in patterns for path in ROOT.glob(pattern))


def test_the_platform_knows_no_exercise():
    source = platform_source().lower()
    names = ["bm25", *(path.parent.name for path in COURSE.glob("*-*/solution.py"))]
    assert [name for name in names if name in source] == []


def test_every_message_that_is_asked_for_is_in_the_catalogue():
    tables = "|".join({key.partition(".")[0] for key in built_in()})
    asked = re.findall(
        rf"""(?:\bt|Note|Fault|warn|Error)\(["']((?:{tables})\.[\w-]+)["']""", platform_source()
    )
    assert len(asked) > 100
    assert set(asked) - {"lesson.md"} <= set(built_in())


def test_the_lock_file_names_no_registry():
    assert '"resolved"' not in (ROOT / "package-lock.json").read_text()
