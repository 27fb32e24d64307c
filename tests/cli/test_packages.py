import zipfile

from support.command import drillpad, judge


def wheel(folder, source):
    name = "greeter-1.0-py3-none-any.whl"
    with zipfile.ZipFile(folder / name, "w") as archive:
        archive.writestr("greeter/__init__.py", source)
        archive.writestr(
            "greeter-1.0.dist-info/METADATA", "Metadata-Version: 2.1\nName: greeter\nVersion: 1.0\n"
        )
        archive.writestr(
            "greeter-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n"
        )
        archive.writestr("greeter-1.0.dist-info/RECORD", "greeter/__init__.py,,\n")
    (folder / "exercise.toml").write_text(f"packages = ['{name}']")


def test_a_package_is_fresh_on_each_run_and_only_where_declared(exercise, tmp_path):
    out = tmp_path / "out"
    solution = "import greeter\ngreeter.calls.append(input())\nprint(greeter.calls)"
    folder = exercise({"solution.py": solution, "cases/b.in": "b\n", "cases/b.out": "['b']\n"})
    wheel(folder, "calls = []")
    plain = exercise(name="plain")
    drillpad("build", folder.parent, "-o", out, status=0)
    assert judge(folder, folder / "solution.py")[0]["verdict"] == "accepted"
    assert drillpad("run", folder / "solution.py", stdin=b"a", status=0).stdout == "['a']\n"
    assert judge(plain, folder / "solution.py")[0]["verdict"] == "runtime-error"
    assert "packages-" in (out / "add/index.html").read_text()
    assert "packages-" not in (out / "plain/index.html").read_text()


def test_a_package_that_cannot_work_is_refused(exercise):
    wheel(folder := exercise(), "import tkinter")
    assert (
        "exercise.toml:1: `import greeter` meets a limit"
        in drillpad("check", folder, status=1).stdout
    )
    exercise({"exercise.toml": "packages = ['--index-url=x']"})
    assert "is neither like" in drillpad("check", folder, status=1).stdout
