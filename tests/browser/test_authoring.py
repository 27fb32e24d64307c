"""What an author sets up, seen in the page."""

import re

from playwright.sync_api import expect

from drillpad.catalogue import built_in
from support.command import serving
from support.paths import write_files
from support.workbench import Workbench

SUM = "print(sum(map(int, input().split())))"


def test_serve_reloads_on_edits_and_lives_through_errors(page, exercise):
    course = exercise().parent
    with serving(course) as address:
        page.goto(f"{address}add/")
        bench = Workbench(page)
        bench.write("print(2)")
        exercise({"solution.py": "1 / 0"})
        expect(page.get_by_role("alert")).to_contain_text("solution.py:1: raises ZeroDivisionError")
        exercise(
            {
                "statement.md": "# Renamed",
                "wrong/a.py": '"""Always two."""\nprint(2)',
                "starter.py": SUM,
            }
        )
        expect(page.get_by_role("heading", name="Renamed")).to_be_visible()
        expect(page.get_by_role("alert")).to_contain_text("starter.py: already passes")
        assert bench.check() == "wrong-answer"
        expect(bench.report).to_contain_text("Always two.")
        page.goto(address)
        exercise({"statement.md": "# Brand new"}, "new")
        expect(page.get_by_role("link", name="Brand new")).to_be_visible()


def test_serve_starts_on_a_broken_course(page, exercise):
    with serving(exercise({"solution.py": "1 / 0"}).parent) as address:
        page.goto(f"{address}add/")
        expect(page.get_by_role("alert")).to_contain_text("ZeroDivisionError")
        exercise()
        expect(page.get_by_role("heading", name="Add")).to_be_visible()


def test_a_withheld_reference_still_judges(page, exercise, deploy):
    page.goto(deploy(exercise({"exercise.toml": "site.reference = false"}).parent) + "add/")
    bench = Workbench(page)
    assert [bench.check("print(0)"), bench.check(SUM)] == ["wrong-answer", "accepted"]
    assert bench.run(text="4 5") == "9\n"
    expect(page.get_by_text("for its own cases only")).to_be_visible()
    expect(bench.button("Show the reference solution")).to_have_count(0)


def test_every_word_of_the_interface_can_be_replaced(page, exercise, deploy):
    messages = "".join(f'{key} = "§{number}"\n' for number, key in enumerate(built_in()))
    course = exercise({"statement.md": "# §", "exercise.toml": "hints = ['§']"}).parent
    address = deploy(
        write_files(
            course, {"messages.toml": messages, "course.toml": "title = '§'\nlanguage = 'de'"}
        )
    )
    page.goto(f"{address}add/")
    page.locator(".cm-content").fill("1")
    page.keyboard.press("Control+Shift+Enter")
    expect(page.locator("[data-verdict]")).to_be_visible()
    assert set(re.findall(r"[A-Za-z.]{2,}", page.locator("body").inner_text())) == {"main.py"}
    page.goto(address)
    expect(page.locator("html")).to_have_attribute("lang", "de")
    assert not re.findall(r"[A-Za-z]{2,}", page.locator("body").inner_text())
