"""`drillpad serve`, with the page open while the author edits."""

from playwright.sync_api import expect

from support.command import serving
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
